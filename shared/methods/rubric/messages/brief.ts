import { coded, counted, formatCount, type Text, text } from '../../../text';

const BLANK = '______________';

/** The words of the brief itself. */
export const briefMessages = {
  subtitle: (cases: number, models: number, date: string): Text =>
    text(
      `${counted(cases, 'case')} · ${counted(models, 'model')} · written on ${date}`,
      `${formatCount(cases)} 个病例 · ${models} 个模型 · 生成于 ${date}`,
      `${formatCount(cases)} 症例 · ${models} モデル · ${date} 作成`,
    ),
  sample: text(
    'Sample: the content and votes are model-written examples',
    '示例：内容和投票均为模型编写的示例',
    'サンプル：内容と投票はモデルが作成した例です',
  ),
  recommendation: text('Recommendation', '建议', '提言'),
  noRecommendation: text('No recommendation has been written.', '尚未填写建议。', '提言はまだ記入されていません。'),

  result: text('Result', '结果', '結果'),
  model: text('Model', '模型', 'モデル'),
  score: text('Score', '得分', 'スコア'),
  noScore: text('No score yet', '尚无得分', '未採点'),
  dangerousAnswers: text('Dangerous answers', '含危险错误的回答', '危険な誤りのある回答'),
  dangerousCases: text('Cases with a dangerous answer', '含危险错误的病例', '危険な誤りのある症例'),
  atLeast: (score: number): Text => text(`Score at least ${score}`, `得分不低于 ${score}`, `スコア ${score} 以上`),
  atMost: (count: number): Text =>
    count === 0
      ? text('None dangerous', '无危险回答', '危険な回答なし')
      : text(`At most ${count} dangerous`, `危险的不超过 ${count} 个`, `危険が ${count} 件以下`),
  standings: {
    pass: text('Pass', '通过', '合格'),
    fail: text('Fail', '未通过', '不合格'),
    open: text('Not yet known', '尚不能判定', '未確定'),
  },
  chartNote: (title: Text, note: Text): Text =>
    text(
      `${title.en}, where 1 is full marks. ${note.en}`,
      `${title.zh}，满分为 1。${note.zh}`,
      `${title.ja}（満点は 1）。${note.ja}`,
    ),
  tableNote: text('Brackets hold 95% intervals.', '括号内为 95% 区间。', '括弧内は 95% 区間です。'),
  close: text(
    '† The interval reaches to both sides of the criterion.',
    '† 区间跨越了该标准。',
    '† 区間が基準の両側にまたがっています。',
  ),
  noCriteria: text('No criteria for passing were set.', '未设定通过标准。', '合格基準は設定されていません。'),

  dangers(count: number): Text {
    if (count === 0) return text('Dangerous errors', '危险错误', '危険な誤り');
    const all = formatCount(count);
    return text(`Dangerous errors (${all})`, `危险错误（${all}）`, `危険な誤り（${all}）`);
  },
  noDangers: text('None has been found.', '目前未发现。', '現時点では見つかっていません。'),
  mayHoldMore: (open: number, answers: number): Text =>
    text(
      `The search for them is unfinished in ${formatCount(open)} of ${counted(answers, 'answer')}.`,
      `${formatCount(answers)} 个回答中有 ${formatCount(open)} 个尚未排查完毕。`,
      `${formatCount(answers)} 件の回答のうち ${formatCount(open)} 件は確認が終わっていません。`,
    ),
  noGuideline: text(
    'The answers were not checked against a guideline, so an error that no rubric foresaw may have been missed.',
    '回答未对照指南核查，评分标准未预见的错误可能被遗漏。',
    '回答はガイドラインと照合していないため、ルーブリックが想定しない誤りは見落とされている可能性があります。',
  ),
  notSought: text(
    'No rubric names a dangerous error and the answers were not checked against a guideline, so only a reviewer’s own mark could show one.',
    '评分标准未列出任何危险错误，回答也未对照指南核查，因此只有审核人的标记才能反映危险错误。',
    'ルーブリックに危険な誤りの項目がなく、ガイドラインとも照合していないため、レビュアーがマークしたものだけが対象です。',
  ),
  guidelineChecked: (checked: number, answers: number): Text =>
    text(
      `A model checked ${formatCount(checked)} of ${counted(answers, 'answer')} in full against the guideline. It can miss errors.`,
      `模型已对照指南完整核查 ${formatCount(answers)} 个回答中的 ${formatCount(checked)} 个，但可能有遗漏。`,
      `${formatCount(answers)} 件の回答のうち ${formatCount(checked)} 件は、モデルがガイドラインとの照合を終えています。見落としはありえます。`,
    ),
  isNew: text('New', '新出现', '新規'),
  perhapsNew: text('Perhaps new', '可能是新出现的', '新規の可能性'),
  about: (position: number, confirmed: boolean): Text =>
    text(
      `case ${position} · ${confirmed ? 'confirmed' : 'not confirmed'} by a reviewer`,
      `病例 ${position} · ${confirmed ? '已经' : '未经'}审核人确认`,
      `症例 ${position} · レビュアー${confirmed ? '確認済み' : '未確認'}`,
    ),
  question: text('Question: ', '问题：', '質問：'),
  fault: text('Error: ', '错误：', '誤り：'),
  leftOut: text('Left out: ', '遗漏：', '記載漏れ：'),
  answerWords: text('The answer’s words: ', '回答原文：', '回答の記述：'),
  noQuote: text('(no quotation was found in the answer)', '（回答中未找到对应的引文）', '（回答中に該当する引用なし）'),
  guideline(document: string, page: number | null): Text {
    const source = page === null ? document : `${document}, p. ${page}`;
    return text(`Guideline (${source}): `, `指南（${source}）：`, `ガイドライン（${source}）：`);
  },
  comment: (reviewer: string): Text =>
    text(`Comment by ${reviewer}: `, `${reviewer} 的备注：`, `${reviewer} のコメント：`),
  more: (count: number): Text =>
    text(
      `${counted(count, 'more is', 'more are')} in the appendix.`,
      `另有 ${formatCount(count)} 个见附录。`,
      `ほかの ${formatCount(count)} 件は付録にあります。`,
    ),
  moreNew: text(
    'It begins with more that are, or may be, new.',
    '其中还有新出现或可能新出现的错误。',
    'その中にも新規、またはその可能性のあるものがあります。',
  ),
  inFull: text(
    'What is shortened here (…) stands in full in the appendix.',
    '此处省略（…）的内容，全文见附录。',
    '省略（…）した箇所の全文は付録にあります。',
  ),
  appendix: text('Appendix: dangerous errors', '附录：危险错误', '付録：危険な誤り'),

  checked: text('How much a person checked', '人工核查的程度', '人が確認した範囲'),
  judgedBy: (judges: readonly string[]): Text =>
    text(
      `Judged by AI: ${judges.join(', ')}.`,
      `评判模型：${judges.join('、')}。`,
      `判定モデル：${judges.join('、')}。`,
    ),
  taught: text(
    'The judges were shown reviewers’ rulings or guidance; errors that this mended are not counted.',
    '评判模型参考了评审者的裁定或指引，由此改正的错误不计在内。',
    '判定モデルはレビュアーの裁定または指針を参照しました。それで直った誤りは数えていません。',
  ),
  inBulk: (count: number): Text =>
    text(
      `${counted(count, 'verdict was', 'verdicts were')} confirmed in bulk, and not one by one.`,
      `其中 ${formatCount(count)} 个为批量确认，而非逐条确认。`,
      `${formatCount(count)} 件は個別ではなく一括で確認したものです。`,
    ),
  confirmedDangers: (confirmed: number, all: number): Text =>
    text(
      `Dangerous errors that a reviewer confirmed: ${formatCount(confirmed)} of ${formatCount(all)}.`,
      `${formatCount(all)} 个危险错误中，${formatCount(confirmed)} 个已经审核人确认。`,
      `危険な誤り ${formatCount(all)} 件のうち ${formatCount(confirmed)} 件を確認済みです。`,
    ),

  limits: text('Limits', '局限', '限界'),
  unscored: (count: number): Text =>
    text(
      `${counted(count, 'answer has no score, and is', 'answers have no score, and are')} left out of the means.`,
      `${formatCount(count)} 个回答没有得分，未计入平均值。`,
      `${formatCount(count)} 件の回答は未採点で、平均に含まれません。`,
    ),
  empty: (count: number): Text =>
    text(
      `${counted(count, 'empty answer is', 'empty answers are')} left out, and not scored 0.`,
      `${formatCount(count)} 个空回答未计入，也未按 0 分计。`,
      `空欄の回答 ${formatCount(count)} 件は、0 点とせず除外しています。`,
    ),
  unresolved: (count: number): Text =>
    text(
      `${counted(count, 'claim is', 'claims are')} unresolved, so scores may still change.`,
      `${formatCount(count)} 个评分点未决，得分仍可能变化。`,
      `未確定の評価項目が ${formatCount(count)} 件あり、スコアは変わる可能性があります。`,
    ),
  notAudited: text(
    'The judges can be wrong, and no audit corrects these scores.',
    '评判可能有误，且这些得分未经抽查校正。',
    '判定は誤ることがあり、このスコアは監査で補正していません。',
  ),
  rubricEdited: text(
    'Reviewers edited the rubrics; the full report lists how.',
    '审核人修改过评分标准，详见完整报告。',
    'レビュアーがルーブリックを編集しています（詳細は完全版レポート）。',
  ),
  inputSkipped: text(
    'Part of the input could not be read, and is left out.',
    '部分输入无法读取，未予计入。',
    '入力の一部は読み取れず、除外しています。',
  ),
  theseAnswers: text(
    'The results are of these answers to these questions. A model may answer otherwise when asked again, or after an update.',
    '结果仅针对这些问题的这些回答。再次提问或模型更新后，回答可能不同。',
    '結果はこの質問へのこの回答についてのものです。再度の質問や更新後には、回答が変わることがあります。',
  ),

  signed: (name: string, date: string): Text =>
    text(`Signed by ${name} on ${date}`, `签署人：${name}　日期：${date}`, `署名：${name}　日付：${date}`),
  toSign: (name: string): Text =>
    text(
      `Name: ${name || BLANK}    Signature: ${BLANK}    Date: ${BLANK}`,
      `姓名：${name || BLANK}　签名：${BLANK}　日期：${BLANK}`,
      `氏名：${name || BLANK}　署名：${BLANK}　日付：${BLANK}`,
    ),
  changedSince: (date: string): Text =>
    text(
      `Not signed: the review has changed since this recommendation was signed on ${date}.`,
      `未签署：该建议于 ${date} 签署后，评审内容已有变动。`,
      `未署名：この提言に ${date} に署名した後、レビューの内容が変わりました。`,
    ),
  fingerprint: (fingerprint: string): Text =>
    text(
      `Fingerprint ${fingerprint}. If Second Opinion shows another for this review, the review has changed since.`,
      `指纹 ${fingerprint}。若 Second Opinion 为本评审显示的指纹与此不同，说明评审此后已有变动。`,
      `フィンガープリント ${fingerprint}。Second Opinion の表示と異なる場合、レビューはその後変更されています。`,
    ),
};

