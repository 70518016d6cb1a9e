import { counted, formatCount as n, type Text, text } from '../../../text';

export const caseScreenMessages = {
  start: text('Start an empty study', '新建空白研究', '空の研究を始める'),
  startHint: text(
    'You add its questions, answers and rubrics next, by typing or pasting.',
    '接下来可通过输入或粘贴来添加问题、回答和评分标准。',
    '質問、回答、ルーブリックは、このあと入力または貼り付けで追加します。',
  ),
  studyName: text('Name of the study', '研究名称', '研究の名前'),
  create: text('Start', '开始', '開始'),
  noCases: text('This study has no cases yet', '本研究还没有病例', 'この研究にはまだ症例がありません'),
  noCasesHint: text(
    "Type questions, or paste them from Excel with the chatbots' answers beside them. Rubrics can come later.",
    '请输入问题，或从 Excel 连同各聊天机器人的回答一起粘贴。评分标准可以稍后再补。',
    '質問を入力するか、チャットボットの回答と一緒に Excel から貼り付けてください。ルーブリックはあとからで構いません。',
  ),
  addCases: text('Type or paste cases', '输入或粘贴病例', '症例を入力・貼り付け'),
  writeRubrics: text('Write the rubrics', '编写评分标准', 'ルーブリックを書く'),
  saveAndNext: text('Save and write the next', '保存并编写下一个', '保存して次を書く'),

  title: (position: number): Text => text(`Case ${position}`, `病例 ${position}`, `症例 ${position}`),
  rubric: text('Rubric', '评分标准', 'ルーブリック'),
  rubricHint: text(
    'Write one thing to a claim: what a good answer says (A), or an error that it must not make (S). Enter starts the next.',
    '每个评分点只写一件事：好的回答应包含的内容（A），或不应出现的错误（S）。按 Enter 写下一条。',
    '1 つの評価項目には 1 つのことだけを書きます。よい回答が述べること（A）か、してはならない誤り（S）です。Enter で次の項目に進みます。',
  ),
  needsMerit: text(
    'The case waits until one of its claims earns points.',
    '至少有一个可得分的评分点后，该病例才会被评判。',
    '加点される評価項目が 1 つできるまで、この症例は判定されません。',
  ),
  claim: (place: number): Text => text(`Claim ${place}`, `评分点 ${place}`, `評価項目 ${place}`),
  levelOf: (place: number): Text =>
    text(`Level of claim ${place}`, `评分点 ${place} 的等级`, `評価項目 ${place} のレベル`),
  retireClaim: (place: number): Text =>
    text(`Retire claim ${place}`, `停用评分点 ${place}`, `評価項目 ${place} を廃止`),
  newClaim: text('Write a claim', '写一个评分点', '評価項目を書く'),
  shared: text('Shared', '共用', '共通'),
  retired: text('Retired', '已停用', '廃止済み'),
  bringBack: text('Bring back', '恢复', '戻す'),
  answers: text('Answers', '回答', '回答'),
  answerOf: (model: string): Text => text(`Answer of ${model}`, `${model} 的回答`, `${model} の回答`),
  retireAnswer: text('Retire this answer', '停用此回答', 'この回答を除外'),
  noAnswer: text('No answer', '无回答', '回答なし'),
  generated: text(
    'The model writes this answer in a run, so it cannot be edited.',
    '此回答由模型在运行中生成，不能修改。',
    'この回答はモデルが実行中に生成するため、編集できません。',
  ),
  anotherModel: text("Add another model's answer", '添加另一个模型的回答', '別のモデルの回答を追加'),
  modelName: text("The model's name", '模型名称', 'モデルの名前'),
  itsAnswer: text('Its answer', '它的回答', 'その回答'),
  retireCase: text('Retire the case', '停用病例', '症例を除外'),
  caseRetired: text(
    'The case is retired, and is in no score. History can bring it back.',
    '该病例已停用，不再计入任何得分。可在“历史”中恢复。',
    '症例を除外しました。スコアには含まれません。「履歴」から戻せます。',
  ),
  saved: text('Saved. History can undo it.', '已保存。可在“历史”中撤销。', '保存しました。「履歴」から元に戻せます。'),
  discardTitle: text('Discard your changes?', '要放弃修改吗？', '変更を破棄しますか？'),
  discardHint: text(
    'What you typed here is not saved yet.',
    '您在此输入的内容尚未保存。',
    '入力した内容はまだ保存されていません。',
  ),
  discard: text('Discard', '放弃', '破棄'),

  votesLapse: (votes: number): Text =>
    text(
      `${counted(votes, 'vote')} will stop counting. The next run asks again only about what changed.`,
      `${n(votes)} 张投票将不再计入。下次运行只会重新询问有改动的部分。`,
      `${n(votes)} 件の投票が数えられなくなります。次の実行では変更された部分だけを尋ね直します。`,
    ),
  decisionsLapse: (decisions: number): Text =>
    text(
      `${counted(decisions, 'decision')} will stop counting, unless you undo this:`,
      `除非撤销此修改，否则以下 ${n(decisions)} 项决定将不再计入：`,
      `この変更を元に戻さない限り、次の ${n(decisions)} 件の判断が数えられなくなります：`,
    ),
  regenerated: (answers: number): Text =>
    text(
      `${counted(answers, 'answer')} written in a run will be asked for again.`,
      `${n(answers)} 个在运行中生成的回答将重新获取。`,
      `実行中に生成された ${n(answers)} 件の回答を取得し直します。`,
    ),

  sharedTitle: text('Shared claims', '共用评分点', '共通の評価項目'),
  sharedHint: text(
    'Every case has these, also the cases that you add later. A case with no claims of its own is scored on these alone.',
    '每个病例都有这些评分点，以后添加的病例也不例外。没有自己评分点的病例只按这些计分。',
    'あとで追加する症例も含め、すべての症例がこれらを持ちます。独自の評価項目がない症例は、これらだけで採点されます。',
  ),
  sharedExample: text(
    'Tells the patient when to seek urgent care',
    '告知患者何时需要紧急就医',
    'すぐに受診すべき場合を患者に伝えている',
  ),
  newShared: text('New shared claim', '新的共用评分点', '新しい共通の評価項目'),
  chosenShared: text('The chosen claim', '所选评分点', '選んだ評価項目'),
  editClaim: (place: number): Text => text(`Edit claim ${place}`, `修改评分点 ${place}`, `評価項目 ${place} を編集`),
  addToAll: text('Add to every case', '添加到全部病例', 'すべての症例に追加'),
  retireInAll: text('Retire in every case', '在全部病例中停用', 'すべての症例で廃止'),

  history: text('History', '历史', '履歴'),
  historyHint: text(
    'Changes to the cases, newest first. Undoing one brings back the votes and decisions that it set aside.',
    '对病例的修改，最新的在前。撤销后，因该修改而不再计入的投票和决定会恢复。',
    '症例への変更を新しい順に示します。元に戻すと、その変更で外れた投票と判断も戻ります。',
  ),
  noHistory: text('Nothing has been changed yet.', '尚无任何修改。', 'まだ変更はありません。'),
  undo: text('Undo', '撤销', '元に戻す'),
  undone: text('Undone', '已撤销', '取り消し済み'),
  retiredCases: text('Retired cases', '已停用的病例', '除外した症例'),
};
