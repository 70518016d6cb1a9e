import { coded, counted, formatCount, type Text, text } from '../../../text';

export const timedMessages = coded('timedAudit', {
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