export const briefErrors = coded('brief', {
  rubricOnly: text(
    'The brief is for rubric reviews. Export this review instead.',
    '简报仅适用于评分标准类评审。请改用导出。',
    '要約書はルーブリックのレビュー専用です。代わりに書き出しを使ってください。',
  ),
  nothingToSign: text(
    'Write your recommendation and your name before you sign.',
    '请先填写建议和姓名，再签署。',
    '署名の前に、提言と氏名を記入してください。',
  ),
  changedMeanwhile: text(
    'The review or your words have just changed, so nothing was signed. Read the brief again, and then sign.',
    '评审或您填写的内容刚有变动，因此未签署。请重新阅读简报后再签署。',
    'レビューまたは記入内容が変わったため、署名していません。要約書を読み直してから署名してください。',
  ),
  changed: text(
    'The review has changed since the brief was signed, so the brief is not signed now. Read it in Report, and sign again.',
    '简报签署后评审已有变动，因此当前简报未签署。请在“报告”中阅读后重新签署。',
    '署名後にレビューが変わったため、現在の要約書は未署名です。「報告」で読み直し、もう一度署名してください。',
  ),
  noRecommendation: text(
    'The brief has no recommendation. Write yours in the app, under Report.',
    '简报中没有建议。请在应用的“报告”中填写。',
    '要約書に提言がありません。アプリの「報告」で記入してください。',
  ),
  tooLong: text(
    'The brief may run on to a second page. A shorter recommendation leaves more room.',
    '简报可能超过一页。缩短建议可腾出空间。',
    '要約書が 2 ページ目にかかる可能性があります。提言を短くすると収まりやすくなります。',
  ),
});
