import { counted, formatCount, type Text, text } from '../text';

export const reviewScreenMessages = {
  queuesTitle: text('Queues', '队列', 'キュー'),
  left: text('Left', '剩余', '残り'),
  queues: {
    unresolved: text('Unresolved', '未决', '未確定'),
    split: text('Split votes', '投票分歧', '票が割れた項目'),
    harm: text('Dangerous', '危险错误', '危険な誤り'),
    suspected: text('Against the guideline', '与指南不符', 'ガイドラインと相違'),
    dangerous: text('Major faults', '重大缺陷', '重大な欠陥'),
    unquoted: text('Quote not found', '引文未找到', '引用が見つからない'),
    flagged: text('Flagged', '已标记', 'フラグ付き'),
    conflict: text('Disagreements', '审核人分歧', 'レビュアー間の不一致'),
    stale: text('Out of date', '已过时', '要再確認'),
    audit: text('Audit', '抽查', '監査'),
    all: text('All', '全部', 'すべて'),
  },
  queueHints: {
    unresolved: text('The judges reached no verdict', '评判模型未得出结果', '判定モデルが結論を出せなかった項目'),
    split: text('The judges disagreed', '评判模型意见不一', '判定モデルの意見が分かれた項目'),
    unquoted: text(
      'Met, but the quote is not in the answer',
      '判为满足，但回答中没有所引文字',
      '該当と判定されたが、引用が回答にない項目',
    ),
    flagged: text('Flagged by a reviewer', '审核人标记的评分点', 'レビュアーがフラグを付けた項目'),
    conflict: text('Reviewers decided differently', '审核人的裁定不一致', 'レビュアーの裁定が異なる項目'),
    stale: text(
      'Decided before the claim or the answer was edited',
      '裁定之后评分点或回答被修改',
      '裁定の後に評価項目または回答が変更された項目',
    ),
    audit: text('The random sample that corrects the scores', '用于校正得分的随机样本', 'スコアの補正に使う無作為標本'),
    all: text('Every claim of every answer', '所有回答的所有评分点', 'すべての回答のすべての評価項目'),
  },
  leftOf: (open: number, total: number): Text =>
    text(
      `${formatCount(open)} left of ${formatCount(total)}`,
      `共 ${formatCount(total)} 项，剩余 ${formatCount(open)} 项`,
      `${formatCount(total)} 件中、残り ${formatCount(open)} 件`,
    ),
  answerOf: (place: number, total: number): Text =>
    place > 0
      ? text(
          `Answer ${place} of ${formatCount(total)}`,
          `回答 ${place} / ${formatCount(total)}`,
          `回答 ${place} / ${formatCount(total)}`,
        )
      : text(counted(total, 'answer'), `${formatCount(total)} 个回答`, `回答 ${formatCount(total)} 件`),
  ownChanges: text('My changes', '我的改判与备注', '自分の変更'),
  noLongerCounts: text('No longer counts', '不再计入', '不採用'),
  ownChangesHint: text(
    'The verdicts that you overrode, and your comments',
    '您改判的评判结果和您写的备注',
    'あなたが変更した判定とコメント',
  ),
  search: text('Search', '搜索', '検索'),
  searchOwnChanges: text('Search my overrides and comments', '搜索我的改判与备注', '自分の変更とコメントを検索'),
  changesFound: (count: number, most: number): Text =>
    count > most
      ? text(
          `The first ${most} of ${formatCount(count)}`,
          `共 ${formatCount(count)} 项，显示前 ${most} 项`,
          `${formatCount(count)} 件中、最初の ${most} 件`,
        )
      : text(`${count} found`, `找到 ${count} 项`, `${count} 件`),
  noOwnChanges: text(
    'You have not overridden a verdict or written a comment yet',
    '您还没有改判或写过备注',
    '判定の変更やコメントはまだありません',
  ),
  noChangeFound: text(
    'None of your overrides and comments has these words',
    '您的改判与备注中没有这些词',
    'この語句を含む変更やコメントはありません',
  ),
  emptyQueue: text('Nothing in this queue', '此队列为空', 'このキューは空です'),
  emptyQueueHint: text('Choose another queue to go on.', '请选择其他队列继续。', '別のキューを選んで続けてください。'),
  nothingJudged: text(
    'Claims appear here as soon as the judges have voted on them.',
    '评判模型投票后，评分点会立即出现在这里。',
    '判定モデルが投票すると、評価項目がここに表示されます。',
  ),
  goToJudge: text('Go to Judge', '前往评判', '判定画面へ'),
  queueFinished: text('Nothing more waits here', '此处已全部处理', 'ここは完了しました'),
  goOnWith: (queue: Text): Text => text(`Next: ${queue.en}`, `下一个：${queue.zh}`, `次へ：${queue.ja}`),
  finishAudit: text('Back to the audit', '返回抽查', '監査に戻る'),
  returnPacket: text(
    'Return your work with “Send a copy”, above.',
    '请用上方的“发送副本”发回您的裁定。',
    '上の「コピーを送る」で返送してください。',
  ),
  ownCopyOpened: (path: string): Text =>
    text(
      `You have worked on this packet before, so your own copy was opened, with your decisions: ${path}`,
      `您之前已处理过此任务包，因此打开了含有您裁定的副本：${path}`,
      `このパケットは作業済みのため、あなたの裁定が入ったコピーを開きました：${path}`,
    ),
  seeResults: text('See the results', '查看结果', '結果を見る'),
  blindHint: text(
    'You are reviewing blind: votes, scores and model names are withheld.',
    '盲审中：不显示投票、得分和模型名称。',
    '盲検中です。投票、スコア、モデル名は表示されません。',
  ),

  questionAndAnswer: text('Question and answer', '问题与回答', '質問と回答'),
  caseOf: (position: number, cases: number): Text =>
    text(
      `Case ${position} of ${formatCount(cases)}`,
      `病例 ${position} / ${formatCount(cases)}`,
      `症例 ${position} / ${formatCount(cases)}`,
    ),
  caseNumber: (position: number): Text => text(`Case ${position}`, `病例 ${position}`, `症例 ${position}`),
  caseAmong: (position: number, place: number, cases: number): Text => {
    const [at, all] = [formatCount(place), formatCount(cases)];
    return text(
      `Case ${position} (${at} of ${all})`,
      `病例 ${position}（${at} / ${all}）`,
      `症例 ${position}（${at} / ${all}）`,
    );
  },
  answerBy: text('Answer by', '作答模型', '回答したモデル'),
  previousAnswer: text('Previous answer', '上一个回答', '前の回答'),
  nextAnswer: text('Next answer', '下一个回答', '次の回答'),
  scoreHidden: text('Score withheld', '得分已隐藏', 'スコア非表示'),
  scoreHint: text(
    "The judges' score, then the score with decisions",
    '评判模型的得分，以及计入裁定后的得分',
    '判定モデルによるスコアと、裁定を反映したスコア',
  ),

  claims: text('Claims', '评分点', '評価項目'),
  noClaims: text(
    'This answer has nothing to decide',
    '此回答没有需要裁定的内容',
    'この回答には裁定する項目がありません',
  ),
  otherClaims: (count: number): Text =>
    text(
      `${counted(count, 'other claim')} of this answer`,
      `此回答的其他 ${count} 个评分点`,
      `この回答のその他の評価項目（${count} 件）`,
    ),
  judgesVotes: text("Judges' votes", '评判模型的投票', '判定モデルの投票'),
  noVote: text('No vote', '未投票', '投票なし'),
  noVotesYet: text(
    'No judge has voted on this yet. Decide it yourself, or start a run.',
    '尚无评判模型对此投票。您可以自行裁定，或开始运行。',
    'まだ投票がありません。ご自身で裁定するか、判定を実行してください。',
  ),
  showQuote: (judge: string): Text =>
    text(`Mark only what ${judge} quoted`, `只标出 ${judge} 的引文`, `${judge} の引用だけを表示`),
  quoteNotFound: text('Quote not in the answer', '回答中无此引文', '回答にない引用'),
  notDecided: text('Not decided', '未裁定', '未裁定'),
  decided: text('Decided', '已裁定', '裁定済み'),
  byMajority: (agreeing: number, all: number): Text =>
    text(`Decided by ${agreeing} of ${all}`, `按多数裁定（${agreeing}/${all}）`, `多数決で裁定（${agreeing}/${all}）`),
  confirm: text('Confirm', '确认', '確認'),
  confirmed: text('Confirmed', '已确认', '確認済み'),
  overridden: text('Overridden', '已改判', '変更済み'),
  noVerdictToConfirm: text(
    'There is nothing to confirm here. Choose a decision.',
    '此处没有可确认的内容，请选择一项裁定。',
    '確認できるものがありません。裁定を選んでください。',
  ),
  confirmRest: (count: number): Text =>
    text(`Confirm the rest (${count})`, `确认其余 ${count} 项`, `残り ${count} 件を確認`),
  confirmRestHint: text(
    'Agree with every verdict on this answer that nobody has decided. It is recorded as a bulk confirmation, and one undo takes it back.',
    '同意此回答中所有尚未裁定的评判结果。将记录为批量确认，撤销一次即可恢复。',
    'この回答の未裁定の判定すべてに同意します。一括確認として記録され、1 回の操作で元に戻せます。',
  ),

  reviewersOpinions: text("Reviewers' opinions", '审核人的意见', 'レビュアーの意見'),
  inAudit: text('In the audit', '已抽中', '監査対象'),
  inAuditHint: text(
    'The audit drew this claim. Leave it for the blind audit: a decision made here, in sight of the votes, is reported as not blind.',
    '此评分点已被抽中。请留到盲审抽查时再裁定：在此看着投票作出的裁定会被注明为非盲审。',
    'この項目は監査の対象です。盲検監査で裁定してください。ここで投票を見て行った裁定は、盲検ではないと報告されます。',
  ),
  reviewersDiffer: text('Reviewers differ', '审核人有分歧', 'レビュアー間で不一致'),
  conflictHint: text(
    'This stays unresolved until an adjudicator settles it.',
    '在仲裁之前，此项保持未决。',
    '最終裁定が行われるまで未確定のままです。',
  ),
  conflictNeedsChoice: text(
    'Reviewers differ here. Choose a decision.',
    '审核人对此有分歧，请选择一项裁定。',
    'レビュアーの意見が分かれています。裁定を選んでください。',
  ),
  settle: text('Settle it', '仲裁', '最終裁定する'),
  adjudicating: text(
    'Your choice settles this as adjudicator. Every opinion stays on record.',
    '您的选择将作为仲裁结果，各方意见均会保留。',
    'あなたの選択が最終裁定になります。各意見は記録に残ります。',
  ),
  adjudication: text('Adjudication', '仲裁', '最終裁定'),
  outdated: text('Out of date', '已过时', '変更前の裁定'),
  staleHint: text(
    'The claim or the answer was edited after this decision, so it no longer counts. Decide again.',
    '此裁定之后评分点或回答被修改，因此不再计入。请重新裁定。',
    '裁定の後に評価項目または回答が変更されたため、この裁定は無効です。もう一度裁定してください。',
  ),

  comment: text('Comment', '备注', 'コメント'),
  commentPlaceholder: text('Comment (C)', '备注（C）', 'コメント（C）'),
  commentUnsaved: text(
    'Not saved yet. Enter saves it.',
    '尚未保存，按 Enter 保存。',
    '未保存です。Enter で保存します。',
  ),
  flag: text('Flag for later', '标记待查', 'フラグを付ける'),
  withdraw: text('Withdraw my decision', '撤回我的裁定', '自分の裁定を取り下げる'),
  undo: text('Undo', '撤销', '元に戻す'),
  redo: text('Redo', '重做', 'やり直す'),
  history: text('History', '历史记录', '履歴'),
  noHistory: text(
    'Nobody has decided, commented on or edited this claim yet.',
    '还没有人裁定、备注或修改过此评分点。',
    'この評価項目には、まだ裁定、コメント、編集がありません。',
  ),
  madeBlind: text('Blind', '盲审', '盲検'),
  actionKinds: {
    bulk: text('Bulk confirmation', '批量确认', '一括確認'),
    undo: text('Undo', '撤销', '元に戻す'),
    redo: text('Redo', '重做', 'やり直し'),
  },

  whereSaved: (position: number, claim: number | string | undefined): Text => {
    const number = claim === undefined ? '' : ` #${claim}`;
    return text(`case ${position}${number}`, `病例 ${position}${number}`, `症例 ${position}${number}`);
  },
  scoreMoved: (from: string, to: string): Text =>
    text(`score ${from} → ${to}`, `得分 ${from} → ${to}`, `スコア ${from} → ${to}`),
  saved: (value: Text): Text => text(`Saved: ${value.en}`, `已保存：${value.zh}`, `保存済み：${value.ja}`),
  confirmedRest: (count: number): Text =>
    text(`${counted(count, 'verdict')} confirmed`, `已确认 ${count} 项评判结果`, `${count} 件の判定を確認しました`),
  keyDoesNotFit: (key: string): Text =>
    text(
      `Nothing saved: ${key} is no choice on this claim`,
      `未保存：此评分点没有 ${key} 这个选项`,
      `未保存：この項目に ${key} の選択肢はありません`,
    ),
  notOnScreenYet: text(
    'One key too many was ignored: this claim was not on screen yet',
    '已忽略多按的键：当时此评分点尚未显示',
    '余分なキー入力は無視しました：この項目はまだ表示されていませんでした',
  ),
  verdictJustArrived: text(
    'Nothing saved: this verdict has only just arrived',
    '未保存：此评判结果刚刚到达',
    '未保存：この判定は届いたばかりです',
  ),
  newVerdictsWait: (count: number): Text =>
    text(
      `${counted(count, 'new verdict')} left for you to read`,
      `另有 ${count} 项新的评判结果待查看`,
      `新しい判定 ${count} 件は未確認です`,
    ),
  alreadyThere: text(
    'Already marked, so it counts once',
    '此处已有标记，只计一次',
    'すでにマークされているため、1 回だけ数えます',
  ),
  withdrawn: text('Decision withdrawn', '已撤回裁定', '裁定を取り下げました'),
  flagged: text('Flagged', '已标记', 'フラグ付き'),
  unflagged: text('Flag removed', '已取消标记', 'フラグを外しました'),
  commentSaved: text('Comment saved', '备注已保存', 'コメントを保存しました'),
  undone: text('Undone', '已撤销', '元に戻しました'),
  redone: text('Redone', '已重做', 'やり直しました'),
  claimAdded: text('Claim added', '已添加评分点', '評価項目を追加'),
  claimEdited: text('Claim edited', '已修改评分点', '評価項目を編集'),
  claimRetired: text('Claim retired', '已停用评分点', '評価項目を廃止'),

  firstStep: text(
    'Decide by button or by key. Each decision is saved at once, and can be undone.',
    '点击按钮或按键即可裁定。每次裁定立即保存，也可以撤销。',
    'ボタンかキーで裁定します。すぐに保存され、元に戻せます。',
  ),

  keysTitle: text('Keys', '快捷键', 'キー操作'),
  keysHint: text(
    'In Review, the key shown on a button decides the claim and moves on.',
    '在评审页面，按下按钮上显示的键即可裁定并转到下一项。',
    'レビュー画面では、ボタンに表示されたキーで裁定して次へ進みます。',
  ),
  keys: {
    confirm: text('Confirm the verdict', '确认评判结果', '判定を確認する'),
    confirmRest: text('Confirm the rest of this answer', '确认此回答的其余各项', 'この回答の残りを確認する'),
    claims: text('Next, previous claim', '下一个、上一个评分点', '次、前の評価項目'),
    answers: text('Next, previous answer', '下一个、上一个回答', '次、前の回答'),
    scroll: text('Scroll the answer', '滚动回答', '回答をスクロール'),
    comment: text('Comment; Enter saves it', '写备注，按 Enter 保存', 'コメント（Enter で保存）'),
    help: text('Show this list', '显示此列表', 'この一覧を表示'),
  },
  resolve: text('Decide them', '前往裁定', '裁定する'),
};
