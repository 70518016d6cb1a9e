import { counted, formatCount, type Text, text } from '../../../text';

export const resultMessages = {
  title: text('Results', '结果', '結果'),
  description: text(
    'Every figure includes your decisions. Click one to see the claims behind it.',
    '所有数字均已计入人工裁定。点击任一数字可查看对应的评分点。',
    'すべての数値に裁定が反映されています。数値をクリックすると、その根拠の評価項目を確認できます。',
  ),
  emptyHint: text(
    'Have the judges vote, or decide claims yourself, and the results appear here.',
    '请评判模型投票，或自行裁定评分点，结果就会显示在这里。',
    '判定モデルに投票させるか、ご自身で評価項目を裁定すると、ここに結果が表示されます。',
  ),
  leaderboard: text('Leaderboard', '排行榜', 'ランキング'),
  judgesScore: text('Judges alone', '仅评判模型', '判定モデルのみ'),
  corrected: text('Audit-corrected (95%)', '抽查校正（95%）', '監査補正（95%）'),
  scored: text('Answers scored', '已评分回答', '採点済みの回答'),
  leftOut: (empty: number, unjudged: number): Text => {
    const parts = (...words: [string, string]): string[] =>
      [empty, unjudged].flatMap((count, index) => (count > 0 ? [`${formatCount(count)} ${words[index]}`] : []));
    return text(
      `Left out: ${parts('empty', 'not scored yet').join(', ')}`,
      `未计入：${parts('个空回答', '个尚未评分').join('，')}`,
      `除外：${parts('件が空欄', '件が未採点').join('、')}`,
    );
  },
  reviewed: (decided: number, items: number, overridden: number, passages: boolean): Text => {
    const [done, all, changed] = [decided, items, overridden].map(formatCount);
    return text(
      `Reviewers have decided ${done} of ${all} claims${passages ? ' and passages' : ''}, and overruled the judges on ${changed}.`,
      `审核人已裁定 ${all} 个评分点${passages ? '和段落' : ''}中的 ${done} 个，其中 ${changed} 个推翻了评判结果。`,
      `${all} 件の評価項目${passages ? 'と箇所' : ''}のうち ${done} 件を裁定済みで、うち ${changed} 件で判定を覆しています。`,
    );
  },
  provisional: (count: number): Text =>
    text(
      `${counted(count, 'claim is', 'claims are')} unresolved, so some scores are provisional. Brackets show where they can end up.`,
      `有 ${formatCount(count)} 个评分点未决，部分得分为暂定值。括号内为最终得分的可能范围。`,
      `未確定の評価項目が ${formatCount(count)} 件あるため、一部のスコアは暫定です。括弧内は最終スコアの取りうる範囲です。`,
    ),
  awaitingAnswers: text(
    'Some answers have not been generated yet, so some scores are provisional. Brackets show where they can end up.',
    '部分回答尚未生成，部分得分为暂定值。括号内为最终得分的可能范围。',
    'まだ生成されていない回答があるため、一部のスコアは暫定です。括弧内は最終スコアの取りうる範囲です。',
  ),
  sections: text('Parts of the results', '结果的各部分', '結果の項目'),
  charts: text('Charts', '图表', 'グラフ'),
  breakdown: text('By category', '按分类', 'カテゴリ別'),
  byTag: text('By tag', '按标签', 'タグ別'),
  allCases: text('All cases', '全部病例', 'すべての症例'),
  needsAudit: text('Needs an audit', '需先完成抽查', '監査が必要'),
  trust: text('Judge quality', '评判质量', '判定の品質'),
  showFigures: text('Figures', '数据', '数値'),
  dangerous: text('Dangerous errors', '危险错误', '危険な誤り'),
  dangerousHint: text(
    'S4 claims whose defect is present, and passages graded S4.',
    '存在缺陷的 S4 评分点，以及被评为 S4 的段落。',
    '欠陥ありとされた S4 の評価項目と、S4 と評価された箇所です。',
  ),
  noDangerous: text('No dangerous error was found.', '未发现危险错误。', '危険な誤りは見つかっていません。'),
  missed: text('Missed by every model', '所有模型均遗漏', '全モデルの見落とし'),
  missedHint: text(
    'Essential (A1) claims that no answer met: a shared blind spot, or a fault in the rubric.',
    '没有任何回答满足的关键（A1）评分点：可能是共同盲区，也可能是评分标准有误。',
    'どの回答も満たさなかった必須（A1）の評価項目です。共通の盲点か、ルーブリックの誤りが考えられます。',
  ),
  noMissed: text(
    'No A1 claim was missed by every model.',
    '没有被所有模型遗漏的 A1 评分点。',
    '全モデルが見落とした A1 の評価項目はありません。',
  ),
  case: text('Case', '病例', '症例'),
  claim: text('Claim', '评分点', '評価項目'),
  passage: text('Passage of the answer', '回答中的段落', '回答中の箇所'),
  source: text('Found by', '来源', '根拠'),
  byReviewer: text('Reviewer', '审核人', 'レビュアー'),
  byJudges: text('Judges', '评判模型', '判定モデル'),
  byJudgesConfirmed: text('Judges, confirmed', '评判模型，已确认', '判定モデル（確認済み）'),
  firstOnly: (shown: number, total: number): Text =>
    text(
      `The first ${formatCount(shown)} of ${formatCount(total)} are listed. The Excel export has them all.`,
      `共 ${formatCount(total)} 项，仅列出前 ${formatCount(shown)} 项。完整列表见 Excel 导出。`,
      `${formatCount(total)} 件のうち最初の ${formatCount(shown)} 件を表示しています。すべては Excel の書き出しにあります。`,
    ),
};
