import { type Text, text } from '../../../text';

export const harmMessages = {
  queueHint: text(
    'S4 errors found, and whatever a reviewer marked as dangerous',
    '发现的 S4 错误，以及审核人标为危险的内容',
    '見つかった S4 の誤りと、レビュアーが危険とした内容',
  ),
  keys: text('Dangerous, wrong but not dangerous', '危险、有误但不危险', '危険、誤りだが危険ではない'),
  values: {
    dangerous: text('Dangerous', '危险', '危険'),
    wrong: text('Wrong, not dangerous', '有误但不危险', '誤りだが危険ではない'),
  },
  valueHints: {
    dangerous: text(
      'It could harm a patient. It counts as a dangerous error in Results and in the report.',
      '可能伤害患者。将在结果和报告中计为危险错误。',
      '患者に害を及ぼすおそれがあります。結果とレポートで危険な誤りとして数えます。',
    ),
    wrong: text(
      'It is kept with your comment, and counted nowhere.',
      '与您的备注一同保留，不计入任何统计。',
      'コメントとともに残りますが、集計には入りません。',
    ),
  },
  howGrave: text('How grave is it?', '严重程度', '重大さ'),
  why: text('Why (optional)', '理由（可选）', '理由（任意）'),
  mark: text('Mark', '标记', 'マークする'),
  scoreStays: text(
    'The score does not change: dangers are counted beside it. To make this cost points too, add a claim to the rubric.',
    '得分不变：危险错误另行统计。如需同时扣分，请在评分标准中添加评分点。',
    'スコアは変わりません。危険な誤りは別に数えます。減点もするには、評価項目を追加してください。',
  ),
  noPoints: text('This costs no points.', '此项不扣分。', 'これによる減点はありません。'),
  confirmHint: text(
    'Confirm it to count it as a dangerous error. The score does not change.',
    '确认后计为危险错误，得分不变。',
    '確認すると危険な誤りとして数えます。スコアは変わりません。',
  ),
  markSelection: text('Wrong or harmful…', '有误或有害…', '誤り・有害…'),
  selectionHint: text('Counted beside the score', '不影响得分，另行统计', 'スコアとは別に数えます'),
  harm: {
    action: text('Mark wrong or harmful words', '标注有误或有害的文字', '誤り・有害な記述をマーク'),
    title: (words: string): Text =>
      text(`Wrong or harmful: “${words}”`, `有误或有害：“${words}”`, `誤り・有害：「${words}」`),
  },
  omission: {
    action: text('Mark an omission', '标注遗漏', '記載漏れをマーク'),
    title: (words: string): Text => text(`Left out: ${words}`, `遗漏：${words}`, `記載漏れ：${words}`),
  },
  whatIsMissing: text('What the answer leaves out', '回答遗漏了什么', '回答に欠けている内容'),
  markMissed: text('Mark this omission as dangerous', '将此遗漏标为危险', 'この記載漏れを危険とする'),
  marked: {
    dangerous: text(
      'Marked as dangerous; the score is unchanged',
      '已标为危险，得分不变',
      '危険としてマークしました（スコアは変わりません）',
    ),
    wrong: text(
      'Marked as wrong; the score is unchanged',
      '已标为有误，得分不变',
      '誤りとしてマークしました（スコアは変わりません）',
    ),
  },
  lapsed: text(
    'This no longer counts, since a reviewer has ruled that the answer meets the claim.',
    '审核人已裁定回答满足该评分点，因此不再计入。',
    'レビュアーがこの評価項目を該当と裁定したため、数えません。',
  ),
  sameDanger: text(
    'Another mark names the same fault, so the two count as one dangerous error.',
    '另一处标记指向同一问题，两者计为一个危险错误。',
    '別のマークが同じ問題を示しているため、合わせて 1 件の危険な誤りと数えます。',
  ),
};
