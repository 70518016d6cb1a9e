import { formatCount, type Text, text } from '../../../text';

export const chartMessages = {
  overall: text('Mean score', '平均得分', '平均スコア'),
  overallNote: text(
    'The mean over each model’s scored answers.',
    '各模型已评分回答的平均值。',
    '各モデルの採点済み回答の平均です。',
  ),
  provisionalNote: text(
    '* Provisional. The line shows where the score can end up.',
    '* 暂定：部分评分点未决。细线表示最终得分的可能范围。',
    '* 暫定：未確定の評価項目があります。線は最終スコアの取りうる範囲です。',
  ),
  provisionalMark: text('*\u00a0Provisional.', '*\u00a0暂定。', '*\u00a0暫定。'),
  box: text('Spread of scores', '得分分布', 'スコアのばらつき'),
  boxNote: text(
    'The middle half of the answers, and the median.',
    '箱体包含中间一半的回答，箱内竖线为中位数。',
    '箱は回答の中央の半分、箱の中の線は中央値です。',
  ),
  heatmap: text('Heat map by category', '分类热图', 'カテゴリ別ヒートマップ'),
  heatmapNote: text(
    'Mean score. A deeper colour is a higher score.',
    '平均得分，颜色越深得分越高。',
    '平均スコア。色が濃いほど高得点です。',
  ),
  categoryBars: text('Score by category', '各分类得分', 'カテゴリ別スコア'),
  categoryNote: text('Mean score in each category.', '每个分类的平均得分。', '各カテゴリの平均スコアです。'),
  radar: text('Profile across categories', '分类雷达图', 'カテゴリ別レーダー'),
  largestOnly: (shown: number, all: number): Text =>
    text(
      `The ${shown} largest of ${formatCount(all)} are drawn.`,
      `共 ${formatCount(all)} 个，仅绘出最大的 ${shown} 个。`,
      `${formatCount(all)} 件のうち大きい ${shown} 件を表示しています。`,
    ),
  density: text('Density of scores', '得分密度', 'スコアの密度'),
  densityNote: text(
    'Where each model’s scores gather, smoothed.',
    '各模型得分的集中位置（已平滑）。',
    '各モデルのスコアが集まる位置（平滑化）です。',
  ),
  bands: text('Score bands', '得分区间', 'スコア帯'),
  bandsNote: text('The number of answers in each band.', '每个区间内的回答数。', '各スコア帯の回答数です。'),
  hits: text('Claims met, by level', '各等级满足的评分点', 'レベル別の該当項目'),
  hitsNote: text(
    'Claims that earn points. More is better.',
    '加分评分点，越多越好。',
    '加点される評価項目。多いほど良好です。',
  ),
  defects: text('Defects found, by level', '各等级发现的缺陷', 'レベル別の欠陥'),
  defectsNote: text(
    'Claims that cost points. Fewer is better.',
    '扣分评分点，越少越好。',
    '減点される評価項目。少ないほど良好です。',
  ),
  deductions: text('Irrelevant content, by grade', '各等级的无关内容', 'グレード別の無関係な内容'),
  deductionsNote: text(
    'Passages, from S1 (correct) to S4 (with a dangerous error).',
    '段落数，从 S1（内容正确）到 S4（含危险错误）。',
    'S1（内容は正しい）から S4（危険な誤り）までの箇所数です。',
  ),
  tags: text('Score by tag', '各标签得分', 'タグ別スコア'),
  tagsNote: text(
    'Mean score over the claims or cases with each tag.',
    '带有该标签的评分点或病例的平均得分。',
    '各タグが付いた評価項目または症例の平均スコアです。',
  ),
  noCategory: text('No category', '无分类', 'カテゴリなし'),
  mean: text('Mean', '平均值', '平均'),
  sd: text('SD', '标准差', '標準偏差'),
  lowest: text('Lowest', '最低', '最小'),
  q1: text('Lower quartile', '下四分位数', '第 1 四分位'),
  median: text('Median', '中位数', '中央値'),
  q3: text('Upper quartile', '上四分位数', '第 3 四分位'),
  highest: text('Highest', '最高', '最大'),
  answers: text('Answers', '回答数', '回答数'),
};
