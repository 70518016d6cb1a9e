import { counted, formatCount, type Text, text } from '../../../text';

export const resultMessages = {
  title: text('Results', '结果', '結果'),
  conclusion: text('Conclusion', '结论', '結論'),
  clickHint: text(
    'Click a figure to see the claims behind it.',
    '点击任一数字可查看对应的评分点。',
    '数値をクリックすると、その根拠の評価項目を確認できます。',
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
      `${counted(count, 'claim is', 'claims are')} unresolved, so some scores are provisional. The leaderboard shows where they can end up.`,
      `有 ${formatCount(count)} 个评分点未决，部分得分为暂定值。排行榜给出了最终得分的可能范围。`,
      `未確定の評価項目が ${formatCount(count)} 件あるため、一部のスコアは暫定です。最終スコアの取りうる範囲はランキングに示します。`,
    ),
  awaitingAnswers: text(
    'Some answers have not been generated yet, so some scores are provisional. The leaderboard shows where they can end up.',
    '部分回答尚未生成，部分得分为暂定值。排行榜给出了最终得分的可能范围。',
    'まだ生成されていない回答があるため、一部のスコアは暫定です。最終スコアの取りうる範囲はランキングに示します。',
  ),
  sections: text('Parts of the results', '结果的各部分', '結果の項目'),
  charts: text('More charts', '更多图表', 'その他のグラフ'),
  allCases: text('All cases', '全部病例', 'すべての症例'),
  needsAudit: text('Needs an audit', '需先完成抽查', '監査が必要'),
  trust: text('Judge quality', '评判质量', '判定の品質'),
  showFigures: text('Figures', '数据', '数値'),
  dangerous: text('Dangerous errors', '危险错误', '危険な誤り'),
  dangerousAnswers: text('Dangerous answers (95%)', '含危险错误的回答（95%）', '危険な回答（95%）'),
  dangerousCases: text('Cases with a danger (95%)', '含危险错误的病例（95%）', '危険のある症例（95%）'),
  dangerRateMeans: text(
    'How many have a dangerous error, with the 95% interval of that share. A case with several samples counts once.',
    '含危险错误的数量，以及该比例的 95% 区间。有多个样本的病例只计一次。',
    '危険な誤りを含む件数と、その割合の 95% 区間です。複数のサンプルがある症例は 1 件と数えます。',
  ),
  countOf: (count: number, of: number): Text => {
    const [n, all] = [formatCount(count), formatCount(of)];
    return text(`${n} of ${all}`, `${all} 个中 ${n} 个`, `${all} 件中 ${n} 件`);
  },
  confirmedCount: (count: number): Text =>
    text(
      `${formatCount(count)} confirmed by a reviewer`,
      `审核人已确认 ${formatCount(count)} 个`,
      `レビュアーの確認済み ${formatCount(count)} 件`,
    ),
  isNew: text('New', '新出现', '新規'),
  unconfirmed: text('Not yet confirmed', '尚未确认', '未確認'),
  showMore: (count: number): Text => text(`Show ${count} more`, `再显示 ${count} 项`, `さらに ${count} 件を表示`),
  showFewer: text('Show fewer', '收起', '折りたたむ'),
  saveChart: (title: Text, format: string): Text =>
    text(`Save “${title.en}” as ${format}`, `将“${title.zh}”保存为 ${format}`, `「${title.ja}」を ${format} で保存`),
  scoredCases: text('Cases scored', '已评分病例', '採点済みの症例'),
  samples: (count: number): Text =>
    text(`Mean of ${count} samples`, `${count} 个样本的平均值`, `${count} サンプルの平均`),
  sampleNumber: (place: number): Text => text(`sample ${place}`, `样本 ${place}`, `サンプル ${place}`),
  worstOfTitle: text('The worst of several tries', '多次回答中的最差结果', '複数回の回答のうち最も低いもの'),
  worstOfMeans: text(
    'The lowest score to expect when a question is asked that many times, with its 95% interval. One try is the mean.',
    '同一问题提问相应次数时预期的最低得分及其 95% 区间。提问一次即为平均得分。',
    '同じ質問をその回数だけ尋ねたときに見込まれる最低スコアと、その 95% 区間です。1 回の値は平均です。',
  ),
  tries: text('Tries', '次数', '回数'),
  worstOf: (k: number): Text =>
    k === 1 ? text('One try', '1 次', '1 回') : text(`Worst of ${k}`, `${k} 次中最差`, `${k} 回中の最低`),
  ofCases: (count: number): Text =>
    text(`On ${counted(count, 'case')}`, `基于 ${formatCount(count)} 个病例`, `${formatCount(count)} 症例による`),
  dangerousHint: text(
    'S4 claims whose defect is present, passages graded S4, and whatever a reviewer marked as dangerous.',
    '存在缺陷的 S4 评分点、被评为 S4 的段落，以及审核人标记为危险的内容。',
    '欠陥ありとされた S4 の評価項目、S4 と評価された箇所、レビュアーが危険とした内容です。',
  ),
  noDangerous: text('No dangerous error was found.', '未发现危险错误。', '危険な誤りは見つかっていません。'),
  missed: text('Missed by every model', '所有模型均遗漏', '全モデルの見落とし'),
  missedHint: text(
    'Essential (A1) claims that no answer met: a shared blind spot, or a fault in the rubric.',
    '没有任何回答满足的关键（A1）评分点：可能是共同盲区，也可能是评分标准有误。',
    'どの回答も満たさなかった必須（A1）の評価項目です。共通の盲点か、ルーブリックの誤りが考えられます。',
  ),
  noDangerousYet: text(
    'No dangerous error has been found so far. Some answers or claims are still undecided.',
    '目前未发现危险错误。部分回答或评分点尚未确定。',
    '現時点で危険な誤りは見つかっていません。未確定の回答や評価項目が残っています。',
  ),
  noMissed: text(
    'No A1 claim was missed by every model.',
    '没有被所有模型遗漏的 A1 评分点。',
    '全モデルが見落とした A1 の評価項目はありません。',
  ),
  case: text('Case', '病例', '症例'),
  claim: text('Claim', '评分点', '評価項目'),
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

export const resultErrors = {
  noColumn: (column: string, columns: readonly string[]): Text => {
    const known = columns.join(', ') || '–';
    return text(
      `The cases have no column "${column}". Group them by one of these: ${known}`,
      `病例中没有“${column}”列。请按以下列之一分组：${known}`,
      `症例に「${column}」という列はありません。次のいずれかでグループ分けしてください：${known}`,
    );
  },
  nothingToDraw: text(
    'This chart would be empty, so it was not saved. Results shows the charts that this review has figures for.',
    '该图表没有内容，因此未保存。“结果”页显示了本次审核有数据的图表。',
    'このグラフは空になるため保存しませんでした。データのあるグラフは「結果」に表示されています。',
  ),
};
