import { type Text, text } from '../../../text';

/** What the brief tells a committee of the audit. */
export const briefAuditMessages = {
  unfinished: text(
    'An audit of the judges was begun, and is unfinished.',
    '对评判的抽查已开始，但尚未完成。',
    '判定の監査は開始されましたが、終わっていません。',
  ),
  outdated: text(
    'An audit was drawn, but claims or votes have changed since.',
    '曾进行抽样，但此后评分点或投票已变动。',
    '監査の抽出後に、評価項目または票が変わりました。',
  ),
  notCovered: (models: string): Text =>
    text(
      `The audit covers too little of ${models}, so all models are shown uncorrected.`,
      `抽查对 ${models} 的覆盖不足，因此所有模型均按未校正的得分显示。`,
      `${models} の監査が足りないため、すべてのモデルを補正なしで示しています。`,
    ),
  smallSample: (models: string): Text =>
    text(
      `Few claims were audited for ${models}, so the interval is only a rough guide.`,
      `${models} 被抽查的评分点很少，区间仅供粗略参考。`,
      `${models} は監査した評価項目が少なく、区間は目安にとどまります。`,
    ),
  weakJudges: (judges: string): Text =>
    text(
      `In the audit, ${judges} agreed with the reviewer less than the standard set for a judge.`,
      `抽查中，${judges} 与审核人的一致程度低于为评判模型设定的标准。`,
      `監査では、${judges} とレビュアーの一致度が判定モデルの基準を下回りました。`,
    ),
};
