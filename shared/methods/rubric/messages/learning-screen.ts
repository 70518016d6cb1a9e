import { counted, formatCount, type Text, text } from '../../../text';

export const learningMessages = {
  title: text('Teach the judges', '让评判模型学习', '判定モデルに教える'),
  description: text(
    'Only claims with a new lesson are asked again. The earlier votes are kept.',
    '只有学习内容有变化的评分点才会重新评判，原有投票会保留。',
    '学習内容が変わった項目だけを判定し直します。以前の票は保存されます。',
  ),
  precedents: text(
    'Show the judges your rulings on other answers',
    '向评判模型展示您对其他回答的裁定',
    '他の回答への裁定を判定モデルに見せる',
  ),
  precedentsHint: (rulings: number): Text =>
    text(
      `${counted(rulings, 'ruling')} so far. Each is sent with its comment and the words concerned, and never with your name.`,
      `目前有 ${formatCount(rulings)} 项裁定。每项连同备注和相关文字一起发送，不含您的姓名。`,
      `現在 ${formatCount(rulings)} 件。コメントと該当する文言とともに送られ、名前は送られません。`,
    ),
  noRulings: text(
    'None yet. Decide some claims in Review, and say why in a comment.',
    '目前还没有。请在评审中裁定一些评分点，并在备注中说明理由。',
    'まだありません。レビューで項目を裁定し、理由をコメントに書いてください。',
  ),
  guidance: text('Give the judges your guidance', '向评判模型提供您的指引', '判定モデルに指針を与える'),
  guidanceHint: text(
    'General rules, which go with every claim.',
    '适用于所有评分点的一般规则。',
    'すべての項目に添えられる一般的な規則です。',
  ),
  version: (version: number, when: string): Text =>
    text(
      `Version ${version}, approved ${when}`,
      `第 ${version} 版，批准于 ${when}`,
      `第 ${version} 版（${when} 承認）`,
    ),
  write: text('Write guidance', '撰写指引', '指針を書く'),
  edit: text('Edit the guidance', '编辑指引', '指針を編集'),
  goBack: text('Go back to the votes without lessons', '恢复未经学习的投票', '学習なしの票に戻す'),
  startToGoBack: text(
    'Start the run to bring back the votes without lessons.',
    '开始运行即可恢复未经学习的投票。',
    '実行を開始すると、学習なしの票に戻ります。',
  ),
  seeEstimate: text('See what would be asked', '查看将要发送的请求', '送信される内容を見る'),
  dialogTitle: text('Guidance for the judges', '评判指引', '判定モデルへの指針'),
  dialogHint: text(
    'Say how claims should be read, in rules that hold for any answer. The judges see it only once you approve it.',
    '请用适用于任何回答的规则说明应如何理解评分点。批准之后评判模型才会看到。',
    'どの回答にも当てはまる規則として、項目の読み方を書いてください。承認するまで判定モデルには渡りません。',
  ),
  field: text('Guidance', '指引', '指針'),
  example: text(
    'For example: A drug class does not meet a claim that names one drug.',
    '例如：评分点指明具体药物时，只提到药物类别不算满足。',
    '例：特定の薬剤名を求める項目は、薬効分類を挙げただけでは満たさない。',
  ),
  drafter: text('Model that drafts', '用于起草的模型', '下書きを作るモデル'),
  draft: text('Draft from my corrections', '根据我的纠正起草', '訂正から下書きを作る'),
  draftStays: text(
    'This model drafts on this computer, so your corrections do not leave it.',
    '该模型在本机上起草，您的纠正不会离开本机。',
    'このモデルはこのコンピューター上で下書きするため、訂正は外に出ません。',
  ),
  draftSends: (host: string): Text =>
    text(
      `Drafting sends your corrections, with their claims, comments and the words concerned, to ${host}.`,
      `起草时会将您的纠正及其评分点、备注和相关文字发送至：${host}。`,
      `下書きの作成では、訂正とその項目・コメント・該当する文言が送信されます。送信先：${host}。`,
    ),
  drafted: (model: string, overrides: number): Text =>
    text(
      `${model} drafted rules from ${counted(overrides, 'correction')}. Read and edit them before you approve.`,
      `${model} 根据 ${formatCount(overrides)} 项纠正起草了规则。请阅读并修改后再批准。`,
      `${model} が ${formatCount(overrides)} 件の訂正から規則を下書きしました。承認の前に読んで修正してください。`,
    ),
  carry: text('Take from another review', '取自其他评审', '別のレビューから取り込む'),
  versions: (count: number): Text =>
    text(`Approved versions (${count})`, `已批准的版本（${count}）`, `承認済みの版（${count}）`),
  removed: text('The guidance was removed.', '指引已删除。', '指針は削除されました。'),
  useVersion: (version: number): Text =>
    text(`Use version ${version}`, `使用第 ${version} 版`, `第 ${version} 版を使う`),
  approve: text('Approve', '批准', '承認'),
  remove: text('Remove the guidance', '删除指引', '指針を削除'),
  weakJudges: text(
    'Judges can learn from your rulings and from guidance that you write.',
    '评判模型可以从您的裁定和您撰写的指引中学习。',
    '判定モデルは、あなたの裁定や指針から学習できます。',
  ),
  afterOverride: text(
    'The judges may repeat the mistake on other answers.',
    '评判模型在其他回答上也可能犯同样的错误。',
    '判定モデルは他の回答でも同じ誤りをしているかもしれません。',
  ),
  toAudit: text('Go to the audit', '前往抽查', '監査へ'),
};
