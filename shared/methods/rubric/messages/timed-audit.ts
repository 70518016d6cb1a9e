import { coded, counted, formatCount, joinTexts, type Text, text } from '../../../text';

export const timedMessages = coded('timedAudit', {
  howLong: text('How long do you have?', '您有多少时间？', 'どのくらい時間がありますか'),
  howMuchMore: text('How much more time?', '再增加多少时间？', 'どのくらい追加しますか'),
  duration(minutes: number): Text {
    const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
    const parts = [
      ...(hours > 0 ? [text(counted(hours, 'hour'), `${hours} 小时`, `${hours} 時間`)] : []),
      ...(rest > 0 ? [text(counted(rest, 'minute'), `${rest} 分钟`, `${rest} 分`)] : []),
    ];
    return joinTexts(parts);
  },
  option: (time: Text, answers: number, claims: number): Text =>
    text(
      `${time.en}: about ${counted(answers, 'answer')} and ${counted(claims, 'claim')}`,
      `${time.zh}：约 ${formatCount(answers)} 份回答、${formatCount(claims)} 个评分点`,
      `${time.ja}：回答 約 ${formatCount(answers)} 件、評価項目 約 ${formatCount(claims)} 件`,
    ),
  checkAll: (claims: number, time: Text): Text =>
    text(
      `Check all ${counted(claims, 'claim')}: about ${time.en}`,
      `核对全部 ${formatCount(claims)} 个评分点：约 ${time.zh}`,
      `${formatCount(claims)} 件すべてを確認：約 ${time.ja}`,
    ),
  checkRest: (claims: number, time: Text): Text =>
    text(
      `Check the remaining ${counted(claims, 'claim')}: about ${time.en}`,
      `核对其余 ${formatCount(claims)} 个评分点：约 ${time.zh}`,
      `残りの ${formatCount(claims)} 件を確認：約 ${time.ja}`,
    ),
  tooShort: text(
    'Too short for a score of every model',
    '时间太短，无法给出每个模型的得分',
    '短すぎて全モデルのスコアは出せません',
  ),
  atUsualPace: text(
    'Times are for a usual reading pace, until yours is known.',
    '在测得您的速度之前，时间按一般阅读速度估算。',
    'ご自身のペースが分かるまでは、標準的な速さでの目安です。',
  ),
  atOwnPace: text(
    'Times are at your own pace, without breaks.',
    '时间按您自己的速度估算，不含休息。',
    '時間は、休憩を除いたご自身のペースでの目安です。',
  ),
  allDecided: text(
    'Every claim is decided, so there is nothing to draw.',
    '所有评分点均已裁定，无需抽样。',
    'すべて裁定済みのため、抽出するものはありません。',
  ),
  goFurther: text('Go further', '继续扩大抽查', 'さらに進める'),
  moreTime: text(
    'Add time, or hand the next stretch to a colleague',
    '增加时间，或把下一段交给同事',
    '時間を追加する、または続きを同僚に任せる',
  ),
  addTime: text('Add this time', '增加这段时间', 'この時間を追加'),
  handAs: text('Or for a colleague', '或交给同事', 'または同僚向けに'),
  handOver: text('Save the next stretch', '保存下一段', '続きを保存'),
  withColleague: (answers: number): Text =>
    text(
      `${counted(answers, 'answer is', 'answers are')} with a colleague. Merge the returned file under Team. Until then, no later answer counts.`,
      `有 ${formatCount(answers)} 份回答在同事那里。请在“协作”中合并返回的文件；在此之前，其后的回答暂不计入。`,
      `回答 ${formatCount(answers)} 件は同僚に渡してあります。返送されたファイルを「チーム」で統合してください。それまで後の回答は反映されません。`,
    ),
  takeBack: text('Do them myself', '改由我来做', '自分で行う'),
  timeLeft: (claims: number, time: Text, ownPace: boolean): Text =>
    text(
      `${formatCount(claims)} of the drawn claims ${claims === 1 ? 'is' : 'are'} left for you: about ${time.en} at ${ownPace ? 'your' : 'a usual'} pace.`,
      `您还剩 ${formatCount(claims)} 个抽中的评分点：按${ownPace ? '您的' : '一般'}速度约需 ${time.zh}。`,
      `残りは ${formatCount(claims)} 件で、${ownPace ? 'ご自身の' : '標準的な'}ペースで約 ${time.ja}です。`,
    ),
  knownTo: (margin: string): Text =>
    text(
      `Each score is now known to ±${margin} or better.`,
      `目前各得分精确到 ±${margin} 以内。`,
      `現在、各スコアの精度は ±${margin} 以内です。`,
    ),
  leads: {
    settled: text(
      'One model is clearly ahead on these cases. More work is very unlikely to change which.',
      '在这批病例上已有一个模型明显领先，继续抽查几乎不会改变这一点。',
      'この症例群では 1 つのモデルが明らかに上回っています。続けても首位が変わる見込みはほとんどありません。',
    ),
    open: text(
      'More work could still change which model leads.',
      '继续抽查仍可能改变哪个模型领先。',
      '続けると、首位のモデルが変わる可能性があります。',
    ),
  },
  whenToStop: text(
    'Stop when your time is up or the interval is narrow enough, but never because a score pleases you: that would bias it.',
    '时间用完或区间足够窄时即可停止；切勿因为得分合意而停止，否则会产生偏倚。',
    '時間切れか、区間が十分に狭くなったら止めてかまいません。スコアが好ましいから止めると、偏りが生じます。',
  ),
  restsOn: (answers: number, claims: number): Text =>
    text(
      `The corrected scores rest on the audit's first ${counted(answers, 'answer')}, with ${counted(claims, 'claim')} decided.`,
      `校正得分依据抽查的前 ${formatCount(answers)} 份回答，共裁定 ${formatCount(claims)} 个评分点。`,
      `補正スコアは、監査の最初の回答 ${formatCount(answers)} 件（裁定 ${formatCount(claims)} 件）に基づきます。`,
    ),
  noScoreYet: (answers: number, fewest: number): Text =>
    text(
      `${counted(answers, 'answer')} finished so far. Corrected scores appear from ${fewest} answers for each model.`,
      `目前已完成 ${formatCount(answers)} 份回答。每个模型满 ${fewest} 份后即给出校正得分。`,
      `完了した回答は ${formatCount(answers)} 件です。各モデル ${fewest} 件から補正スコアが表示されます。`,
    ),
  afterGap: (answers: number): Text =>
    text(
      `${counted(answers, 'later answer is', 'later answers are')} decided, and will count once every earlier one is.`,
      `后面另有 ${formatCount(answers)} 份回答已裁定，待之前的回答全部完成后才会计入。`,
      `後の回答 ${formatCount(answers)} 件は裁定済みですが、それより前の回答がすべて終わってから反映されます。`,
    ),
  tooFew: (models: string): Text =>
    text(
      `${models}: too few answers are audited for a corrected score. Go on with the audit.`,
      `${models}：已抽查的回答太少，无法给出校正得分。请继续抽查。`,
      `${models}：監査済みの回答が少なく、補正スコアを出せません。監査を続けてください。`,
    ),
  nothingLeft: text(
    'The audit has no undecided claim left.',
    '抽查中已没有尚未裁定的评分点。',
    '監査に未裁定の項目は残っていません。',
  ),
  allDrawn: text(
    'Everything is drawn already, so there is no further stretch. Send the audit itself.',
    '全部内容都已抽出，没有后续部分。请直接发送本次抽查。',
    'すべて抽出済みのため、続きはありません。監査そのものを送ってください。',
  ),
  nextNeedsMinutes: text(
    'Give --minutes together with --next.',
    '使用 --next 时请同时给出 --minutes。',
    '--next には --minutes も指定してください。',
  ),
});
