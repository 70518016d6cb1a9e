import type { IdentifierChoice } from '../../../identifiers/masking';
import { counted, formatCount as n, type Text, text } from '../../../text';

export const maskScreenMessages = {
  title: text('Patient identifiers', '患者身份信息', '患者の識別情報'),
  titleWith: (count: number): Text =>
    text(`Patient identifiers (${n(count)})`, `患者身份信息（${n(count)}）`, `患者の識別情報（${n(count)}）`),
  howMasked: text(
    'Masking puts a placeholder such as [NAME 1] wherever the value stands.',
    '遮盖会把该内容出现的每一处换成 [NAME 1] 这样的占位符。',
    'マスクすると、その値のあるすべての箇所が [NAME 1] のような記号に置き換わります。',
  ),
  atImport: text(
    'What you mask now never enters the review. Your own file is not changed.',
    '现在遮盖的内容不会进入评审。您的原文件不会改动。',
    'ここでマスクした情報はレビューに入りません。元のファイルは変更されません。',
  ),
  atAdding: text(
    'It is masked in the rest of the review too, which cannot be undone. Your own file is not changed.',
    '评审中其他位置的相同内容也会遮盖，且无法撤销。您的原文件不会改动。',
    'レビュー内のほかの箇所もマスクされ、元に戻せません。元のファイルは変更されません。',
  ),
  canMiss: text(
    'The scan can miss some, and is no certified de-identification.',
    '扫描可能有遗漏，也不是经认证的去标识化。',
    '検出には漏れがありえます。認証された匿名化ではありません。',
  ),
  found: text('Found', '发现的内容', '見つかった情報'),
  where: text('Where', '位置', '場所'),
  whatToDo: text('What to do', '处理方式', '扱い'),
  whatToDoWith: (words: string): Text => text(`What to do with ${words}`, `如何处理 ${words}`, `${words} の扱い`),
  column: (name: string): Text => text(`The column “${name}”`, `“${name}”列`, `「${name}」列`),
  columnValues: (count: number, first: string): Text =>
    text(
      `${counted(count, 'value')}, such as ${first}`,
      `${n(count)} 个值，如 ${first}`,
      `${first} など ${n(count)} 件`,
    ),
  cases: (first: readonly number[], count: number): Text => {
    const more = count > first.length ? '…' : '';
    const listed = `${first.join('、')}${more}`;
    return text(`${count === 1 ? 'Case' : 'Cases'} ${first.join(', ')}${more}`, `病例 ${listed}`, `症例 ${listed}`);
  },
  elsewhere: text('In the history, the title or the brief', '在历史记录、标题或简报中', '履歴、題名、または要約書の中'),
  mask: text('Mask', '遮盖', 'マスク'),
  keep: text('Keep', '保留', '残す'),
  dropColumn: text('Drop the column', '去掉此列', '列を除く'),
  dropCases: (count: number): Text =>
    text(
      count === 1 ? 'Drop the case' : `Drop ${n(count)} cases`,
      `去掉 ${n(count)} 个病例`,
      `症例 ${n(count)} 件を除く`,
    ),
  all: {
    mask: text('Mask all', '全部遮盖', 'すべてマスク'),
    keep: text('Keep all', '全部保留', 'すべて残す'),
    drop: text('Drop all', '全部去掉', 'すべて除く'),
  } satisfies Record<IdentifierChoice, Text>,
  showMore: (count: number): Text =>
    text(`Show more (${n(count)})`, `显示更多（${n(count)}）`, `さらに表示（${n(count)}）`),
  andAdd: text('Mask and add', '遮盖并添加', 'マスクして追加'),
  andCreate: text('Mask and create the review', '遮盖并创建评审', 'マスクしてレビューを作成'),

  look: text('Mask or keep', '遮盖或保留', 'マスクするか選ぶ'),
  none: text(
    'No unmasked identifier was found.',
    '未发现尚未遮盖的身份信息。',
    'マスクされていない識別情報は見つかりませんでした。',
  ),
  maskedSoFar: (count: number): Text =>
    text(`Masked so far: ${n(count)}.`, `已遮盖 ${n(count)} 个。`, `これまでに ${n(count)} 件をマスクしました。`),
  missed: text('Also mask these words', '另外遮盖这些文字', 'ほかにマスクする語句'),
  missedHint: text(
    'A name or a number that the scan missed, as it is written.',
    '扫描遗漏的姓名或号码，请按原文填写。',
    '検出から漏れた氏名や番号を、書かれているとおりに入力します。',
  ),
  missedKind: text('Kind', '类型', '種類'),
  apply: text('Apply', '应用', '適用'),
  sure: text('Masking cannot be undone', '遮盖无法撤销', 'マスクは元に戻せません'),
  willRewrite: (count: number): Text =>
    text(
      `${counted(count, 'value')} will be removed from this review for good: from its cases, votes, comments and history, and from the app’s own backups of it. Votes, decisions and scores stay as they are, and nothing is judged again. A signed brief may have to be signed again.`,
      `将从本评审中永久删除 ${n(count)} 个值，包括病例、投票、评论、历史记录以及本应用为它保存的备份。投票、判定和得分保持不变，也不会重新评判。已签署的简报可能需要重新签署。`,
      `${n(count)} 件の値を、このレビューの症例、投票、コメント、履歴、およびアプリが保存したバックアップから完全に取り除きます。投票、判定、スコアは変わらず、再判定も行いません。署名済みの要約書は、署名し直しが必要になることがあります。`,
    ),
  willDrop: text(
    'The cases that you drop are masked and retired, so they leave the scores, and an audit that was drawn before is out of date.',
    '去掉的病例会被遮盖并停用，不再计入得分，此前抽取的抽查也随之过期。',
    '除く症例はマスクしたうえで廃止され、スコアから外れます。それ以前に抽出した監査は古くなります。',
  ),
  stillHeld: text(
    'Your input file, earlier exports, copies and packets, and whatever was already sent to the judges still hold them.',
    '您的输入文件、此前的导出文件、副本和任务包，以及已发送给评判模型的内容中仍含有这些信息。',
    '入力ファイル、以前のエクスポート、コピー、パケット、および判定モデルに送信済みの内容には、引き続き残ります。',
  ),
  ordinaryStays: text(
    'A short name or number with no label stays where it may be an everyday word, an eponym or a dose.',
    '没有标注的简短姓名或号码，如果可能是常用词、疾病名称或剂量，则保持原样。',
    'ラベルのない短い氏名や番号は、一般の語、病名、用量の可能性がある箇所ではそのまま残ります。',
  ),
  maskForGood: text('Mask for good', '永久遮盖', '完全にマスクする'),
  done: (count: number): Text =>
    text(`${counted(count, 'value')} masked`, `已遮盖 ${n(count)} 个值`, `${n(count)} 件をマスクしました`),
  copies: text(
    'These copies of the review were not changed:',
    '本评审的以下副本未作更改：',
    'このレビューの次のコピーは変更していません：',
  ),
  inFileName: text(
    'The name of the review’s file holds a masked value. Rename the review on Home.',
    '评审的文件名中含有已遮盖的内容。请在首页重命名该评审。',
    'レビューのファイル名にマスクした値が含まれています。ホームで名前を変更してください。',
  ),
  keptToast: text('Kept as they are.', '已保留原样。', 'そのまま残しました。'),
};
