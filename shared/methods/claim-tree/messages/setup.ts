import { counted, formatCount, type Text, text } from '../../../text';

/** Starting a fact-check, its library and its settings. */
export const treeSetupMessages = {
  title: text('Fact-check a text', '核查文本', '文章をファクトチェック'),
  description: text(
    'A model lists the claims in the text and checks each against your own guidelines and papers.',
    '由模型列出文中的陈述，并对照您自己的指南和论文逐条核查。',
    'モデルが文章中の主張を列挙し、お手持ちのガイドラインや論文と照らして 1 つずつ検証します。',
  ),
  whatToCheck: text('What to check', '核查内容', '検証する内容'),
  paste: text('Paste the text', '粘贴文本', '文章を貼り付け'),
  fileHint: text(
    'Or choose a document, or a workbook with a “text” or “claim” column and, if you have them, “label” and “domain”.',
    '也可选择文档，或含“text”或“claim”列的工作簿（可另含“label”和“domain”列）。',
    '文書、または「text」か「claim」の列（あれば「label」「domain」も）を持つブックも選べます。',
  ),
  chooseFile: text('Choose a file', '选择文件', 'ファイルを選択'),
  pasteInstead: text('Paste a text instead', '改为粘贴文本', '代わりに貼り付ける'),
  found: (passages: number, claims: number, labels: number): Text =>
    text(
      `${counted(passages, 'passage')}, ${counted(claims, 'single claim')} and ${counted(labels, 'gold label')}`,
      `${formatCount(passages)} 段文本、${formatCount(claims)} 条单独陈述、${formatCount(labels)} 个金标准标签`,
      `文章 ${formatCount(passages)} 件、単独の主張 ${formatCount(claims)} 件、正解ラベル ${formatCount(labels)} 件`,
    ),
  id: text('Id', '编号', 'ID'),
  text: text('Text', '文本', '文章'),
  start: text('Continue to the model', '下一步：选择模型', 'モデルの選択へ'),
  factCheck: text('Fact-check this answer', '核查此回答', 'この回答をファクトチェック'),
  factCheckHint: text(
    'This makes a new review of the answer’s claims. The present review stays as it is.',
    '将为此回答的陈述新建一个评审，当前评审保持不变。',
    'この回答の主張について新しいレビューを作ります。現在のレビューは変わりません。',
  ),
  openCheck: text('Open its fact-check', '打开其核查', 'ファクトチェックを開く'),
  checkAgain: text('Fact-check it again', '再次核查', 'もう一度ファクトチェック'),
  earlierCheck: (time: string): Text =>
    text(`Open the fact-check of ${time}`, `打开 ${time} 的核查`, `${time} のファクトチェックを開く`),
  origin: (position: number, title: string): Text =>
    text(
      `An answer to case ${position} of “${title}”`,
      `“${title}”中病例 ${position} 的回答`,
      `「${title}」の症例 ${position} への回答`,
    ),
  originChanged: text('It has been changed there since.', '该回答此后已被修改。', 'この回答はその後変更されています。'),
  originMissing: text(
    'No review on Home holds it now. Open that review once to link them again.',
    '主页上的评审中已没有此回答。打开该评审一次即可恢复关联。',
    'ホームのレビューにこの回答が見つかりません。そのレビューを一度開くとリンクが戻ります。',
  ),
  noLibrary: text(
    'With no document ticked, claims are checked on the model’s own knowledge, and every verdict says so.',
    '未勾选任何文档时，将仅凭模型自身的知识核查，每个结论都会注明。',
    '文書を選ばない場合はモデル自身の知識で検証し、すべての判定にその旨を示します。',
  ),
  limits: text('How claims are checked', '核查方式', '検証の方法'),
  limitsHint: text(
    'After a change to the library or the limits, claims are unresolved until the next run, which asks only what has changed. Changing back restores them.',
    '更改证据库或上限后，陈述在下次运行前均为未决；下次运行只询问有变化的部分。改回原设置即可恢复。',
    'ライブラリや上限を変えると、次の実行まで主張は未確定になります。実行時は変わった部分だけを問い合わせます。元に戻せば判定も戻ります。',
  ),
  topK: text('Passages for each claim', '每条陈述的段落数', '主張ごとの箇所数'),
  maxDepth: text('Levels of sub-claims', '子陈述层数', '下位の主張の深さ'),
  maxChildren: text('Sub-claims of one claim', '每条陈述的子陈述数', '1 つの主張の下位の数'),
  maxCalls: text('Model calls for each claim', '每条陈述的调用次数', '主張ごとの呼び出し回数'),
  k: text('K, for both kinds of F1@K', '两种 F1@K 的 K 值', '2 種類の F1@K の K'),
  wholeNumber: (least: number, most: number): Text =>
    text(
      `Enter a whole number from ${least} to ${formatCount(most)}.`,
      `请输入 ${least} 到 ${formatCount(most)} 之间的整数。`,
      `${least} から ${formatCount(most)} までの整数を入力してください。`,
    ),
  consolidation: text('A claim with sub-claims is judged by', '含子陈述的陈述由谁判定', '下位の主張を持つ主張の判定'),
  byModel: text(
    'The model, from their verdicts and reasons',
    '模型（依据子陈述的结论和理由）',
    'モデル（下位の判定と理由から）',
  ),
  byRule: text('The rule alone, with no model call', '仅按规则，不调用模型', '規則のみ（モデルは呼び出さない）'),
  unapplied: text('These changes are not applied yet', '更改尚未应用', '変更はまだ適用されていません'),
  apply: text('Apply', '应用', '適用'),
  applied: text('The settings are saved.', '设置已保存。', '設定を保存しました。'),
};
