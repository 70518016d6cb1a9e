import { formatCount, type Text, text } from '../text';

export const commonMessages = {
  add: text('Add', '添加', '追加'),
  back: text('Back', '返回', '戻る'),
  cancel: text('Cancel', '取消', 'キャンセル'),
  close: text('Close', '关闭', '閉じる'),
  continue: text('Continue', '继续', '続ける'),
  dismiss: text('Dismiss', '关闭提示', '通知を閉じる'),
  edit: text('Edit', '编辑', '編集'),
  remove: text('Remove', '移除', '削除'),
  save: text('Save', '保存', '保存'),
  tryAgain: text('Try again', '重试', '再試行'),
  loading: text('Loading…', '正在加载…', '読み込み中…'),
  didNotWork: text('That did not work', '操作未成功', 'うまくいきませんでした'),
  model: text('Model', '模型', 'モデル'),
  category: text('Category', '分类', 'カテゴリ'),
  question: text('Question', '问题', '質問'),
  answer: text('Answer', '回答', '回答'),
  level: text('Level', '等级', 'レベル'),
  points: text('Points', '分值', '配点'),
  score: text('Score', '得分', 'スコア'),
  met: text('Met', '满足', '該当'),
  notMet: text('Not met', '未满足', '非該当'),
  unresolved: text('Unresolved', '未决', '未確定'),
  noScore: text('No score', '无得分', 'スコアなし'),
  provisional: text('provisional', '暂定', '暫定'),
  provisionalHint: text(
    'Provisional: the score will fall in this range once the unresolved claims are decided.',
    '暂定：未决评分点裁定后，得分将落在此范围内。',
    '暫定：未確定の評価項目を裁定すると、スコアはこの範囲に収まります。',
  ),
  countOf: (count: number, total: number): Text =>
    text(
      `${formatCount(count)} of ${formatCount(total)}`,
      `${formatCount(count)} / ${formatCount(total)}`,
      `${formatCount(count)} / ${formatCount(total)}`,
    ),
  andMore: (count: number): Text =>
    text(`And ${formatCount(count)} more.`, `另有 ${formatCount(count)} 条。`, `ほか ${formatCount(count)} 件。`),
};
