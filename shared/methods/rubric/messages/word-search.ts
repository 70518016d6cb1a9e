import { counted, type Text, text } from '../../../text';

export const wordSearchMessages = {
  found: (count: number): Text =>
    text(
      `Word search marked ${counted(count, 'sentence')}. It can miss other wording.`,
      `词语搜索标出了 ${count} 句，可能漏掉其他说法。`,
      `語句検索で ${count} 文に印を付けました。別の言い回しは見落とすことがあります。`,
    ),
  none: text(
    'Word search found no match. That proves nothing: read the answer.',
    '词语搜索没有找到相符的句子。这不能说明任何问题，请通读回答。',
    '語句検索では見つかりませんでした。記載がないとは限らないので、回答をお読みください。',
  ),
  next: text('Next', '下一句', '次へ'),
  nextHint: text('Show the next marked sentence', '显示下一个标出的句子', '次の印の付いた文を表示'),
};
