import { counted, formatCount as n, type Text, text } from '../../../text';

export const addScreenMessages = {
  title: text('Add answers or cases', '添加回答或病例', '回答や症例を追加'),
  description: text(
    'A new question becomes a case. Answers are matched by their question, and your earlier work is kept.',
    '新问题会成为病例。回答按问题匹配，您先前的工作都会保留。',
    '新しい質問は症例になります。回答は質問で照合し、これまでの作業はそのまま残ります。',
  ),
  choose: text('Choose a file', '选择文件', 'ファイルを選ぶ'),
  paste: text(
    'Or paste cells from a spreadsheet, or type questions',
    '或粘贴表格中的单元格，或直接输入问题',
    'または表計算ソフトのセルを貼り付けるか、質問を入力',
  ),
  pasteHint: text(
    'One question a line, or a column of questions with a column of answers for each model.',
    '每行一个问题；或一列问题，加上每个模型各一列回答。',
    '1 行に 1 つの質問、または質問の列とモデルごとの回答の列です。',
  ),
  hasHeadings: text('The first row holds headings', '第一行是表头', '1 行目は見出し'),
  asNewCases: (count: number): Text =>
    text(
      `Add the ${counted(count, 'question')} that the study lacks as ${count === 1 ? 'a new case' : 'new cases'}`,
      `把研究中没有的 ${n(count)} 个问题添加为新病例`,
      `研究にない ${n(count)} 件の質問を新しい症例として追加`,
    ),
  asNewCasesHint: text(
    'Check first that it is not a question of the study in other words.',
    '请先确认它不是研究中已有问题的另一种写法。',
    '研究にある質問の言い換えでないことを先に確認してください。',
  ),
  whose: text('Whose answers', '是谁的回答', 'どのモデルの回答か'),
  newModel: text('A new model', '新模型', '新しいモデル'),
  pasted: text('Pasted text', '粘贴的文本', '貼り付けたテキスト'),
  reading: text('Matching the questions…', '正在匹配问题…', '質問を照合しています…'),
  columns: text('Sheet and columns', '工作表和列', 'シートと列'),
  sheet: text('Sheet', '工作表', 'シート'),
  questionColumn: text('Questions', '问题列', '質問の列'),
  answerColumns: text('Answers', '回答列', '回答の列'),
  firstMatches: text('The first rows', '前几行', '最初の行'),
  case: text('Case', '病例', '症例'),
  follows: text('Next version of', '是哪个模型的新版本', '前のバージョン'),
  followsNone: text('No earlier model', '不是已有模型的新版本', 'なし'),
  add(answers: number, cases: number): Text {
    const listed = (parts: string[], separator: string): string =>
      parts.filter((_, place) => [cases, answers][place]).join(separator);
    return text(
      `Add ${listed([counted(cases, 'case'), counted(answers, 'answer')], ' and ')}`.trim(),
      `添加 ${listed([`${n(cases)} 个病例`, `${n(answers)} 个回答`], '和 ')}`.trim(),
      cases + answers === 0 ? '追加' : `${listed([`${n(cases)} 症例`, `${n(answers)} 件の回答`], 'と ')}を追加`,
    );
  },
  added: text('Added. History can undo it.', '已添加。可在“历史”中撤销。', '追加しました。「履歴」から元に戻せます。'),
  related: (title: string, count: number): Text =>
    text(
      `Your review "${title}" has ${n(count)} of these questions. Add these answers to it to keep your earlier work and compare the models.`,
      `您的评审“${title}”已有其中 ${n(count)} 个问题。把这些回答添加到该评审，即可保留先前的工作并比较各模型。`,
      `レビュー「${title}」には、これらの質問のうち ${n(count)} 件があります。そこに回答を追加すると、これまでの作業を残したままモデルを比較できます。`,
    ),
  addThere: text('Add to that review', '添加到该评审', 'そのレビューに追加'),
  sameAs: (name: string): Text =>
    text(
      `This answer is identical to that of ${name}, and took over its votes and decisions when it was added. A later decision changes only one of the two.`,
      `此回答与 ${name} 的回答完全相同，添加时沿用了其投票和决定。此后的决定只改变其中一个回答。`,
      `この回答は ${name} の回答と同一で、追加時にその投票と判断を引き継ぎました。以後の判断は片方にしか反映されません。`,
    ),
};

export const compareScreenMessages = {
  title: text('Compare two models', '比较两个模型', '2 つのモデルを比較'),
  candidate: text('Compare', '比较', '比較するモデル'),
  baseline: text('Against', '对照', '基準のモデル'),
  swap: text('Swap the two', '互换', '入れ替える'),
  noDangers: text(
    'No dangerous error has been found in either.',
    '两者均未发现危险错误。',
    'どちらにも危険な誤りは見つかっていません。',
  ),
  walk: text('Go through the changed claims', '逐条查看有变化的评分点', '変化した評価項目を順に見る'),
  changed: (lost: number, gained: number): Text =>
    text(
      `${counted(lost, 'claim')} lost, ${n(gained)} gained`,
      `${n(lost)} 个评分点变差，${n(gained)} 个改善`,
      `悪化 ${n(lost)} 件、改善 ${n(gained)} 件`,
    ),
  sideBySide: text('Side by side', '并排对照', '並べて見る'),
  place: (place: number, of: number): Text =>
    text(`${n(place)} of ${n(of)}`, `第 ${n(place)} 条，共 ${n(of)} 条`, `${n(place)} / ${n(of)}`),
  previous: text('Previous', '上一条', '前へ'),
  next: text('Next', '下一条', '次へ'),
  open: text('Open in Review', '在评审中打开', 'レビューで開く'),
  noAnswer: text('No answer', '没有回答', '回答なし'),
  decided: text('by a reviewer', '由评审者决定', 'レビュー担当者の判断'),
};
