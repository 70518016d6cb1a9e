import { coded, counted, formatCount, type Text, text } from '../../../text';

export const scorecardErrors = coded('scorecard', {
  rubricOnly: text(
    'Judges can be tried only on a review of answers against rubrics.',
    '只能在按评分标准评审回答的评审中试用评判模型。',
    '判定モデルを試せるのは、ルーブリックで回答を評価するレビューだけです。',
  ),
  noLabels: text(
    'Nobody has labelled a claim here, so there is nothing to measure judges against. Grade some answers by hand, do a blind audit, or open a file that holds people’s labels.',
    '尚无人标注任何评分点，因此无法衡量评判模型。请先人工评分部分回答、完成一次盲法抽查，或打开含有人工标注的文件。',
    'まだ誰も項目にラベルを付けていないため、判定モデルを測る基準がありません。回答をいくつか手作業で採点するか、ブラインド監査を行うか、人のラベルを含むファイルを開いてください。',
  ),
  onlyInSight: text(
    'Every decision here was made with the votes in sight, which is no fair test of a judge. Do a blind audit first.',
    '这里的裁定都是在看得到投票时作出的，不能公平地检验评判模型。请先完成一次盲法抽查。',
    'ここでの裁定はすべて投票を見ながら行われたため、判定モデルの公平な評価には使えません。先にブラインド監査を行ってください。',
  ),
});

