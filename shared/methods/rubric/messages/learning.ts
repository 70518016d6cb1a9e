import { coded, counted, formatCount, type Text, text } from '../../../text';

export const learningNotices = coded('learning', {
  commentsSent: (hosts: string): Text =>
    text(
      `Reviewers’ rulings and comments, with words from other answers, will leave this computer for ${hosts}.`,
      `评审者的裁定和备注以及其他回答中的文字将离开本机，发送至 ${hosts}。`,
      `レビュアーの裁定とコメントが、他の回答の文言とともにこのコンピューターの外（${hosts}）へ送信されます。`,
    ),
  guidanceSent: (hosts: string): Text =>
    text(
      `Your guidance will leave this computer for ${hosts}.`,
      `您的评判指引将离开本机，发送至 ${hosts}。`,
      `判定の指針がこのコンピューターの外（${hosts}）へ送信されます。`,
    ),
  sentLocally: text(
    'Reviewers’ comments or guidance will be sent with the requests. They stay on this computer only if the requests are answered here.',
    '评审者的备注或评判指引将随请求一起发送。只有请求在本机上处理时，它们才不会离开本机。',
    'レビュアーのコメントや指針がリクエストとともに送られます。このコンピューター上で処理する場合に限り、外には出ません。',
  ),
  mayIdentify: (examples: string): Text =>
    text(
      `The comments or the guidance may identify a patient: ${examples}. Change them before you start.`,
      `备注或评判指引中可能含有患者身份信息：${examples}。请在开始前修改。`,
      `コメントまたは指針に患者を特定しうる記述があります：${examples}。開始前に修正してください。`,
    ),
  nothingToLearn: text(
    'There is nothing to learn from yet: no guidance, and no ruling that bears on another answer.',
    '目前没有可学习的内容：没有评判指引，也没有适用于其他回答的裁定。',
    '学習できるものがまだありません。指針も、他の回答に使える裁定もありません。',
  ),
  notSetUp: (judges: string): Text =>
    text(
      `${judges}: not set up on this computer, so no lesson can be given. Add the same models, or choose other judges.`,
      `${judges}：未在本机设置，因此无法学习。请添加相同的模型，或选择其他评判模型。`,
      `${judges}：このコンピューターでは設定されていないため、学習させられません。同じモデルを追加するか、別の判定モデルを選んでください。`,
    ),
  tooLong: (length: number, most: number): Text =>
    text(
      `The guidance has ${formatCount(length)} characters. It goes with every request, so shorten it to ${formatCount(most)}.`,
      `评判指引有 ${formatCount(length)} 个字符。它会随每次请求发送，请缩短至 ${formatCount(most)} 个以内。`,
      `指針が ${formatCount(length)} 文字あります。毎回のリクエストで送られるため、${formatCount(most)} 文字以内にしてください。`,
    ),
  duringRun: text(
    'The run that is under way uses the present guidance. Let it finish or cancel it, then approve the new text.',
    '正在进行的运行使用当前的评判指引。请等待其完成或将其取消，再批准新的文本。',
    '実行中の処理は現在の指針を使っています。完了を待つか中止してから、新しい文を承認してください。',
  ),
  noOverrides: text(
    'No ruling has gone against the judges yet, so there is nothing to draft from. Correct some verdicts in Review, or write the guidance yourself.',
    '还没有推翻评判模型的裁定，无法据此起草。请先在评审中纠正一些结论，或自行撰写评判指引。',
    '判定モデルを覆した裁定がまだないため、下書きを作れません。レビューで判定を訂正するか、指針を自分で書いてください。',
  ),
  noDraft: (judge: string): Text =>
    text(`${judge} gave no draft.`, `${judge} 未能给出草稿。`, `${judge} から下書きを得られませんでした。`),
  noGuidance: (file: string): Text =>
    text(
      `${file} has no guidance. Choose a review in which one was approved.`,
      `${file} 中没有评判指引。请选择已批准过评判指引的评审文件。`,
      `${file} には指針がありません。指針を承認済みのレビューを選んでください。`,
    ),
  rubricOnly: text(
    'Judges can learn only in a rubric review.',
    '只有评分标准类评审中的评判模型才能学习。',
    '判定モデルが学習できるのは、ルーブリックのレビューだけです。',
  ),
});

