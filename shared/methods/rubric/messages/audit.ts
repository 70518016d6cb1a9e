import { coded, counted, formatCount, type Text, text } from '../../../text';

export const auditMessages = coded('audit', {
  title: text('Audit', '抽查', '監査'),
  description: text(
    'Check a random sample of answers without seeing the judges, for as long as you have. From it, the app corrects every score for their errors and says how sure it is.',
    '在看不到评判结果的情况下，按您的时间核对一批随机抽取的回答。程序据此校正各项得分，并给出把握程度。',
    '判定を見ずに、無作為に選んだ回答を使える時間だけ確認します。その結果から各スコアの誤りを補正し、確からしさを示します。',
  ),
  drawTitle: text('Draw an audit', '抽取样本', '監査対象の抽出'),
  drawAgain: text('Draw a new audit', '重新抽样', '新しく抽出する'),
  drawAgainHint: text(
    'A new draw replaces this audit. Every decision made so far is kept, and counts for its own claim.',
    '重新抽样会取代本次抽查。已有的裁定全部保留，并计入各自的评分点。',
    '新しく抽出すると、この監査は置き換えられます。これまでの裁定は保持され、その項目については反映されます。',
  ),
  unjudged: (count: number): Text =>
    text(
      `${counted(count, 'answer is', 'answers are')} not judged yet. Finish the run first: new votes call for a new audit.`,
      `还有 ${formatCount(count)} 份回答尚未评判。请先完成运行：有了新的投票就需要重新抽查。`,
      `未判定の回答が ${formatCount(count)} 件あります。先に実行を完了してください。投票が増えると監査をやり直す必要があります。`,
    ),
  margin: (margin: string): Text =>
    text(`Each score known to about ±${margin}`, `各得分精确到约 ±${margin}`, `各スコアの精度は約 ±${margin}`),
  tooWide: (margin: string): Text =>
    text(
      `Too few to say much: about ±${margin}`,
      `数量太少，难下结论：约 ±${margin}`,
      `少なすぎて参考程度です：約 ±${margin}`,
    ),
  exact: text('Each score known exactly', '各得分完全确定', '各スコアが確定します'),
  marginHint: text(
    'The widths are a forecast, on a scale of 0 to 1. They come out narrower if the judges are good, and wider if they are poor.',
    '区间宽度为预估值（得分范围 0 至 1）。评判模型越准，区间越窄；反之越宽。',
    '幅は 0～1 の尺度での予測です。判定が正確なら狭く、不正確なら広くなります。',
  ),
  seed: text('Seed (optional)', '随机种子（可选）', 'シード（任意）'),
  seedHint: text(
    'A number from your protocol, which makes the draw repeatable.',
    '研究方案中规定的数字，可使抽样结果重现。',
    '研究計画で定めた数値を入れると、同じ抽出を再現できます。',
  ),
  draw: text('Draw the sample', '抽取样本', '抽出する'),
  drawnOn: (time: string, share: string, seed: number): Text =>
    text(
      `Drawn ${time} · share ${share} · seed ${seed}`,
      `抽样时间 ${time} · 比例 ${share} · 随机种子 ${seed}`,
      `抽出 ${time} · 割合 ${share} · シード ${seed}`,
    ),
  timedOn: (time: string, seed: number): Text =>
    text(`Drawn ${time} · seed ${seed}`, `抽样时间 ${time} · 随机种子 ${seed}`, `抽出 ${time} · シード ${seed}`),
  states: {
    open: text('Audit under way', '抽查进行中', '監査中'),
    complete: text('Audit complete', '抽查已完成', '監査完了'),
    outdated: text('Audit out of date', '抽查已过时', '監査は失効しました'),
  },
  progress: text('Audit progress', '抽查进度', '監査の進み具合'),
  completeHint: (drawn: number): Text =>
    text(
      `Every drawn claim (${formatCount(drawn)}) is decided. The corrected scores are in Results.`,
      `抽到的 ${formatCount(drawn)} 个评分点已全部裁定，校正得分见“结果”。`,
      `抽出した ${formatCount(drawn)} 件をすべて裁定しました。補正スコアは「結果」にあります。`,
    ),
  start: text('Start the blind audit', '开始盲审抽查', '盲検監査を始める'),
  resume: text('Continue the blind audit', '继续盲审抽查', '盲検監査を続ける'),
  secondReader: text('Be second reader', '作为第二审核人', '第二レビュアーになる'),
  secondReaderHint: (count: number): Text =>
    text(
      `Decide blind the ${counted(count, 'claim')} that colleagues have decided, without seeing their decisions.`,
      `在看不到同事裁定的情况下，盲审他们已裁定的 ${formatCount(count)} 个评分点。`,
      `同僚が裁定済みの ${formatCount(count)} 件を、その裁定を見ずに盲検で裁定します。`,
    ),
  leave: text('Leave blind mode', '退出盲审模式', '盲検を解除'),
  seeResults: text('See the corrected scores', '查看校正得分', '補正スコアを見る'),
  sendToColleague: text('Send it to a colleague', '发给同事', '同僚に送る'),
  blindHint: text(
    'While you audit, votes, reasons, quotes, scores and model names are withheld. You can pause at any time, but a claim that you decide outside blind mode is reported as such.',
    '抽查期间不显示投票、理由、引文、得分和模型名称。可随时暂停，但在盲审模式之外作出的裁定会被如实注明。',
    '監査中は投票、理由、引用、スコア、モデル名を表示しません。いつでも中断できますが、盲検以外で行った裁定はその旨が報告されます。',
  ),
  inPacket: text(
    'This file is a blind packet. Decide its claims in Review, then send the file back.',
    '此文件是盲审任务包。请在评审页面裁定其中的评分点，然后把文件发回。',
    'このファイルは盲検のパケットです。レビュー画面で裁定し、ファイルを返送してください。',
  ),
  goToReview: text('Go to Review', '前往评审', 'レビューへ'),

  working: text('Working out the audit', '正在计算抽查', '監査を計算中'),
  onlyRubrics: text(
    'Only a review of answers against rubrics can be audited.',
    '只有按评分标准评判的评审才能抽查。',
    '監査できるのはルーブリックによるレビューだけです。',
  ),
  nothingJudged: text(
    'There is nothing to audit yet: no answer has a verdict. Run the judges first.',
    '还没有任何评判结果，无法抽查。请先运行评判模型。',
    'まだ判定がないため監査できません。先に判定を実行してください。',
  ),
  runUnderWay: text(
    'The judges are still running, and new votes would put the audit out of date. Wait for the run to end, or cancel it.',
    '评判仍在进行，新的投票会使抽查过时。请等待运行结束或将其取消。',
    '判定の実行中です。新しい投票で監査が失効するため、終了を待つか中止してください。',
  ),
  packetStaysBlind: text(
    'This file is a blind packet: it holds no votes or model names. Use the review that it came from.',
    '此文件是盲审任务包，不含投票和模型名称。请使用生成它的原评审。',
    'このファイルは盲検のパケットで、投票やモデル名を含みません。元のレビューを使ってください。',
  ),
});
