import { counted, formatCount, type Text, text } from '../../../text';

export const importScreenMessages = {
  title: text('Import', '导入', '読み込み'),
  checkFile: (file: string): Text =>
    text(
      `Check how ${file} was read. The file itself is never changed.`,
      `请核对 ${file} 的读取结果。原文件不会被修改。`,
      `${file} の読み込み結果を確認してください。元のファイルは変更されません。`,
    ),
  noFile: text('Choose a file of cases', '请选择病例文件', '症例のファイルを選んでください'),
  noFileHint: text(
    'A workbook, CSV or JSON file with a question and a rubric for each case. The template shows the simplest layout.',
    '工作簿、CSV 或 JSON 文件均可，每个病例需有问题和评分标准。模板展示了最简单的格式。',
    '症例ごとに質問とルーブリックがあるブック、CSV、JSON を使えます。最も簡単な形式はテンプレートをご覧ください。',
  ),
  chooseFile: text('Choose a file', '选择文件', 'ファイルを選択'),
  chooseAnother: text('Choose another file', '选择其他文件', '別のファイルを選ぶ'),
  template: text('Download a template', '下载模板', 'テンプレートをダウンロード'),
  onlyFirst: text(
    'A review is made from one file, so only the first that you chose is read.',
    '一个评审只来自一个文件，因此只读取所选的第一个文件。',
    'レビューは 1 つのファイルから作るため、最初のファイルだけを読み込みます。',
  ),
  reading: text('Reading the file…', '正在读取文件…', 'ファイルを読み込み中…'),
  unreadable: text('This file could not be read', '无法读取此文件', 'このファイルは読み込めません'),
  create: text('Create the review', '创建评审', 'レビューを作成'),
  createWithout: (skipped: number): Text =>
    text(
      `Create the review without ${counted(skipped, 'case')}`,
      `创建评审（不含 ${formatCount(skipped)} 个病例）`,
      `${formatCount(skipped)} 症例を除いてレビューを作成`,
    ),

  cases: text('Cases', '病例', '症例'),
  claims: text('Claims', '评分点', '評価項目'),
  answers: text('Answers', '回答', '回答'),
  votes: text('Votes', '投票', '投票'),
  decisions: text('Decisions', '人工裁定', '裁定'),
  alreadyJudged: text(
    'This file has been judged already. It opens straight into Review, and no model is called.',
    '此文件已有评判结果，将直接进入审核，不会调用任何模型。',
    'このファイルは判定済みです。モデルを呼び出さず、そのままレビューを開きます。',
  ),
  alreadyLabelled: (people: number): Text =>
    text(
      `This file holds the labels of ${counted(people, 'reviewer')}. It opens as graded by hand${people > 1 ? ', and their majority decides each claim' : ''}. You can still have models judge it afterwards.`,
      `此文件含有 ${people} 位审核人的标注，将作为人工评分的评审打开${people > 1 ? '，每个评分点按多数意见裁定' : ''}。之后仍可让模型评判。`,
      `このファイルには ${people} 人のレビュアーのラベルがあります。手作業で採点したレビューとして開き${people > 1 ? '、各項目は多数決で決まり' : ''}ます。後からモデルに判定させることもできます。`,
    ),
  noAnswers: text(
    'There are no answers to judge yet. Tick the columns that hold them, or go on and have models answer the questions.',
    '目前没有可评判的回答。请勾选回答所在的列，或继续并让模型生成回答。',
    '判定する回答がまだありません。回答の列を選ぶか、このまま進んでモデルに回答させてください。',
  ),

  columns: text('Sheet and columns', '工作表与列', 'シートと列'),
  sheet: text('Sheet', '工作表', 'シート'),
  layout: text('Each row holds', '每行包含', '各行の内容'),
  layouts: {
    rubrics: text('A whole rubric', '完整的评分标准', 'ルーブリック全体'),
    claims: text('One claim', '一个评分点', '評価項目 1 つ'),
    lists: text('Lists of claims', '若干评分点列表', '評価項目のリスト'),
  },
  rubric: text('Rubric', '评分标准', 'ルーブリック'),
  claim: text('Claim', '评分点', '評価項目'),
  level: text('Level or points', '等级或分值', 'レベルまたは配点'),
  model: text("Model's name", '模型名称', 'モデル名'),
  reviewer: text("Reviewer's name", '审核人姓名', 'レビュアー名'),
  chooseColumn: text('Choose a column…', '请选择一列…', '列を選択…'),
  noRubric: text('None yet', '暂无', 'まだない'),
  noColumn: text('None', '无', 'なし'),
  answerColumns: text(
    'Answers to judge, one column for each model',
    '要评判的回答（每个模型一列）',
    '判定する回答（モデルごとに 1 列）',
  ),
  answerColumn: text('The column of answers', '回答所在的列', '回答の列'),
  listColumns: text(
    'Lists of claims, one column for each level',
    '评分点列表（每个等级一列）',
    '評価項目のリスト（レベルごとに 1 列）',
  ),
  labelColumns: text(
    "People's labels, one column for each reviewer",
    '人工标注（每位审核人一列）',
    '人が付けたラベル（レビュアーごとに 1 列）',
  ),
  noOtherColumns: text('The file has no other columns.', '文件没有其他列。', '他の列はありません。'),

  levelsTitle: text('How levels were read', '等级的读取方式', 'レベルの読み込み方'),
  levelsHint: text(
    'The level gives a claim its points. An S level marks a defect.',
    '等级决定评分点的分值。S 级表示缺陷。',
    'レベルで評価項目の配点が決まります。S は欠陥を表します。',
  ),
  changeLevels: text('Change how levels are read', '更改等级的读取方式', 'レベルの読み込み方を変更'),
  labelsTitle: text('How labels were read', '标注的读取方式', 'ラベルの読み込み方'),
  labelsHint: text(
    'On a defect, Met means that it is present. An empty cell is no decision.',
    '对缺陷而言，“满足”表示缺陷存在。空单元格不算裁定。',
    '欠陥の項目では「該当」は欠陥があることを表します。空のセルは裁定になりません。',
  ),
  inFile: text('In the file', '文件中的值', 'ファイルの値'),
  cells: text('Labels', '标注数', 'ラベル数'),
  readAs: text('Read as', '读取为', '読み込み方'),
  readValueAs: (value: string): Text => text(`Read "${value}" as`, `将“${value}”读取为`, `「${value}」の読み込み方`),
  noLevel: text('No level', '无等级', 'レベルなし'),
  levelWorth: (level: string, points: number): Text =>
    text(`${level} (${points > 0 ? '+' : ''}${points})`, `${level}（${points} 分）`, `${level}（${points} 点）`),
  onlyComment: text('Only a comment', '仅作备注', 'コメントのみ'),

  problems: text('Problems', '问题列表', '問題点'),
  noProblems: text('No problems were found.', '未发现问题。', '問題は見つかりませんでした。'),
  problemsHint: text(
    'You can go on as it is, or mend the file and choose it again.',
    '可以直接继续，也可以修正文件后重新选择。',
    'このまま進むことも、ファイルを直して選び直すこともできます。',
  ),
  effect: text('Effect', '影响', '影響'),
  whatToDo: text('Where, and what to do', '位置与处理方法', '場所と対処'),
  skipped: text('Skipped', '已跳过', 'スキップ'),
  warning: text('Warning', '警告', '警告'),
  showMore: (left: number): Text =>
    text(
      `Show more (${formatCount(left)} left)`,
      `显示更多（还有 ${formatCount(left)} 条）`,
      `さらに表示（残り ${formatCount(left)} 件）`,
    ),

  firstCases: text('First cases', '前几个病例', '最初の症例'),
  firstRows: text('First rows of the file', '文件的前几行', 'ファイルの最初の行'),
  noAnswer: text('No answer', '无回答', '回答なし'),
  claimsWorth: (claims: number, points: number): Text =>
    text(
      `${counted(claims, 'claim')}, ${counted(points, 'point')}`,
      `${claims} 个评分点，满分 ${points}`,
      `${claims} 項目、${points} 点満点`,
    ),
};
