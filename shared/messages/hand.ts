import { coded, counted, formatCount, type Text, text } from '../text';

export const handErrors = coded('hand', {
  notForMethod: text(
    'Only a review with rubrics can be graded by hand.',
    '只有带评分标准的评审才能人工评分。',
    '手作業で採点できるのは、ルーブリックのあるレビューだけです。',
  ),
  alreadyVoted: text(
    'Models have already voted in this review. To grade without them, make a new review from a file without their votes.',
    '模型已在此评审中投票。如需不用模型评分，请用不含这些投票的文件新建评审。',
    'このレビューではすでにモデルが投票しています。モデルなしで採点するには、投票を含まないファイルから新しいレビューを作成してください。',
  ),
  noModels: text(
    'This review is graded by hand, so its text is sent to no model. To change that, open it in the app and choose “Use AI models instead”.',
    '此评审采用人工评分，文字不会发送给任何模型。如需更改，请在应用中打开并选择“改用 AI 模型”。',
    'このレビューは手作業で採点するため、テキストはどのモデルにも送信されません。変更するには、アプリで開いて「AI モデルを使う」を選んでください。',
  ),
  withheld: text(
    'This is hidden while reviewers grade by hand. To see it, open the review in the app and choose “Show the results” under Grade.',
    '人工评分期间不显示此内容。如需查看，请在应用中打开评审，并在“评分”中选择“显示结果”。',
    '手作業での採点中は表示されません。表示するには、アプリでレビューを開き、「採点」で「結果を表示」を選んでください。',
  ),
  notByHand: text(
    'This review is not graded by hand. Choose “Grade by hand” first.',
    '此评审未采用人工评分。请先选择“人工评分”。',
    'このレビューは手作業の採点ではありません。先に「手作業で採点」を選んでください。',
  ),
  notInPacket: text(
    'This is a blind packet. Send it back, and do this in the review that it came from.',
    '这是盲审任务包。请将其发回，并在原评审中进行此操作。',
    'これは盲検用のパケットです。返送して、元のレビューで操作してください。',
  ),
  notBlind: text(
    'Go back to blind review first, and then settle the disagreements.',
    '请先回到盲审，再仲裁分歧。',
    '先に盲検に戻ってから、不一致を裁定してください。',
  ),
});

