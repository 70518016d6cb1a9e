import { counted, formatCount, type Text, text } from '../text';

export const casesMessages = {
  case: text('Case', '病例', '症例'),
  count: (shown: number, cases: number): Text => {
    const part = shown === cases ? '' : `${formatCount(shown)} / `;
    return text(
      `${part.replace('/', 'of')}${counted(cases, 'case')}`,
      `${part}${formatCount(cases)} 个病例`,
      `${part}${formatCount(cases)} 症例`,
    );
  },
  search: text('Search questions, claims and answers', '搜索问题、评分点和回答', '質問、評価項目、回答を検索'),
  searching: text('Searching…', '正在搜索…', '検索中…'),
  allCategories: text('All categories', '全部分类', 'すべてのカテゴリ'),
  noCategory: text('No category', '无分类', 'カテゴリなし'),
  show: text('Show', '显示', '表示'),
  statuses: {
    all: text('All cases', '全部病例', 'すべての症例'),
    waiting: text('With no rubric', '无评分标准', 'ルーブリックなし'),
    dangerous: text('With a dangerous error', '有危险错误', '危険な誤りあり'),
    disputed: text('With open disputes', '有待处理的争议', '未処理の争点あり'),
    unresolved: text('With unresolved claims', '有未决评分点', '未確定の項目あり'),
    unfinished: text('Not fully reviewed', '未审核完', 'レビュー未完了'),
    finished: text('Fully reviewed', '已审核完', 'レビュー完了'),
    unscored: text('With an unscored answer', '有未计分的回答', 'スコアのない回答あり'),
  },
  states: {
    unjudged: text('Not judged', '未评判', '未判定'),
    empty: text('No answer', '无回答', '回答なし'),
    pending: text('Not asked yet', '尚未作答', '回答未取得'),
  },
  noRubric: text('No rubric', '无评分标准', 'ルーブリックなし'),
  awaitsRubric: text('Waits for a rubric', '等待评分标准', 'ルーブリック待ち'),
  waiting: (count: number): Text =>
    text(
      `${counted(count, 'case has', 'cases have')} no rubric yet, and ${count === 1 ? 'is' : 'are'} neither judged nor scored.`,
      `${formatCount(count)} 个病例尚无评分标准，不会被评判或计分。`,
      `${formatCount(count)} 症例にはまだルーブリックがなく、判定も採点もされません。`,
    ),
  showWaiting: text('Show these cases', '查看这些病例', 'これらの症例を表示'),
  edit: (position: number): Text => text(`Edit case ${position}`, `编辑病例 ${position}`, `症例 ${position} を編集`),
  failed: text('Asked, but no answer', '已询问，未获回答', '質問済み・回答なし'),
  dangers: (count: number): Text =>
    text(counted(count, 'danger'), `危险 ${formatCount(count)}`, `危険 ${formatCount(count)}`),
  disputes: text('Disputes', '争议', '争点'),
  disputesHint: text(
    'Undecided claims that are unresolved, or on which judges or reviewers differ',
    '尚未裁定，且未决或评判模型、审核人意见不一的评分点',
    '未裁定の項目のうち、未確定のもの、または判定モデルやレビュアーの意見が分かれたもの',
  ),
  disputeCount: (count: number): Text => text(counted(count, 'dispute'), `${count} 项争议`, `争点 ${count} 件`),
  reviewed: text('Reviewed', '已审核', 'レビュー済み'),
  reviewedShare: (share: string): Text => text(`${share} reviewed`, `已审核 ${share}`, `${share} 済み`),
  noMatch: text('No case matches', '没有符合条件的病例', '一致する症例がありません'),
  noMatchHint: text(
    'Try other words, or clear the filters.',
    '请换用其他关键词，或清除筛选条件。',
    '別の語句で検索するか、絞り込みを解除してください。',
  ),
  showAll: text('Show all cases', '显示全部病例', 'すべての症例を表示'),
  notices: (count: number): Text =>
    text(
      `${counted(count, 'warning')} about the cases and answers`,
      `关于病例和回答有 ${formatCount(count)} 条警告`,
      `症例と回答についての警告 ${formatCount(count)} 件`,
    ),
};
