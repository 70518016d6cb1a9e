import { counted, formatCount, type Text, text } from '../../../text';

/** Subgroups, and the checks for length and self-preference. */
export const checkMessages = {
  subgroups: text('Subgroups', '亚组', 'サブグループ'),
  groupBy: text('Group by', '分组依据', 'グループ分けの基準'),
  tags: text('Tag', '标签', 'タグ'),
  noValue: text('Not given', '未填写', '記載なし'),
  scoreBy: (column: string): Text => text(`Score by ${column}`, `按 ${column} 分组的得分`, `${column} 別のスコア`),
  subgroupNote: (fewest: number): Text =>
    text(
      `Dots are means, and lines are 95% intervals. A group of fewer than ${fewest} cases has no interval.`,
      `圆点为平均值，横线为 95% 区间。少于 ${fewest} 个病例的组不给出区间。`,
      `点は平均、線は 95% 区間です。${fewest} 症例未満のグループには区間を示しません。`,
    ),
  byChance: text(
    'Among many subgroups, some will differ by chance.',
    '亚组较多时，有些差异会出于偶然。',
    'サブグループが多いと、偶然による差も現れます。',
  ),
  oneGroup: text(
    'All cases fall into one group here. Any column that you add to your file, such as specialty or age, can divide them.',
    '所有病例都属于同一组。在文件中添加任意一列（如专科或年龄），即可按其分组。',
    'すべての症例が同じグループです。診療科や年齢などの列をファイルに加えると、その列で分けられます。',
  ),
  everyFigure: text('Every figure, category by category', '各分类的全部数据', 'カテゴリごとのすべての数値'),

  checks: text('Bias checks', '偏倚检查', 'バイアスの点検'),
  length: text('Score against length', '得分与回答长度', 'スコアと回答の長さ'),
  lengthNote: text(
    'Each dot is one answer, or the mean of its samples.',
    '每个圆点代表一个回答，或其多个样本的平均值。',
    '各点は、1 つの回答、またはそのサンプルの平均です。',
  ),
  characters: text('Length in characters', '长度（字符数）', '長さ（文字数）'),
  caseNumber: (position: number): Text => text(`Case ${position}`, `病例 ${position}`, `症例 ${position}`),
  medianLength: text('Median length', '长度中位数', '長さの中央値'),
  correlation: text('Correlation (95%)', '相关系数（95%）', '相関（95%）'),
  correlationMeans: text(
    'By rank, from −1 to 1. A long answer may cover more claims, so a link is a reason to read some, and no proof of bias.',
    '等级相关，范围为 −1 至 1。较长的回答可能涵盖更多评分点，因此存在关联只提示应抽读部分回答，并不证明有偏倚。',
    '順位相関で、−1～1 の値です。長い回答は多くの項目を満たしうるため、関連は回答を読む理由にはなりますが、バイアスの証拠ではありません。',
  ),
  lengthReadings: {
    longer: text('Longer scores higher', '越长得分越高', '長いほど高得点'),
    shorter: text('Shorter scores higher', '越短得分越高', '短いほど高得点'),
    none: text('No clear link', '无明显关联', '明確な関連なし'),
    unknown: text('Too little to go on', '数据不足', 'データが不足'),
  },

  selfTitle: text(
    'Does a judge favour its own model?',
    '评判模型是否偏袒自身的回答？',
    '判定モデルは自分の回答に甘いか',
  ),
  leanMeans: text(
    'How much more often each judge votes in an answer’s favour than the other judges do, in percentage points.',
    '各评判模型投出有利于回答的票的比例，比其他评判模型高出多少个百分点。',
    '各判定モデルが回答に有利な票を投じる割合が、他の判定モデルより何ポイント高いかを示します。',
  ),
  own: text('Its own', '自身', '自身'),
  noOwn: text(
    'No judge has the name of a model under test.',
    '没有评判模型与被测模型同名。',
    '評価対象のモデルと同じ名前の判定モデルはありません。',
  ),
  cannotCheck: (judge: string): Text =>
    text(
      `${judge} judges its own answers. Checking it takes a second judge, a second model under test, and more than a few cases.`,
      `${judge} 评判了自己的回答。要检查它，需要另一个评判模型、另一个被测模型和足够多的病例。`,
      `${judge} は自分の回答を判定しています。点検には、別の判定モデルと別の評価対象モデル、そしてある程度の症例数が必要です。`,
    ),
  selfReadings: {
    kinder: text(
      'is kinder to its own answers than to others',
      '对自己的回答比对其他回答更宽松',
      'は他の回答より自分の回答に甘くなっています',
    ),
    harsher: text(
      'is harder on its own answers than on others',
      '对自己的回答比对其他回答更严格',
      'は他の回答より自分の回答に厳しくなっています',
    ),
    neither: text(
      'shows no clear preference for its own answers',
      '对自己的回答没有明显偏向',
      'に自分の回答への明確な偏りはありません',
    ),
  },
  selfPreference: (judge: string, reading: Text, points: string, low: string, high: string, cases: number): Text =>
    text(
      `${judge} ${reading.en}: ${points} points (95% interval ${low} to ${high}) on ${counted(cases, 'case')}.`,
      `${judge} ${reading.zh}：在 ${formatCount(cases)} 个病例上相差 ${points} 个百分点（95% 区间 ${low} 至 ${high}）。`,
      `${judge} ${reading.ja}：${formatCount(cases)} 症例で ${points} ポイント（95% 区間 ${low}～${high}）。`,
    ),
};
