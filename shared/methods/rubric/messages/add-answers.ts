import { coded, counted, formatCount as n, type Text, text } from '../../../text';

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(', ');

export const addMessages = coded('add', {
  noInput: text(
    'Give either a file or pasted text.',
    '请提供文件或粘贴的文本，二者择一。',
    'ファイルか貼り付けたテキストのどちらかを指定してください。',
  ),
  unevenRows: (file: string): Text =>
    text(
      `The lines of ${file} do not divide into the same columns. Put an answer that has line breaks in double quotes, or copy the cells from a spreadsheet.`,
      `${file} 的各行无法分成相同的列。请用双引号括起含换行的回答，或从电子表格中复制单元格。`,
      `${file} の各行を同じ列に分けられません。改行を含む回答は二重引用符で囲むか、表計算ソフトからセルをコピーしてください。`,
    ),
  noAnswerColumn: (file: string, columns: string[]): Text =>
    text(
      `No column of answers was found in ${file}. End its header in "_answer", or choose it. Found: ${quoted(columns)}.`,
      `在 ${file} 中未找到回答列。请把表头改为以“_answer”结尾，或手动选择该列。现有列：${quoted(columns)}。`,
      `${file} に回答の列が見つかりません。見出しの末尾を「_answer」にするか、列を選んでください。見つかった列：${quoted(columns)}。`,
    ),
  unusedProse: (columns: string[]): Text =>
    text(
      `The long text in ${quoted(columns)} is not added. If it is a model's answers, end its header in "_answer", or choose it.`,
      `${quoted(columns)} 中的长文本不会添加。如果这是模型的回答，请把表头改为以“_answer”结尾，或手动选择该列。`,
      `${quoted(columns)} の長い文章は追加されません。モデルの回答であれば、見出しの末尾を「_answer」にするか、列を選んでください。`,
    ),
  unusedPasted: (columns: string[]): Text =>
    text(
      `The cells under ${quoted(columns)} are not added. If they are a model's answers, choose them under Sheet and columns.`,
      `${quoted(columns)} 列的内容不会添加。如果这是模型的回答，请在“工作表和列”中选择该列。`,
      `${quoted(columns)} の列は追加されません。モデルの回答であれば、「シートと列」で選んでください。`,
    ),
  noMatch: (file: string, given: string, known: string): Text =>
    text(
      `No question in ${file} matches a question of this review, so nothing is added. Its first is "${given}", and the review's is "${known}". Copy the questions word for word, or check that this is the right review.`,
      `${file} 中没有任何问题与本评审的问题一致，因此不会添加任何内容。文件的第一个问题是“${given}”，评审的第一个问题是“${known}”。请逐字复制问题，或确认评审是否选对。`,
      `${file} にはこのレビューの質問と一致する質問がないため、何も追加されません。ファイルの最初の質問は「${given}」、レビューの最初の質問は「${known}」です。質問をそのままコピーするか、レビューが正しいか確認してください。`,
    ),
  matchedTwice: (places: string[], question: string): Text =>
    text(
      `${places.join(' and ')} hold the same question, "${question}", so nothing is added. Keep one row for it. A second answer needs a column of its own.`,
      `${places.join('、')} 是同一个问题“${question}”，因此不会添加任何内容。请只保留一行；第二个回答需另起一列。`,
      `${places.join('、')} は同じ質問「${question}」のため、何も追加されません。1 行だけ残してください。2 つ目の回答は別の列にしてください。`,
    ),
  ambiguous: (place: string, cases: number[]): Text =>
    text(
      `The question in ${place} is that of cases ${cases.join(' and ')}, so nothing is added. Give it one row for each of them, in that order.`,
      `${place} 的问题同时对应病例 ${cases.join('、')}，因此不会添加任何内容。请按此顺序为每个病例各写一行。`,
      `${place} の質問は症例 ${cases.join('、')} のいずれにも一致するため、何も追加されません。この順に 1 行ずつ用意してください。`,
    ),
  pairedInOrder: (cases: number[]): Text =>
    text(
      `cases ${cases.join(' and ')} have this same question, so its rows go to them in order.`,
      `病例 ${cases.join('、')} 的问题都与此相同，因此各行按顺序对应。`,
      `症例 ${cases.join('、')} は同じ質問のため、各行を順に対応させます。`,
    ),
  unmatched: (question: string): Text =>
    text(
      `the review has no question "${question}", so this row is left out. Copy the question word for word, or add it as a new case.`,
      `评审中没有问题“${question}”，此行不会添加。请逐字复制问题，或将其作为新病例添加。`,
      `レビューに「${question}」という質問がないため、この行は追加されません。質問をそのままコピーするか、新しい症例として追加してください。`,
    ),
  retired: (position: number): Text =>
    text(
      `this is the question of case ${position}, which was retired, so the row is left out. Bring the case back under History first.`,
      `这是已停用的病例 ${position} 的问题，此行不会添加。请先在“历史”中恢复该病例。`,
      `除外された症例 ${position} の質問のため、この行は追加されません。先に「履歴」で症例を戻してください。`,
    ),
  unreadRubric: (columns: string[]): Text =>
    text(
      `${quoted(columns)} may hold rubrics, but is not read as such. If it does, head it "rubrics".`,
      `${quoted(columns)} 可能是评分标准，但未按评分标准读取。如果是，请把表头改为“rubrics”。`,
      `${quoted(columns)} はルーブリックかもしれませんが、そのようには読み込まれません。その場合は見出しを「rubrics」にしてください。`,
    ),
  newCase: (question: string): Text =>
    text(
      `the review has no question "${question}", so it becomes a new case.`,
      `评审中没有问题“${question}”，因此将作为新病例添加。`,
      `レビューに「${question}」という質問がないため、新しい症例になります。`,
    ),
  noAnswers: (file: string): Text =>
    text(
      `${file} holds no answer to any question of this review, so nothing is added. Fill in the answers, or choose their column.`,
      `${file} 中没有对本评审任何问题的回答，因此不会添加任何内容。请填写回答，或选择回答所在的列。`,
      `${file} にはこのレビューの質問への回答がないため、何も追加されません。回答を入力するか、回答の列を選んでください。`,
    ),
  emptyColumn: (column: string): Text =>
    text(
      `"${column}" has no answer to any of these questions, and is not added.`,
      `“${column}”没有对这些问题的任何回答，不会添加。`,
      `「${column}」にはこれらの質問への回答がないため、追加されません。`,
    ),
  differs: (column: string, earlier: string, answers: number): Text =>
    text(
      `"${column}" differs from ${earlier} in ${counted(answers, 'answer')}, so it is added as another model. ${earlier} stays as it is.`,
      `“${column}”有 ${n(answers)} 个回答与 ${earlier} 不同，因此作为另一个模型添加。${earlier} 保持不变。`,
      `「${column}」は ${n(answers)} 件の回答が ${earlier} と異なるため、別のモデルとして追加されます。${earlier} は変わりません。`,
    ),
  resultsUnread: text(
    'Only questions, answers and the rubrics of new cases are read. The votes and labels in this file are not.',
    '只读取问题、回答和新病例的评分标准，不读取此文件中的投票和标注。',
    '読み込むのは質問、回答、新しい症例のルーブリックだけです。このファイルの投票やラベルは読み込みません。',
  ),
  noSuchModel: (name: string, names: string[]): Text =>
    text(
      `This review has no model "${name}". It has ${quoted(names)}.`,
      `本评审中没有模型“${name}”。现有：${quoted(names)}。`,
      `このレビューに「${name}」というモデルはありません。あるのは ${quoted(names)} です。`,
    ),
  sameModel: text('Choose two different models.', '请选择两个不同的模型。', '異なる 2 つのモデルを選んでください。'),
  rubricOnly: text(
    'Only a rubric review can take more answers, or compare two models in this way.',
    '只有按评分标准评判的评审才能添加回答或以这种方式比较模型。',
    '回答の追加とこの方法でのモデル比較は、ルーブリックのレビューでのみ行えます。',
  ),
  packet: text(
    'This is a packet for a colleague. Add the answers to the review that it came from.',
    '这是给同事的评审包。请把回答添加到其来源评审中。',
    'これは同僚向けのパケットです。回答は元のレビューに追加してください。',
  ),
});