export const scorecardMessages = {
  title: text('Judges’ scorecard', '评判模型成绩单', '判定モデルの成績表'),
  offerTitle: text('Try judges on your labels', '用人工标注试用评判模型', 'ラベルで判定モデルを試す'),
  offer: text(
    'See how well any model agrees with people before you trust it. No score changes, and neither does who judges this review.',
    '在采信之前，先看看各模型与人的一致程度。得分和本评审的评判组都不会改变。',
    '信頼する前に、各モデルが人とどの程度一致するかを確かめます。スコアもこのレビューの判定モデルも変わりません。',
  ),
  open: text('Try judges…', '试用评判模型…', '判定モデルを試す…'),
  handTitle: text('Could an AI model grade as well?', 'AI 模型能评得一样好吗？', 'AI モデルでも同じように採点できるか'),
  handOffer: text(
    'Try models on the claims that people have graded, and see how well they agree. No score changes.',
    '用已人工评分的评分点试用模型，看看其一致程度。得分不会改变。',
    '人が採点した項目でモデルを試し、どの程度一致するかを確かめます。スコアは変わりません。',
  ),
  handOpen: text('Try AI models…', '试用 AI 模型…', 'AI モデルを試す…'),
  show: text('Show the figures', '显示各项指标', '指標を表示'),
  chooseFirst: text(
    'Tick a judge to see what the trial would cost.',
    '勾选评判模型即可查看试用的费用。',
    '判定モデルを選ぶと、試行の費用が表示されます。',
  ),
  whom: text('Judges to try', '要试用的评判模型', '試す判定モデル'),
  size: text('Claims in one request', '每次请求的评分点数', '1 回のリクエストの項目数'),
  alsoSingly: text(
    'Also one claim a request, to compare',
    '另按每次请求一个评分点试用，以便比较',
    '比較のため 1 項目ずつでも試す',
  ),
  alsoSinglyHint: text(
    'It takes many more requests, and shows whether they buy better votes.',
    '请求数会多得多，可借此看出投票是否因此更准确。',
    'リクエスト数は大幅に増えますが、それで投票が良くなるかが分かります。',
  ),
  start: text('Start the trial', '开始试用', '試行を開始'),
  stop: text('Stop the trial', '停止试用', '試行を停止'),
  keepOpen: text(
    'The trial goes on while this review is open. Each vote is saved as it comes.',
    '只要本评审保持打开，试用就会继续。每张投票都会即时保存。',
    'このレビューを開いている間、試行は続きます。投票は届くたびに保存されます。',
  ),
  stopped: text(
    'The trial stopped. Its votes are saved, and trying the same judges again asks only for the rest.',
    '试用已停止。投票已保存；再次试用相同的模型时只会询问剩余部分。',
    '試行は停止しました。投票は保存されており、同じモデルをもう一度試すと残りだけを尋ねます。',
  ),
  noJudges: text(
    'No judge has voted on these claims yet.',
    '尚无评判模型对这些评分点投票。',
    'これらの項目に投票した判定モデルはまだありません。',
  ),

  entrant: (judge: string, size: number | null, ordinal: number | null): Text =>
    text(
      `${judge}${size ? `, ${counted(size, 'claim')} a request` : ''}${ordinal ? `, set-up ${ordinal}` : ''}`,
      `${judge}${size ? `，每次 ${size} 个评分点` : ''}${ordinal ? `，配置 ${ordinal}` : ''}`,
      `${judge}${size ? `（${size} 項目ずつ）` : ''}${ordinal ? `（設定 ${ordinal}）` : ''}`,
    ),
  basis: (claims: number, cases: number, people: number): Text =>
    text(
      `${counted(claims, 'claim')} in ${counted(cases, 'case')}, labelled by ${counted(people, 'person', 'people')}.`,
      `${formatCount(cases)} 个病例中的 ${formatCount(claims)} 个评分点，由 ${people} 人标注。`,
      `${formatCount(cases)} 症例の ${formatCount(claims)} 項目に、${people} 人がラベルを付けています。`,
    ),

  againstMajority: text('Against the people’s majority', '与多数人的意见相比', '人の多数意見との比較'),
  againstLabels: text('Against the labels', '与人工标注相比', 'ラベルとの比較'),
  couldNotJudge: text('Could not judge', '无法评判', '判定不能'),
  couldNotJudgeMeans: text(
    'Claims on which it gave no usable vote. They are in none of its figures, and may be the hard ones.',
    '未给出可用投票的评分点。它们不计入其任何指标，而且可能正是较难的那些。',
    '有効な投票がなかった項目です。どの指標にも含まれず、難しい項目である可能性があります。',
  ),
  leniency: text('Leniency', '宽松度', '甘さ'),
  leniencyMeans: text(
    'Errors in the answer’s favour minus errors against it, for every 100 claims.',
    '每 100 个评分点中，有利于回答的错误数减去不利于回答的错误数。',
    '100 項目あたりの、回答に有利な誤りから不利な誤りを引いた数です。',
  ),

  oneToOne: text('Beside the people', '与人并列比较', '人どうしの一致との比較'),
  oneToOneMeans: text(
    'A majority is easier to agree with than one person, so here everyone is measured against one person at a time.',
    '与多数意见一致比与某一个人一致更容易，因此这里一律逐人比较。',
    '多数意見とは一人の人とよりも一致しやすいため、ここでは全員を一人ずつと比べています。',
  ),
  people: text('The people, with one another', '人与人之间', '人どうし'),
  versusPeople: text('Agreement minus the people’s', '一致率与人之差', '人どうしの一致率との差'),
  versusPeopleMeans: text(
    'In percentage points, on the same claims. An interval wholly below 0 shows a judge that agrees less than a colleague does.',
    '以百分点计，按相同的评分点计算。区间完全低于 0，说明该模型的一致程度不如同事。',
    '同じ項目での差（パーセントポイント）です。区間全体が 0 未満なら、同僚ほどには一致していません。',
  ),

  pairs: text('One against another', '两两比较', 'モデルどうしの比較'),
  pairsMeans: text(
    'The first minus the second, on the claims that both judged. Agreement is in percentage points. Where an interval holds 0, the two cannot be told apart.',
    '前者减去后者，按双方都评判过的评分点计算。一致率以百分点计。区间包含 0 时，两者无法区分。',
    '両方が判定した項目での、前者から後者を引いた差です。一致率はパーセントポイントです。区間が 0 を含む場合、両者は区別できません。',
  ),
  pair: text('Judges', '评判模型', '判定モデル'),
  minus: (first: Text, second: Text): Text =>
    text(`${first.en} − ${second.en}`, `${first.zh} − ${second.zh}`, `${first.ja} − ${second.ja}`),
  ahead: (better: Text, worse: Text, least: string, most: string): Text =>
    text(
      `“${better.en}” agrees with the labels more often than “${worse.en}”, by ${least} to ${most} claims in 100.`,
      `“${better.zh}”与人工标注的一致率高于“${worse.zh}”，每 100 个评分点多 ${least} 至 ${most} 个。`,
      `「${better.ja}」は「${worse.ja}」よりもラベルとよく一致し、その差は 100 項目あたり ${least}～${most} 項目です。`,
    ),
  notApart: (first: Text, second: Text, fewer: string, more: string): Text =>
    text(
      `“${first.en}” cannot be told apart from “${second.en}” in agreement: it may agree with the labels on up to ${fewer} fewer claims in 100, or up to ${more} more.`,
      `“${first.zh}”与“${second.zh}”的一致率无法区分：每 100 个评分点中，前者与标注一致的可能最多少 ${fewer} 个，也可能最多多 ${more} 个。`,
      `「${first.ja}」と「${second.ja}」の一致率は区別できません。前者がラベルと一致する数は、100 項目あたり最大で ${fewer} 項目少ないか、${more} 項目多い可能性があります。`,
    ),

  use: text('Cost and time', '费用与时间', '費用と時間'),
  model: text('Model', '模型', 'モデル'),
  perHundred: text(
    'For every 100 claims that it was asked about.',
    '按每询问 100 个评分点计。',
    '尋ねた 100 項目あたりの値です。',
  ),
  costMeans: text(
    'At today’s price of live requests.',
    '按当前实时请求的价格计。',
    '現在の通常リクエストの価格によります。',
  ),
  wait: text('Seconds', '秒数', '秒数'),
  waitMeans: text(
    'The waits for its replies, added up. Requests that go at once end sooner than this.',
    '等待其回复的时间之和。同时发出多个请求时，实际用时更短。',
    '応答の待ち時間の合計です。同時に送れば実際にはこれより早く終わります。',
  ),

  inSight: (claims: number): Text =>
    text(
      `Left out: ${counted(claims, 'claim')} decided only with the votes in sight. Overrides are where one panel was wrong, so they are no fair test.`,
      `未计入：${formatCount(claims)} 个仅在看得到投票时裁定的评分点。改判之处正是原评判组出错之处，不能作为公平的检验。`,
      `除外：投票を見ながらのみ裁定された ${formatCount(claims)} 項目。判定を覆した箇所は元のパネルが誤った箇所なので、公平な評価になりません。`,
    ),
  withLessons: (votes: number): Text =>
    text(
      `Left out: ${counted(votes, 'vote')} of judges that had been shown your rulings or guidance, which may rest on these very labels. Judges are tried here without them.`,
      `未计入：${formatCount(votes)} 张投票，其评判模型看过您的裁定或指导，而这些内容可能正出自这批标注。此处试用时不提供这些内容。`,
      `除外：裁定や指針を見せた判定モデルの ${formatCount(votes)} 票。それらはこのラベル自体に基づく可能性があるため、ここでは見せずに試します。`,
    ),
  tied: (claims: number): Text =>
    text(
      `The people are evenly divided on ${counted(claims, 'claim')}, counted only under “Beside the people”.`,
      `有 ${formatCount(claims)} 个评分点上各方意见人数相等，仅计入“与人并列比较”。`,
      `${formatCount(claims)} 項目では意見が同数に分かれており、「人どうしの一致との比較」にのみ含めています。`,
    ),
  fromFile: text(
    'Labels from a file are taken as made without these judges’ votes in sight, which the file cannot show.',
    '来自文件的标注视为在未看到这些模型投票的情况下作出，但文件本身无法证明这一点。',
    'ファイルのラベルは、これらのモデルの投票を見ずに付けられたものとして扱います。ファイルからはそれを確認できません。',
  ),
  drawn: (claims: number): Text =>
    text(
      `An audit drew ${formatCount(claims)} of these claims, and may favour those that the panel found hard. The figures are of these claims, not weighted up to the whole review, and may be harsh on the panel’s own judges.`,
      `其中 ${formatCount(claims)} 个评分点由抽查抽取，可能偏向评判组难以判断的那些。这些指标只针对这批评分点，未加权推算至整个评审，对评判组自己的模型可能偏严。`,
      `このうち ${formatCount(claims)} 項目は監査で抽出されたもので、パネルが迷った項目に偏っている可能性があります。指標はこれらの項目についての値で、レビュー全体への重み付けはしておらず、パネル自身のモデルには厳しく出ることがあります。`,
    ),
  notAsked: (name: Text, claims: number): Text =>
    text(
      `“${name.en}” has not been asked about ${counted(claims, 'labelled claim')}, so its figures may not hold for them. Try it to ask for the rest.`,
      `尚未就 ${formatCount(claims)} 个已标注的评分点询问“${name.zh}”，其指标未必适用于这些评分点。试用该模型即可补问。`,
      `「${name.ja}」にはラベル付きの ${formatCount(claims)} 項目をまだ尋ねていないため、指標がそれらに当てはまるとは限りません。試すと残りを尋ねます。`,
    ),
};
