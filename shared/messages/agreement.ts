import type { Text } from '../text';
import { counted, formatCount, text } from '../text';

export const agreementMessages = {
  claims: text('Claims', '评分点数', '項目数'),
  agreement: text('Agreement', '一致率', '一致率'),
  kappa: text('Kappa', 'Kappa 系数', 'カッパ係数'),
  intervals: text(
    'In brackets are 95% intervals, which say how far a figure could move on other cases.',
    '括号内为 95% 区间，表示换一批病例时该数值可能的变动范围。',
    'かっこ内は 95% 区間で、別の症例なら値がどの程度変わりうるかを示します。',
  ),
  and: (first: string, second: string): Text =>
    text(`${first} and ${second}`, `${first} 与 ${second}`, `${first} と ${second}`),

  reviewersTitle: text('Do the reviewers agree?', '审核人之间一致吗？', 'レビュアーどうしの一致'),
  reviewerPair: text('Reviewers', '审核人', 'レビュアー'),
  alpha: (alpha: string, items: number): Text =>
    text(
      `Krippendorff's alpha is ${alpha} on the ${counted(items, 'claim')} that two or more decided. Like kappa it is 0 for chance and 1 for perfect agreement, and it uses each reviewer's own opinion, before any was settled.`,
      `在两人及以上裁定过的 ${formatCount(items)} 个评分点上，Krippendorff α 为 ${alpha}。与 Kappa 一样，0 相当于随机，1 为完全一致；计算时采用仲裁前各人自己的意见。`,
      `2 人以上が裁定した ${formatCount(items)} 件での Krippendorff の α は ${alpha} です。カッパ係数と同じく 0 は偶然、1 は完全な一致で、最終判断の前の各自の意見から求めます。`,
    ),
};