export const handMessages = {
  offerTitle: text('No model at all', '完全不用模型', 'モデルを使わない'),
  offerHint: text(
    'You and your colleagues decide every claim, blind to model names and to each other. No text is sent anywhere.',
    '由您和同事裁定每个评分点，看不到模型名称和彼此的裁定。文字不会发送到任何地方。',
    'モデル名と互いの裁定を伏せたまま、ご自身と同僚ですべての評価項目を裁定します。テキストはどこにも送信されません。',
  ),
  offer: text('Grade by hand', '人工评分', '手作業で採点'),
  resumeTitle: text("The reviewers' majority", '审核人的多数意见', 'レビュアーの多数決'),
  resumeHint: text(
    "This review was graded by hand. Going back lets the majority decide again. Models' votes are kept, but do not count.",
    '此评审曾采用人工评分。恢复后将重新由多数决定。模型的投票会保留，但不计入。',
    'このレビューは手作業で採点されていました。戻すと再び多数決で決まります。モデルの投票は残りますが、採用されません。',
  ),
  resume: text('Go back to grading by hand', '恢复人工评分', '手作業の採点に戻す'),
  step: text('Grade', '评分', '採点'),
  title: text('Grading by hand', '人工评分', '手作業での採点'),
  description: text(
    'Reviewers decide every claim, and no text is sent to any model unless you try one.',
    '每个评分点都由审核人裁定，除非您试用模型，否则文字不会发送给任何模型。',
    'すべての評価項目をレビュアーが裁定します。モデルを試す場合を除き、テキストはどのモデルにも送信されません。',
  ),
  useModels: text('Use AI models instead', '改用 AI 模型', 'AI モデルを使う'),
  blindnessEnds: text(
    "Model names and everyone's decisions become visible.",
    '模型名称和所有人的裁定将会显示。',
    'モデル名と全員の裁定が表示されます。',
  ),
  useModelsHint: text(
    'Every decision is kept, and nothing is sent until you start a run.',
    '所有裁定都会保留，开始运行之前不会发送任何内容。',
    '裁定はすべて残り、実行を始めるまで何も送信されません。',
  ),
  majorityEnds: (claims: number): Text =>
    text(
      `Reviewers differ on ${counted(claims, 'claim')}. Those that a majority decided will be unresolved until someone settles them, so scores may change. “Go back to grading by hand” on the Judge screen undoes this.`,
      `审核人在 ${formatCount(claims)} 个评分点上有分歧。其中由多数决定的将变为未决，直到有人解决分歧，得分可能因此改变。可用“恢复人工评分”撤销。`,
      `${formatCount(claims)} 項目でレビュアーの意見が分かれています。多数決で決まったものは、不一致が解消されるまで未確定となり、スコアが変わることがあります。「手作業の採点に戻す」で元に戻せます。`,
    ),

  gradeTitle: text('1. Each reviewer grades alone', '1. 各审核人独立评分', '1. 各レビュアーが独立に採点'),
  gradeHint: text(
    'Take turns at this computer, or send colleagues a packet or an Excel sheet.',
    '可在这台电脑上轮流进行，也可向同事发送任务包或 Excel 表。',
    'このコンピューターで交代で行うか、同僚にパケットまたは Excel シートを送ります。',
  ),
  reviewers: text('Reviewers', '审核人', 'レビュアー'),
  reviewer: text('Reviewer', '审核人', 'レビュアー'),
  graded: text('Claims graded', '已评分的评分点', '採点済みの項目'),
  goOn: text('Go on', '继续', '続ける'),
  goOnAs: (name: string): Text => text(`Go on as ${name}`, `以 ${name} 的身份继续`, `${name} として続ける`),
  name: text('Name of the reviewer who starts', '开始评分的审核人姓名', '採点を始めるレビュアーの名前'),
  start: text('Start grading', '开始评分', '採点を始める'),
  exchange: text('Send or merge files', '发送或合并文件', 'ファイルの送信と統合'),

  settleTitle: text('2. Settle disagreements', '2. 仲裁分歧', '2. 不一致の裁定'),
  rule: text('When reviewers differ', '审核人意见不一时', 'レビュアーの意見が分かれたとき'),
  rules: {
    consensus: text('Consensus', '一致同意', '全員一致'),
    majority: text('Majority', '多数决定', '多数決'),
  },
  ruleHints: {
    consensus: text(
      'An adjudicator settles every disagreement.',
      '每个分歧都由仲裁人裁定。',
      'すべての不一致を最終判断者が裁定します。',
    ),
    majority: text(
      'More than half decide. An adjudicator settles ties.',
      '过半数即可决定，平票由仲裁人裁定。',
      '過半数で決まります。同数の場合は最終判断者が裁定します。',
    ),
  },
  disputes: (disputed: number, open: number): Text =>
    disputed === 0
      ? text('No disagreements so far.', '目前没有分歧。', '今のところ不一致はありません。')
      : text(
          `Reviewers differ on ${counted(disputed, 'claim')}. Left to settle: ${formatCount(open)}.`,
          `审核人在 ${formatCount(disputed)} 个评分点上意见不一，待仲裁 ${formatCount(open)} 个。`,
          `${formatCount(disputed)} 件で意見が分かれています。未裁定は ${formatCount(open)} 件です。`,
        ),
  adjudicator: text('Name of the adjudicator', '仲裁人姓名', '最終判断者の名前'),
  settleBlind: text('Settle blind', '盲态仲裁', '盲検で裁定'),
  settleEarly: text(
    "You will see the others' decisions on these claims. Finish your own grading first, so that it stays independent.",
    '您将看到其他人对这些评分点的裁定。请先完成自己的评分，以保持独立。',
    'これらの項目では他の人の裁定が表示されます。独立性を保つため、先にご自身の採点を終えてください。',
  ),

  resultsTitle: text('3. Read the results', '3. 查看结果', '3. 結果を見る'),
  hidden: text(
    "Model names, scores and other reviewers' decisions are hidden until you show the results.",
    '在显示结果之前，模型名称、得分和其他审核人的裁定均不显示。',
    '結果を表示するまで、モデル名、スコア、他のレビュアーの裁定は表示されません。',
  ),
  shown: text(
    "Model names and everyone's decisions are in sight. They are hidden again when a reviewer goes on from here.",
    '模型名称和所有人的裁定目前可见。审核人从此处继续时，会再次隐藏。',
    'モデル名と全員の裁定が表示されています。ここから採点を続けると、再び非表示になります。',
  ),
  showResults: text('Show the results', '显示结果', '結果を表示'),
  unfinished: (ungraded: number, conflicts: number): Text =>
    text(
      `Claims that nobody has graded: ${formatCount(ungraded)}. Disagreements left: ${formatCount(conflicts)}. Whoever sees the results now is no longer blind for those.`,
      `尚无人评分的评分点：${formatCount(ungraded)} 个。待仲裁的分歧：${formatCount(conflicts)} 个。现在看到结果的人，对这些评分点将不再是盲态。`,
      `誰も採点していない項目：${formatCount(ungraded)} 件。未裁定の不一致：${formatCount(conflicts)} 件。今結果を見た人は、これらについて盲検ではなくなります。`,
    ),

  hiddenTitle: text('Hidden while reviewers grade', '评分期间不显示', '採点中は非表示です'),
  backToGrading: text('Back to the grading steps', '返回评分步骤', '採点の手順に戻る'),
  blindHint: text(
    "You are grading blind: model names, scores and others' decisions are withheld.",
    '盲态评分中：不显示模型名称、得分和他人的裁定。',
    '盲検で採点中です。モデル名、スコア、他の人の裁定は表示されません。',
  ),
  settlingHint: text(
    "You are settling blind: you see the reviewers' decisions, but nothing else that could sway you.",
    '盲态仲裁中：可看到审核人的裁定，其他可能影响您的信息均不显示。',
    '盲検で裁定中です。レビュアーの裁定以外、判断に影響しうる情報は表示されません。',
  ),
  notGraded: text('Not graded', '未评分', '未採点'),
  disputesHint: text(
    'Claims that nobody has graded, or on which reviewers differ',
    '尚无人评分或审核人意见不一的评分点',
    '誰も採点していない項目、またはレビュアーの意見が分かれた項目',
  ),
  packetHint: text(
    "The file holds no scores, model names or other people's decisions.",
    '文件中不含得分、模型名称和他人的裁定。',
    'ファイルにスコア、モデル名、他の人の裁定を含めません。',
  ),
  nothingGraded: text('Nothing has been graded yet', '尚未评分', 'まだ採点されていません'),
};
