import { coded, counted, formatCount, type Text, text } from '../../../text';

export const statisticsMessages = coded('statistics', {
  outdated: text(
    'Claims or the judges’ votes have changed since the audit was drawn, so there is no corrected score. Draw a new audit; your decisions are kept.',
    '抽样之后评分点或投票已变动，因此没有校正得分。请重新抽查，已有的人工裁定会保留。',
    '監査の抽出後に評価項目または票が変わったため、補正スコアはありません。監査を抽出し直してください。裁定は保持されます。',
  ),
  progress: (decided: number, drawn: number): Text =>
    text(
      `${formatCount(decided)} of the audit's ${counted(drawn, 'claim')} decided. The corrected score appears once all are.`,
      `抽查的 ${formatCount(drawn)} 个评分点中已裁定 ${formatCount(decided)} 个。全部裁定后显示校正得分。`,
      `監査対象 ${formatCount(drawn)} 件のうち ${formatCount(decided)} 件を裁定済みです。すべて裁定すると補正スコアが表示されます。`,
    ),
  conflicts: (count: number): Text =>
    text(
      `Reviewers disagree on ${counted(count, 'audited claim')}. Settle the disagreements in Review.`,
      `审核人在 ${count} 个抽查评分点上意见不一致，请在评审页面中仲裁。`,
      `監査対象の ${count} 件でレビュアーの意見が分かれています。レビュー画面で最終判断してください。`,
    ),
  reopened: (count: number): Text =>
    text(
      `${counted(count, 'claim')} decided before the draw no longer ${count === 1 ? 'has' : 'have'} a decision. Continue the audit to decide again.`,
      `抽样前已裁定的 ${count} 个评分点现在没有裁定。请继续抽查并重新裁定。`,
      `抽出前に裁定済みだった ${count} 件の裁定がなくなっています。監査を続けて裁定し直してください。`,
    ),
  sighted: (count: number): Text =>
    text(
      `${counted(count, 'audited claim')} ${count === 1 ? 'was' : 'were'} decided with the votes in sight. Seeing them pulls a reviewer towards the judges, so the correction may be too small.`,
      `有 ${count} 个抽查评分点是在能看到投票时裁定的。看到投票会使审核人偏向评判模型，校正幅度可能偏小。`,
      `監査対象の ${count} 件は投票が見える状態で裁定されました。判定モデルに引きずられ、補正が小さすぎる可能性があります。`,
    ),
  notDrawn: (models: string): Text =>
    text(
      `${models}: judged after the audit was drawn. Draw a new audit for a corrected score.`,
      `${models}：在抽样之后才评判。请重新抽查以得到校正得分。`,
      `${models}：監査の抽出後に判定されました。補正スコアを得るには監査を抽出し直してください。`,
    ),
  tooFew: (models: string): Text =>
    text(
      `${models}: the audit drew no claim that counts. Draw a larger share.`,
      `${models}：没有抽到任何计分的评分点，请加大抽查比例。`,
      `${models}：得点に関わる評価項目が抽出されませんでした。割合を増やしてください。`,
    ),
  smallSample: (models: string): Text =>
    text(
      `${models}: few claims were drawn, so the interval is only a rough guide. Draw a larger share to firm it up.`,
      `${models}：抽到的评分点很少，区间仅供粗略参考。加大抽查比例可使其更可靠。`,
      `${models}：抽出された評価項目が少なく、区間は目安にとどまります。割合を増やすと確かになります。`,
    ),
  floor: (models: string): Text =>
    text(
      `${models}: more than a tenth of the answers score 0, or would once corrected. The correction does not allow for that floor, so it may be off.`,
      `${models}：超过十分之一的回答得 0 分，或校正后会降至 0 分。校正未考虑这一下限，可能有偏差。`,
      `${models}：回答の 1 割超が 0 点か、補正すると 0 点になります。補正はこの下限を考慮しないため、ずれる可能性があります。`,
    ),
  deductions: text(
    'Deductions for irrelevant content are in the scores but were not audited, so the interval does not cover their errors.',
    '无关内容的扣分已计入得分，但未经抽查，区间不涵盖其误差。',
    '無関係な内容の減点はスコアに含まれますが監査の対象外で、区間はその誤りを含みません。',
  ),
  weakJudges: (judges: string, threshold: number): Text =>
    text(
      `${judges}: macro-F1 against the reviewer is below ${threshold}. Don't rely on these votes unchecked.`,
      `${judges}：与审核人相比的宏平均 F1 低于 ${threshold}，其投票未经核对不宜采信。`,
      `${judges}：レビュアーに対するマクロ F1 が ${threshold} 未満です。確認せずに投票を信頼しないでください。`,
    ),

  scoresTitle: text('How far can the scores be trusted?', '得分有多可信？', 'スコアはどこまで信頼できるか'),
  model: text('Model', '模型', 'モデル'),
  judgesScore: text("Judges' score", '评判模型得分', '判定モデルのスコア'),
  judgesScoreMeans: text(
    "What the judges' verdicts add up to, with nobody checking them.",
    '仅由评判结果得出，未经人工核对。',
    '人の確認なしに、判定だけから求めたスコアです。',
  ),
  decidedScore: text('With decisions', '含人工裁定', '裁定を反映'),
  decidedScoreMeans: text(
    "The same, with reviewers' decisions in place of the verdicts that they checked; errors in the rest remain.",
    '已核对的评分点以人工裁定为准，其余部分的错误仍然存在。',
    '確認済みの項目を裁定に置き換えたスコアで、残りの誤りはそのままです。',
  ),
  correctedScore: text('Audit-corrected', '抽查校正得分', '監査で補正'),
  correctedScoreMeans: text(
    'The score to expect if a reviewer decided every claim, estimated from the random audit, with its 95% interval.',
    '根据随机抽查估计的、审核人裁定全部评分点时的得分，附 95% 区间。',
    'すべての項目を裁定した場合のスコアを無作為監査から推定したもので、95% 区間を添えています。',
  ),
  to: text(' to ', ' 至 ', ' ～ '),
  withheld: {
    'no-audit': text('No audit yet', '尚未抽查', '監査は未実施'),
    open: text('Audit unfinished', '抽查未完成', '監査は未完了'),
    outdated: text('Audit out of date', '抽查已过时', '監査は失効'),
    'not-drawn': text('Not in the audit', '未纳入抽查', '監査の対象外'),
    'too-few': text('Too few claims drawn', '抽到的评分点太少', '抽出数が不足'),
  },
  goToAudit: text('Go to the audit', '前往抽查', '監査へ'),

  differencesTitle: text('Can the models be told apart?', '模型之间有差别吗？', 'モデル間に差はあるか'),
  differencesMean: text(
    'Would the ranking hold on other cases like these? Two models are not distinguishable when the 95% interval of their difference includes 0.',
    '换一批类似的病例，排名还成立吗？若差值的 95% 区间包含 0，则两个模型无法区分。',
    '同様の別の症例でも順位は保たれるでしょうか。差の 95% 区間が 0 を含むとき、2 つのモデルは区別できません。',
  ),
  overCases: text('On other cases', '换用其他病例', '別の症例では'),
  overCasesMeans: text(
    'Where the score with decisions would probably fall on other cases like these: a separate question from whether the judges are right.',
    '换一批类似病例时，含人工裁定的得分大概所在的范围；这与评判模型是否正确是两个问题。',
    '同様の別の症例で裁定反映スコアが入りそうな範囲で、判定が正しいかどうかとは別の問題です。',
  ),
  pair: text('Models', '模型', 'モデル'),
  versus: (first: string, second: string): Text =>
    text(`${first} against ${second}`, `${first} 对比 ${second}`, `${first} 対 ${second}`),
  difference: text('Difference', '差值', '差'),
  correctedDifference: text('Corrected, on these cases', '校正后（本批病例）', '補正後（この症例で）'),
  correctedDifferenceMeans: text(
    "The difference between the audit-corrected scores: it allows for the judges' errors, but not for other cases.",
    '两个抽查校正得分之差：考虑了评判模型的错误，但未考虑换用其他病例。',
    '補正スコアどうしの差で、判定の誤りは考慮しますが、症例の違いは考慮しません。',
  ),
  reading: text('Reading', '结论', '解釈'),
  ahead: (model: string): Text => text(`${model} is ahead`, `${model} 领先`, `${model} が上回る`),
  aheadForNow: (model: string): Text =>
    text(
      `${model} is ahead for now, but what is unresolved could change that`,
      `${model} 暂时领先，但未决的部分可能改变结果`,
      `現時点では ${model} が上回るが、未確定の部分しだいで変わりうる`,
    ),
  aheadUnconfirmed: (model: string): Text =>
    text(
      `${model} is ahead, but the audit does not confirm it`,
      `${model} 领先，但未获抽查证实`,
      `${model} が上回るが、監査では未確認`,
    ),
  notDistinguishable: text('Not distinguishable', '无法区分', '区別できない'),
  tooFewCases: text('Too few shared cases', '共同病例太少', '共通の症例が不足'),

  judgesTitle: text('How good are the judges?', '评判模型表现如何？', '判定モデルの精度'),
  judgesNeedAudit: text(
    'Finish an audit to measure each judge against the reviewer. Claims that a reviewer picks herself are no fair test.',
    '完成一次抽查后即可将各评判模型与审核人对比。审核人自行挑选的评分点不是公平的样本。',
    '監査を終えると各判定モデルをレビュアーと比較できます。自分で選んだ項目では公平な評価になりません。',
  ),
  judge: text('Judge', '评判模型', '判定モデル'),
  panel: text('Panel verdict', '评判组结果', 'パネルの判定'),
  agreementMeans: text(
    'How often the judge says what the reviewer says, estimated for all claims from the audit.',
    '评判模型与审核人意见相同的比例，由抽查推算至全部评分点。',
    '判定モデルとレビュアーが一致する割合を、監査から全項目について推定したものです。',
  ),
  kappaMeans: text(
    'Agreement beyond chance: 0 is no better than guessing, and 1 is perfect.',
    '排除偶然因素后的一致程度：0 相当于随机，1 为完全一致。',
    '偶然を除いた一致度で、0 は偶然と同程度、1 は完全な一致です。',
  ),
  macroF1: text('Macro-F1', '宏平均 F1', 'マクロ F1'),
  macroF1Means: (threshold: number): Text =>
    text(
      `How well the judge finds both Met and Not met, from 0 to 1; it should reach ${threshold}.`,
      `评判模型同时识别“满足”和“未满足”的能力，0 至 1，应达到 ${threshold}。`,
      `該当と非該当の両方を見分ける力を 0～1 で表し、${threshold} 以上が目安です。`,
    ),
  below: (threshold: number): Text => text(`Below ${threshold}`, `低于 ${threshold}`, `${threshold} 未満`),
  lean: text('Leans', '倾向', '傾向'),
  leanMeans: text(
    "A lenient judge errs in the answer's favour more often than against it, by more than chance; a strict one does the opposite.",
    '“偏宽”指有利于回答的错误明显多于不利的错误，“偏严”则相反。',
    '「甘い」は回答に有利な誤りが偶然を超えて多いこと、「厳しい」はその逆です。',
  ),
  leans: {
    lenient: text('Lenient', '偏宽', '甘い'),
    strict: text('Strict', '偏严', '厳しい'),
    neither: text('No clear lean', '无明显倾向', '明確な偏りなし'),
  },
  byLevel: text(
    'Confusion matrices, by judge and level',
    '各评判模型、各等级的混淆矩阵',
    '判定モデル別・レベル別の混同行列',
  ),
  confusionMeans: text(
    'The four counts are estimates for all claims, weighted up from the audit.',
    '四个计数是由抽查加权推算的全部评分点的估计值。',
    '4 つの件数は、監査から重み付けして求めた全項目の推定値です。',
  ),
  level: text('Level', '等级', 'レベル'),
  allLevels: text('All', '全部', 'すべて'),
  confusion: {
    truePositive: text('Both Met', '均为满足', '両者とも該当'),
    falsePositive: text('Only the judge Met', '仅评判模型认为满足', '判定モデルのみ該当'),
    falseNegative: text('Only the reviewer Met', '仅审核人认为满足', 'レビュアーのみ該当'),
    trueNegative: text('Both Not met', '均为未满足', '両者とも非該当'),
  },

  betweenJudgesTitle: text('Do the judges agree with each other?', '评判模型之间一致吗？', '判定モデルどうしの一致'),
  betweenJudgesMeans: text(
    'Counted over every claim on which both voted. Judges can agree and still be wrong together.',
    '按双方都投过票的全部评分点计算。评判模型可能意见一致却同时出错。',
    '両者が投票した全項目で数えています。一致していても、そろって誤っていることがあります。',
  ),
  judgePair: text('Judges', '评判模型', '判定モデル'),
  metRates: (rates: string): Text =>
    text(`Share of votes that are Met: ${rates}.`, `投“满足”的比例：${rates}。`, `該当と投票した割合：${rates}。`),
  hardClaimsTitle: text('Claims that may need rewording', '可能需要改写的评分点', '見直しが必要かもしれない評価項目'),
  hardClaimsMean: text(
    'Where judges split or are overruled on answer after answer, the wording is often at fault. Open a claim to edit or retire it; only its own votes are asked again.',
    '若评判模型在多个回答上反复分歧或被推翻，问题往往出在措辞。打开评分点即可修改或停用，只会重新询问该评分点。',
    '複数の回答で判定が割れたり覆されたりする場合、文言に原因があることが多いです。項目を開いて編集または廃止でき、その項目だけが再判定されます。',
  ),
  case: text('Case', '病例', '症例'),
  claim: text('Claim', '评分点', '評価項目'),
  split: text('Judges split', '投票分歧', '判定が割れた'),
  overruled: text('Overruled', '被推翻', '覆された'),
  ofAnswers: (count: number, answers: number): Text =>
    text(`${count} of ${answers}`, `${count} / ${answers}`, `${count} / ${answers}`),
  showAll: (count: number): Text => text(`Show all ${count}`, `显示全部 ${count} 个`, `${count} 件すべてを表示`),

  methodsTitle: text('Methods paragraph', '方法学段落', '方法の記載例'),
  methodsMeans: text(
    'A draft for a paper, in English, from what this review records. Add who the reviewers were.',
    '根据本评审的记录生成的英文论文草稿。请补充审核人的背景。',
    'このレビューの記録から作成した論文用の英文の下書きです。レビュアーの属性を追記してください。',
  ),
  copy: text('Copy', '复制', 'コピー'),
  copied: text('Copied', '已复制', 'コピーしました'),
});
