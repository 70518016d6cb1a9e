import { quoted } from '../../../messages/tables';
import { coded, type Text, text } from '../../../text';

function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

/** What reading a file of rubric cases has to say. Those that start in lower case follow `where`. */
export const importMessages = coded('import', {
  reading: (file: string): Text => text(`Reading ${file}`, `正在读取 ${file}`, `${file} を読み込み中`),

  cell: (place: string): Text => text(`Cell ${place}`, `单元格 ${place}`, `セル ${place}`),
  line: (line: number, field: string): Text =>
    text(`Line ${line}, "${field}"`, `第 ${line} 行“${field}”`, `${line} 行目「${field}」`),
  claim: (number: number, id: string | null): Text =>
    text(
      `claim ${number}${id === null ? '' : `, id ${id}`}`,
      `第 ${number} 个评分点${id === null ? '' : `，id ${id}`}`,
      `評価項目 ${number}${id === null ? '' : `、id ${id}`}`,
    ),
  where: (cell: Text, row: number, claim: Text | null): Text =>
    text(
      `${cell.en} (data row ${row}${claim ? `, ${claim.en}` : ''}): `,
      `${cell.zh}（数据第 ${row} 行${claim ? `，${claim.zh}` : ''}）：`,
      `${cell.ja}（データ ${row} 行目${claim ? `、${claim.ja}` : ''}）：`,
    ),
  caseSkipped: text('This case was skipped.', '已跳过此病例。', 'この症例はスキップしました。'),

  noSuchColumn: (file: string, name: string, columns: string[]): Text =>
    text(
      `${file} has no column "${name}". Name one of its columns: ${quoted(columns)}.`,
      `${file} 中没有“${name}”列。请从以下列中选择：${quoted(columns)}。`,
      `${file} に列「${name}」はありません。次の列から選んでください：${quoted(columns)}。`,
    ),
  usedInstead: (named: string[], used: string[]): Text =>
    text(
      `The configuration names ${quoted(named)}, which the file lacks. Using ${quoted(used) || 'no such column'} instead; correct the configuration to silence this.`,
      `配置中的 ${quoted(named)} 在文件中不存在，已改用 ${quoted(used) || '（无）'}。修正配置后不再提示。`,
      `設定にある ${quoted(named)} がファイルにないため、${quoted(used) || '（なし）'} を使います。設定を直すとこの警告は消えます。`,
    ),
  noQuestionColumn: (file: string, columns: string[]): Text =>
    text(
      `${file} has no "question" column. Give that header to the column of questions, or choose the column. Found: ${quoted(columns)}.`,
      `${file} 中没有“question”（问题）列。请把问题所在列的表头改为该名称，或手动选择该列。现有列：${quoted(columns)}。`,
      `${file} に「question」（質問）列がありません。質問の列の見出しをこの名前にするか、列を選んでください。見つかった列：${quoted(columns)}。`,
    ),
  noRubricColumn: (file: string, columns: string[], likely: string[] = []): Text =>
    text(
      `${file} has no "rubrics" column, nor a "claim" column${likely.length > 0 ? `, but ${quoted(likely)} may hold its rubrics` : ''}. Choose the column, or say that there is no rubric yet. Found: ${quoted(columns)}.`,
      `${file} 中没有“rubrics”（评分标准）列，也没有“claim”（评分点）列${likely.length > 0 ? `，但 ${quoted(likely)} 可能是评分标准` : ''}。请选择该列，或注明暂无评分标准。现有列：${quoted(columns)}。`,
      `${file} に「rubrics」（ルーブリック）列も、「claim」（評価項目）列もありません。${likely.length > 0 ? `${quoted(likely)} がルーブリックかもしれません。` : ''}列を選ぶか、ルーブリックはまだないと指定してください。見つかった列：${quoted(columns)}。`,
    ),
  withoutRubrics: (file: string, unused: string[]): Text =>
    text(
      `No rubric was found in ${file}. A case is not judged or scored until it has one.${unused.length > 0 ? ` If the rubrics are in ${quoted(unused)}, choose that column.` : ''}`,
      `${file} 中未找到评分标准。病例在有评分标准之前不会被评判或计分。${unused.length > 0 ? `如果评分标准在 ${quoted(unused)} 中，请选择该列。` : ''}`,
      `${file} にルーブリックが見つかりません。ルーブリックができるまで、症例は判定も採点もされません。${unused.length > 0 ? `${quoted(unused)} にある場合は、その列を選んでください。` : ''}`,
    ),
  awaitsRubric: text(
    'the rubric is empty, so the case is not judged or scored until it has one.',
    '评分标准为空，该病例在有评分标准之前不会被评判或计分。',
    'ルーブリックが空のため、ルーブリックができるまでこの症例は判定も採点もされません。',
  ),
  columnUsedTwice: (name: string): Text =>
    text(
      `The column "${name}" is chosen for two purposes. Choose another column for one of them.`,
      `“${name}”列被用于两种用途。请为其中一种另选一列。`,
      `列「${name}」が 2 つの用途に選ばれています。どちらかを別の列にしてください。`,
    ),
  decisionSheet: (file: string): Text =>
    text(
      `${file} is a sheet of decisions from a review, not a file of cases. Open that review, and merge this file into it (Team, or the merge command).`,
      `${file} 是某个评审的裁定表，不是病例文件。请打开该评审，再合并此文件。`,
      `${file} はレビューの裁定シートで、症例のファイルではありません。そのレビューを開き、このファイルを統合してください。`,
    ),
  jsonExport: (file: string): Text =>
    text(
      `${file} is a JSON export, which is for other programs and does not open again. Open the review itself, or its Excel export.`,
      `${file} 是供其他程序使用的 JSON 导出文件，无法再次打开。请打开评审文件本身或其 Excel 导出文件。`,
      `${file} は他のプログラム向けの JSON エクスポートで、開き直すことはできません。レビュー本体か、その Excel エクスポートを開いてください。`,
    ),
  noHeader: (letters: string): Text =>
    text(
      `Column ${letters} holds text but has no header, so it is not scored. If it holds answers, give it a header that ends in "_answer".`,
      `${letters} 列有文本但没有表头，因此不会被评分。如果是回答，请添加以“_answer”结尾的表头。`,
      `${letters} 列には文章がありますが見出しがないため、採点しません。回答なら、末尾が「_answer」の見出しを付けてください。`,
    ),
  noRows: (file: string): Text =>
    text(
      `${file} has a header but no data rows. Add a row for each case.`,
      `${file} 只有表头，没有数据行。请为每个病例添加一行。`,
      `${file} には見出しだけでデータ行がありません。症例ごとに行を追加してください。`,
    ),
  noCases: (file: string): Text =>
    text(
      `No case in ${file} could be read.`,
      `${file} 中没有可读取的病例。`,
      `${file} には読み込める症例がありません。`,
    ),
  unusedProse: (columns: string[]): Text =>
    text(
      `No answer column was found, but there is long text in ${quoted(columns)}. To score it, end its header in "_answer", or choose it.`,
      `未找到回答列，但 ${quoted(columns)} 含有长文本。如需评分，请把表头改为以“_answer”结尾，或手动选择该列。`,
      `回答の列が見つかりませんが、${quoted(columns)} に長い文章があります。採点するには、見出しの末尾を「_answer」にするか、列を選んでください。`,
    ),
  exampleCase: text(
    "The template's example case (wheeze after an antibiotic) is still in the file, and would be judged and scored with yours. Delete its rows, unless you are only trying the app.",
    '模板中的示例病例（使用抗生素后喘鸣）仍在文件中，将与您的病例一起评判和计分。如果不只是试用，请删除这几行。',
    'テンプレートの例の症例（抗菌薬投与後の喘鳴）がファイルに残っており、ご自身の症例と一緒に判定・採点されます。試用でなければ、その行を削除してください。',
  ),
  rubricByContent: (name: string): Text =>
    text(
      `There is no "rubrics" column, so "${name}", which holds lists of claims, is used.`,
      `没有“rubrics”列，已改用含评分点列表的“${name}”列。`,
      `「rubrics」列がないため、評価項目の一覧がある「${name}」列を使います。`,
    ),

  emptyQuestion: text(
    'the question is empty. Fill it in, or delete the row.',
    '问题为空。请填写，或删除该行。',
    '質問が空です。入力するか、行を削除してください。',
  ),
  repeatedQuestion: text(
    'an earlier row has the same question, and both will count. Delete one if it is a copy.',
    '前面的行有相同的问题，两行都会计分。如为重复，请删除一行。',
    '前の行に同じ質問があり、両方とも採点されます。重複なら一方を削除してください。',
  ),
  tooManyCells: (cells: number, columns: number): Text =>
    text(
      `the row has ${cells} cells, but the header has ${columns}. Put quotation marks round any text that holds the separator, or give the column a header.`,
      `该行有 ${cells} 个单元格，但表头只有 ${columns} 个。请给含分隔符的文本加上引号，或为该列添加表头。`,
      `この行は ${cells} セルありますが、見出しは ${columns} 列です。区切り文字を含む文章を引用符で囲むか、列に見出しを付けてください。`,
    ),
  emptyAnswer: (model: string): Text =>
    text(
      `${model} is empty. It counts as "no answer": it is not scored, and is left out of the mean. Fill it in if there is one.`,
      `${model} 为空，视为“无回答”：不评分，也不计入平均分。如有回答请补上。`,
      `${model} が空です。「回答なし」として採点せず、平均にも含めません。回答があれば入力してください。`,
    ),
  answerMayBeCut: text(
    'the answer fills the cell (32,767 characters), so Excel may have cut off its end. CSV and JSON files have no such limit.',
    '回答占满了单元格（32,767 个字符），结尾可能已被 Excel 截断。CSV 和 JSON 文件没有此限制。',
    '回答がセルの上限（32,767 文字）に達しており、末尾が切れている可能性があります。CSV や JSON にはこの制限がありません。',
  ),
  addressesJudge: (words: string): Text =>
    text(
      `the answer seems to speak to the judges ("${words}"), and could sway them. It is judged as written. Check its verdicts yourself.`,
      `该回答似乎在向评判模型喊话（“${words}”），可能影响评判。回答仍按原文评判，请亲自核对其判定。`,
      `この回答は判定モデルに向けた文言（「${words}」）を含むようで、判定に影響するおそれがあります。原文のまま判定しますので、結果をご自身で確認してください。`,
    ),
  twoAnswers: (first: string): Text =>
    text(
      `this answer differs from the one in ${first}, for the same question. If a column says which model answered, choose it as the model's name. Otherwise keep one answer a question in each column, or give this row its own question.`,
      `同一问题下，此回答与 ${first} 不同。如有一列注明回答来自哪个模型，请将其选为模型名称列。否则，每列每个问题只能有一个回答；若是新病例，请填写它的问题。`,
      `同じ質問に対して ${first} と異なる回答があります。回答したモデルを示す列があれば、モデル名の列に選んでください。なければ、各列の回答は質問ごとに 1 つにするか、この行に別の質問を入力してください。`,
    ),
  twoCategories: (used: string): Text =>
    text(
      `the rows of this question have different categories. "${used}" is used; give them all the same one.`,
      `此问题的各行分类不同，已采用“${used}”。请统一分类。`,
      `この質問の行で分類が異なります。「${used}」を使います。分類をそろえてください。`,
    ),

  emptyRubric: text(
    'the rubric is empty. Add its claims, or delete the row.',
    '评分标准为空。请添加评分点，或删除该行。',
    'ルーブリックが空です。評価項目を追加するか、行を削除してください。',
  ),
  notARubric: text(
    'the rubric is not a JSON list of claims with levels. Write one claim a line, as in "A1: Orders a chest CT", or use the template.',
    '评分标准不是带等级的评分点 JSON 列表。请每行写一个评分点，如“A1: 建议胸部 CT”，或使用模板。',
    'ルーブリックがレベル付きの評価項目の JSON リストではありません。「A1: 胸部 CT を行う」のように 1 行に 1 項目を書くか、テンプレートを使ってください。',
  ),
  rubricBroken: (near: string): Text =>
    text(
      `the rubric’s JSON is broken near «${near}». Look there for a missing comma, quotation mark or bracket.`,
      `评分标准的 JSON 在 «${near}» 附近有误。请检查是否缺少逗号、引号或括号。`,
      `ルーブリックの JSON が «${near}» 付近で壊れています。カンマ、引用符、括弧の不足を確認してください。`,
    ),
  rubricRepeatsField: (near: string): Text =>
    text(
      `the rubric’s JSON gives one claim the same field twice, near «${near}». Put each claim in its own { }.`,
      `评分标准的 JSON 在 «${near}» 附近有重复字段。请把每个评分点放在各自的 { } 中。`,
      `ルーブリックの JSON の «${near}» 付近で同じ欄が重複しています。評価項目ごとに { } で囲んでください。`,
    ),
  rubricUnfinished: text(
    'the rubric’s JSON stops before its end, so claims may be missing. Paste it again whole, and check its closing quotation marks and brackets.',
    '评分标准的 JSON 未写完，可能缺少评分点。请重新完整粘贴，并检查结尾的引号和括号。',
    'ルーブリックの JSON が途中で終わっており、項目が欠けている可能性があります。全体を貼り直し、閉じ引用符と括弧を確認してください。',
  ),
  rubricCut: text(
    'the rubric’s JSON was cut off at Excel’s limit of 32,767 characters. Write it as one claim a row, or use a CSV or JSON file.',
    '评分标准的 JSON 在 Excel 的 32,767 字符上限处被截断。请改为每行一个评分点，或使用 CSV、JSON 文件。',
    'ルーブリックの JSON が Excel の上限 32,767 文字で切れています。1 行 1 項目の形式にするか、CSV や JSON を使ってください。',
  ),
  rubricTooDeep: (limit: number): Text =>
    text(
      `the rubric is nested more than ${limit} levels deep. Write it as a plain list of claims.`,
      `评分标准嵌套超过 ${limit} 层。请写成普通的评分点列表。`,
      `ルーブリックの入れ子が ${limit} 段を超えています。単純な一覧にしてください。`,
    ),

  claimWithoutText: text(
    'the claim has no text. Write it under "claim", or delete it.',
    '评分点没有内容。请在“claim”中填写，或将其删除。',
    '評価項目に本文がありません。「claim」に入力するか、削除してください。',
  ),
  noLevel: text(
    'the claim has no level, so it counts 0. Give it one of A1 to A3 or S1 to S4.',
    '评分点没有等级，按 0 分计。请填写 A1–A3 或 S1–S4。',
    '評価項目にレベルがないため 0 点になります。A1〜A3 または S1〜S4 を指定してください。',
  ),
  pointsUnread: (points: string): Text =>
    text(
      `the points "${points}" are not a plain number, so the claim counts 0. Write them like 5, 2.5 or -3.`,
      `分值“${points}”不是普通数字，该评分点按 0 分计。请写成 5、2.5 或 -3 的形式。`,
      `配点「${points}」は通常の数値ではないため、この評価項目は 0 点になります。5、2.5、-3 のように書いてください。`,
    ),
  levelWithoutPoints: (level: string): Text =>
    text(
      `the level ${level} has no points, so the claim counts 0. Correct the level, or give it points in Settings once the review is created.`,
      `等级 ${level} 没有分值，该评分点按 0 分计。请更正等级，或在创建评审后于设置中设定分值。`,
      `レベル ${level} には配点がないため 0 点になります。レベルを直すか、レビューの作成後に設定で配点を指定してください。`,
    ),
  pointsIgnored: (own: number, level: string, points: number): Text =>
    text(
      `the claim states ${signed(own)} points, but its level ${level} gives ${signed(points)}. Levels decide, here and in every row; change their points in Settings.`,
      `评分点写的是 ${signed(own)} 分，但等级 ${level} 为 ${signed(points)} 分。所有行均以等级为准，可在设置中修改分值。`,
      `項目には ${signed(own)} 点とありますが、レベル ${level} は ${signed(points)} 点です。どの行でもレベルを優先します。配点は設定で変更できます。`,
    ),
  typeConflict: (type: string, level: string, points: number): Text =>
    text(
      `the type "${type}" conflicts with level ${level}, which gives ${signed(points)} points when Met. Correct the type or the level.`,
      `类型“${type}”与等级 ${level}（满足时 ${signed(points)} 分）矛盾。请更正类型或等级。`,
      `種類「${type}」がレベル ${level}（該当時 ${signed(points)} 点）と矛盾します。種類かレベルを直してください。`,
    ),
  unknownType: (type: string): Text =>
    text(
      `the type "${type}" is neither "positive" nor "negative". For this claim and any like it, the sign of the points decides.`,
      `类型“${type}”既不是“positive”也不是“negative”。此评分点及同类评分点按分值正负确定。`,
      `種類「${type}」は「positive」でも「negative」でもありません。この項目と同様の項目は配点の符号で決めます。`,
    ),
  repeatedClaim: (first: number): Text =>
    text(
      `the claim repeats claim ${first}, and both will count. Delete one if it is a copy.`,
      `与第 ${first} 个评分点相同，两个都会计分。如为重复，请删除一个。`,
      `評価項目 ${first} と同じ内容で、両方とも採点されます。重複なら一方を削除してください。`,
    ),
  notScorable: text(
    "no claim of this rubric earns points, so HealthBench's rule gives its answers no score, and leaves them out of the mean.",
    '此评分标准中没有可得分的评分点，因此按 HealthBench 的规则，其回答没有得分，也不计入平均分。',
    'このルーブリックには加点項目がないため、HealthBench の規則では回答にスコアが付かず、平均にも含まれません。',
  ),
  noPositivePoints: text(
    'no claim of this rubric earns points, so no answer can score above 0. Add a claim that a good answer meets.',
    '此评分标准中没有可得分的评分点，任何回答都无法高于 0 分。请添加好的回答应满足的评分点。',
    'このルーブリックには加点項目がないため、どの回答も 0 点を超えません。良い回答が満たす項目を追加してください。',
  ),
});