export const additionMessages = {
  matched({ questions, matched, newCases }: Record<'questions' | 'matched' | 'newCases', number>): Text {
    const left = questions - matched - newCases;
    if (newCases > 0 && newCases === questions)
      return text(`${counted(newCases, 'new case')}.`, `${n(newCases)} 个新病例。`, `新しい症例 ${n(newCases)} 件。`);
    const clause = (count: number, words: string): string => (count > 0 ? words : '');
    return text(
      `${n(matched)} of ${counted(questions, 'question')} matched${clause(newCases, `, ${counted(newCases, 'new case')}`)}${clause(left, `, ${n(left)} left out`)}.`,
      `${n(questions)} 个问题中有 ${n(matched)} 个匹配${clause(newCases, `，${n(newCases)} 个为新病例`)}${clause(left, `，${n(left)} 个未添加`)}。`,
      `${n(questions)} 件の質問のうち ${n(matched)} 件が一致${clause(newCases, `、新しい症例 ${n(newCases)} 件`)}${clause(left, `、除外 ${n(left)} 件`)}。`,
    );
  },
  answers: ({ answers, displayName }: { answers: number; displayName: string }): Text =>
    answers === 0
      ? text(
          `The review has these answers already, as ${displayName}.`,
          `评审中已有这些回答（${displayName}）。`,
          `これらの回答はすでにレビューにあります（${displayName}）。`,
        )
      : text(
          `${counted(answers, 'new answer')} for ${displayName}.`,
          `${displayName} 新增 ${n(answers)} 个回答。`,
          `${displayName} の新しい回答 ${n(answers)} 件。`,
        ),
  takenOver: (count: number): Text =>
    text(
      count === 1
        ? '1 is identical to an earlier answer, and takes over its votes and decisions.'
        : `${n(count)} are identical to earlier answers, and take over their votes and decisions.`,
      `其中 ${n(count)} 个与先前的回答完全相同，沿用其投票和决定。`,
      `うち ${n(count)} 件は以前の回答と同一のため、その投票と判断を引き継ぎます。`,
    ),
  missing: (count: number): Text =>
    text(
      `${counted(count, 'case has', 'cases have')} no answer from it, and so no score.`,
      `${n(count)} 个病例没有它的回答，因此没有得分。`,
      `${n(count)} 症例には回答がなく、スコアは付きません。`,
    ),
  nothingNew: text('There is nothing new to add.', '没有可添加的新内容。', '新しく追加するものはありません。'),
};

/** What becomes of one column, in sentences. */
export function describeColumn(
  column: Record<'answers' | 'takenOver' | 'missing', number> & { displayName: string },
): Text[] {
  return [
    additionMessages.answers(column),
    ...(column.takenOver > 0 ? [additionMessages.takenOver(column.takenOver)] : []),
    ...(column.answers > 0 && column.missing > 0 ? [additionMessages.missing(column.missing)] : []),
  ];
}