export const proofMessages = {
  title: text('Did the lessons help?', '学习是否有效？', '学習の効果はあったか'),
  scope: (claims: number): Text =>
    text(
      `${counted(claims, 'verdict')} ${claims === 1 ? 'was' : 'were'} given with your rulings or guidance in the judges’ sight. Only blind audit decisions that were made afterwards can show whether that helped.`,
      `有 ${formatCount(claims)} 项结论是评判模型参考您的裁定或指引后作出的。只有此后作出的盲法抽查裁定才能检验其效果。`,
      `${formatCount(claims)} 件の判定は、裁定または指針を参照して行われました。効果を検証できるのは、その後の盲検監査での裁定だけです。`,
    ),
  untested: text(
    'It is not known whether the lessons helped: there are too few blind decisions that were no lesson. They come from an audit that is finished after the teaching.',
    '尚不清楚学习是否有效：未用于学习的盲法裁定太少。这类裁定来自学习之后完成的抽查。',
    '学習の効果は不明です。学習に使われていない盲検の裁定が足りません。学習の後に監査を完了すると得られます。',
  ),
  nothingToCompare: text(
    'It is not known whether the lessons helped: these judges gave no verdicts without them to compare with.',
    '尚不清楚学习是否有效：这些评判模型没有未经学习的结论可供比较。',
    '学習の効果は不明です。比較できる学習なしの判定が、これらの判定モデルにはありません。',
  ),
  tooFew: (decisions: number, cases: number, needed: number, neededCases: number): Text =>
    text(
      `There are too few blind decisions to tell whether the lessons helped: ${formatCount(decisions)} in ${counted(cases, 'case')}, where it takes at least ${needed} in ${neededCases} cases.`,
      `盲法裁定太少，无法判断学习是否有效：现有 ${formatCount(cases)} 个病例中的 ${formatCount(decisions)} 项，至少需要 ${neededCases} 个病例中的 ${needed} 项。`,
      `盲検の裁定が少なく、学習の効果を判断できません。現在 ${formatCount(cases)} 症例で ${formatCount(decisions)} 件ですが、${neededCases} 症例で ${needed} 件以上が必要です。`,
    ),
  gain: text('The lessons helped.', '学习有效。', '学習の効果がありました。'),
  loss: text('The lessons made the judges worse.', '学习使评判模型变差了。', '学習により判定が悪化しました。'),
  unclear: text(
    'No gain is shown: the change could be chance.',
    '未显示出改善：这一变化可能是偶然的。',
    '改善は示されていません。この変化は偶然の可能性があります。',
  ),
  agreement: (decisions: number, cases: number, before: string, after: string): Text =>
    text(
      `On ${counted(decisions, 'blind decision')} in ${counted(cases, 'case')}, agreement was ${before} without the lessons and ${after} with them.`,
      `在 ${formatCount(cases)} 个病例的 ${formatCount(decisions)} 项盲法裁定上，学习前的一致率为 ${before}，学习后为 ${after}。`,
      `${formatCount(cases)} 症例の盲検の裁定 ${formatCount(decisions)} 件で、一致率は学習なしで ${before}、学習ありで ${after} でした。`,
    ),
  difference: (estimate: string, low: string, high: string): Text =>
    text(
      `The difference is ${estimate} percentage points (95% CI ${low} to ${high}).`,
      `差值为 ${estimate} 个百分点（95% 置信区间 ${low} 至 ${high}）。`,
      `差は ${estimate} ポイントです（95%信頼区間 ${low}〜${high}）。`,
    ),
};
