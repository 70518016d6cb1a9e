import { quoted } from '../../../messages/tables';
import { coded, counted, formatCount, type Text, text } from '../../../text';

type LevelPair = { written: string; level: string; points: number };

function pairs(levels: LevelPair[], write: (pair: LevelPair) => string, separator: string): string {
  return levels.map(write).join(separator);
}

/** What reading other people's layouts has to say. Those that start in lower case follow the place of a cell. */
export const layoutMessages = coded('import', {
  votesAreNoAnswer: (column: string): Text =>
    text(
      `"${column}" holds a grader's votes, not answers. Take it out of the answer columns.`,
      `“${column}”中是评判模型的投票，不是回答。请将其从回答列中去掉。`,
      `「${column}」は回答ではなく判定モデルの投票です。回答の列から外してください。`,
    ),
  modelNeedsAnswer: (column: string): Text =>
    text(
      `"${column}" names the model on each row, so exactly one column must hold the answers. Choose that column.`,
      `“${column}”给出每行的模型名称，因此回答必须恰好在一列中。请选择该列。`,
      `「${column}」が各行のモデル名なので、回答の列はちょうど 1 つ必要です。その列を選んでください。`,
    ),
  tooManyModels: (column: string, most: number): Text =>
    text(
      `"${column}" names more than ${most} models, which is the limit. Check that it is the column of models' names.`,
      `“${column}”中的模型超过 ${most} 个的上限。请确认它是模型名称列。`,
      `「${column}」のモデルが上限の ${most} を超えています。モデル名の列かどうか確認してください。`,
    ),
  labelsNeedClaims: text(
    'A label is about one claim, so labels can be read only from a table with one claim a row. Choose that layout, or no column of labels.',
    '每个标注对应一个评分点，因此只能从每行一个评分点的表格读取标注。请选择该格式，或不选标注列。',
    'ラベルは 1 つの評価項目に対するものなので、1 行 1 項目の表からしか読み込めません。その形式を選ぶか、ラベルの列を外してください。',
  ),
  labelsNeedAnswer: text(
    'A label is about one answer, so exactly one column must hold the answers. Choose it. For several models, give each its own rows, and a column that names it.',
    '每个标注对应一个回答，因此回答必须恰好在一列中。请选择该列。如有多个模型，请每个模型各占若干行，并用一列注明模型名称。',
    'ラベルは 1 つの回答に対するものなので、回答の列はちょうど 1 つ必要です。その列を選んでください。モデルが複数ある場合は、モデルごとに行を分け、モデル名の列を加えてください。',
  ),
  reviewerNeedsLabel: (column: string): Text =>
    text(
      `"${column}" names the reviewer on each row, so exactly one column must hold the labels. Choose that column.`,
      `“${column}”给出每行的审核人，因此标注必须恰好在一列中。请选择该列。`,
      `「${column}」が各行のレビュアー名なので、ラベルの列はちょうど 1 つ必要です。その列を選んでください。`,
    ),

  noLevels: (level: string): Text =>
    text(
      `The claims have no levels, so each is read as ${level}, and all weigh the same. Choose a column of levels if the file has one.`,
      `评分点没有等级，因此均按 ${level} 读取，权重相同。如果文件中有等级列，请选择该列。`,
      `評価項目にレベルがないため、すべて ${level} として同じ重みで読み込みます。レベルの列があれば選んでください。`,
    ),
  levelsRead: (levels: LevelPair[]): Text =>
    text(
      `The file's own levels are read as follows: ${pairs(levels, (it) => `"${it.written}" as ${it.level} (${counted(it.points, 'point')})`, ', ')}. Its authors may weigh them otherwise.`,
      `文件自带的等级按如下方式读取：${pairs(levels, (it) => `“${it.written}”为 ${it.level}（${it.points} 分）`, '，')}。原作者的权重可能不同。`,
      `ファイル独自のレベルは次のように読み込みます：${pairs(levels, (it) => `「${it.written}」は ${it.level}（${it.points} 点）`, '、')}。作成者の重み付けとは異なる場合があります。`,
    ),
  notInFile: (values: string[]): Text =>
    text(
      `A meaning was given for ${quoted(values)}, which no case that was read has. Check the spelling.`,
      `已为 ${quoted(values)} 指定含义，但读取的病例中没有该值。请检查拼写。`,
      `${quoted(values)} の意味が指定されていますが、読み込んだ症例にその値はありません。綴りを確認してください。`,
    ),
  sourceAnswer: (column: string): Text =>
    text(
      `"${column}" is taken for the reference answer that the claims came from, and is not judged. To judge it, choose it as a column of answers.`,
      `“${column}”被视为评分点所依据的参考答案，不参与评判。如需评判，请将其选为回答列。`,
      `「${column}」は評価項目の元になった模範回答とみなし、判定しません。判定するには回答の列として選んでください。`,
    ),
  emptyEntry: text(
    'the list of claims has an empty entry, which is left out.',
    '评分点列表中有一个空项，已忽略。',
    '評価項目のリストに空の項目があるため、除きました。',
  ),

  noModel: (column: string): Text =>
    text(
      `the row names no model in "${column}". Fill it in, or delete the row.`,
      `该行的“${column}”中没有模型名称。请填写，或删除该行。`,
      `この行の「${column}」にモデル名がありません。入力するか、行を削除してください。`,
    ),
  repeatedRow: text(
    'an earlier row has the same question, answer and claim. The claim counts once, and so does each reviewer.',
    '前面的行有相同的问题、回答和评分点。该评分点只计一次，每位审核人也只计一次。',
    '前の行に同じ質問・回答・評価項目があります。評価項目も各レビュアーも 1 回だけ数えます。',
  ),
  twoLevels: (used: string): Text =>
    text(
      `an earlier row gives this claim another weight. "${used}" is used for every model; give its rows the same one.`,
      `前面的行给此评分点的权重不同。所有模型均使用“${used}”；请将这些行改为一致。`,
      `前の行ではこの評価項目の重みが異なります。すべてのモデルで「${used}」を使います。同じ値に揃えてください。`,
    ),
  claimOfSome: text(
    'the claim is listed for only some of the models that answered this question. A case has one rubric, so it applies to all of them, and is undecided for the others. If two rows mean the same claim, word them alike.',
    '此评分点只列在回答该问题的部分模型下。每个病例只有一份评分标准，因此它适用于所有模型，对其余模型则尚未判定。如果两行指同一评分点，请统一措辞。',
    'この評価項目は、この質問に回答したモデルの一部にしかありません。ルーブリックは症例ごとに 1 つなので全モデルに適用され、他のモデルでは未判定になります。同じ項目なら文言を揃えてください。',
  ),
  unevenModels: (uneven: number, cases: number, fewest: string[]): Text =>
    text(
      `For ${formatCount(uneven)} of the ${counted(cases, 'question')}, some model has no row. Each model is scored on its own questions, so the scores cannot be compared directly. If a name is misspelt, mend it. Fewest questions first: ${quoted(fewest)}.`,
      `${formatCount(cases)} 个问题中有 ${formatCount(uneven)} 个并非每个模型都有对应的行。各模型只按自己回答的问题计分，因此得分不能直接比较。如名称有误，请更正。按问题数从少到多：${quoted(fewest)}。`,
      `${formatCount(cases)} 問のうち ${formatCount(uneven)} 問には、行のないモデルがあります。各モデルは回答した質問だけで採点されるため、スコアを直接比較することはできません。名前に誤記があれば直してください。質問の少ない順：${quoted(fewest)}。`,
    ),
  columnsUnkept: (columns: string[]): Text =>
    text(
      `These columns differ between the rows of one claim, so the review does not keep them: ${quoted(columns)}.`,
      `以下各列在同一评分点的不同行之间取值不同，因此评审中不保留：${quoted(columns)}。`,
      `次の列は同じ評価項目の行どうしで値が異なるため、レビューには保存しません：${quoted(columns)}。`,
    ),

  labelsRead: (reviewers: string[], met: string[], notMet: string[]): Text =>
    text(
      `The labels of ${quoted(reviewers)} are read as reviewers' decisions. Met: ${quoted(met) || 'no label'}. Not met: ${quoted(notMet) || 'no label'}. The file does not say whether they were made blind.`,
      `${quoted(reviewers)} 的标注按审核人的裁定读取。满足：${quoted(met) || '无'}。未满足：${quoted(notMet) || '无'}。文件未说明标注是否在盲态下完成。`,
      `${quoted(reviewers)} のラベルをレビュアーの裁定として読み込みます。該当：${quoted(met) || 'なし'}。非該当：${quoted(notMet) || 'なし'}。盲検で付けられたかどうかはファイルからは分かりません。`,
    ),
  labelsUnread: (columns: string[]): Text =>
    text(
      `Not read, since it may be a majority, a model's votes or no label at all: ${quoted(columns)}. If it holds one person's own labels, choose it as a column of labels.`,
      `未读取 ${quoted(columns)}，因为它可能是多数意见、模型的投票或并非标注。如果是某个人自己的标注，请将其选为标注列。`,
      `${quoted(columns)} は多数決やモデルの投票、あるいはラベル以外の可能性があるため読み込みません。1 人が付けたラベルなら、ラベルの列として選んでください。`,
    ),
  labelUnknown: (written: string, cells: number): Text =>
    text(
      `the label "${written}" (${counted(cells, 'cell')}) is not understood. It is kept as the reviewer's comment, and decides nothing until you say what it means.`,
      `无法识别标注“${written}”（${formatCount(cells)} 个单元格）。它将作为审核人的备注保留，在您指定其含义之前不构成裁定。`,
      `ラベル「${written}」（${formatCount(cells)} セル）の意味が分かりません。レビュアーのコメントとして残し、意味を指定するまで裁定には使いません。`,
    ),
  twoLabels: (reviewer: string): Text =>
    text(
      `"${reviewer}" labelled this claim the other way on an earlier row. Both labels are kept, and the claim waits to be settled in Review.`,
      `“${reviewer}”在前面的行对此评分点给出了相反的标注。两个标注均保留，该评分点需在审核中仲裁。`,
      `「${reviewer}」は前の行でこの評価項目に逆のラベルを付けています。両方を残し、レビューでの裁定待ちとします。`,
    ),
  labelWithoutAnswer: text(
    'the labels on this answer are kept, but do not count, since the answer is empty.',
    '此回答为空，其标注会保留，但不计分。',
    '回答が空のため、ラベルは残しますが採点には使いません。',
  ),
  noReviewer: (name: string): Text =>
    text(
      `the row names no reviewer. Its label, and any like it, stands under the name "${name}".`,
      `该行没有审核人姓名。此类标注均记在“${name}”名下。`,
      `この行にはレビュアー名がありません。同様のラベルはすべて「${name}」の名前で記録します。`,
    ),
  earlierReviewers: (names: string[]): Text =>
    text(
      `The review holds earlier labels of ${quoted(names)}, whom this file does not name. They still count. If a column was only renamed, join the two names in the list of reviewers, or that person counts twice.`,
      `评审中已有 ${quoted(names)} 的标注，而此文件中没有该名称。这些标注仍然有效。如果只是列改了名，请在审核人列表中合并这两个名称，否则此人会被计两次。`,
      `レビューには ${quoted(names)} の以前のラベルがありますが、このファイルにその名前はありません。ラベルは引き続き有効です。列名を変えただけなら、レビュアーの一覧で 2 つの名前を統合してください。統合しないと同じ人を 2 回数えます。`,
    ),

  answerIsData: (model: string): Text =>
    text(
      `this answer of ${model}, and perhaps others, is structured data and not prose. It is judged as it stands. If the answer is only a part of it, put that part in a column of its own.`,
      `${model} 的此回答（可能还有其他回答）是结构化数据而非正文，将按原样评判。如果回答只是其中一部分，请将该部分单独放在一列。`,
      `${model} のこの回答（他にもある可能性があります）は文章ではなく構造化データです。そのまま判定します。回答がその一部だけなら、その部分を別の列にしてください。`,
    ),
  votesUnplaced: (columns: string[]): Text =>
    text(
      `The grader's votes in ${quoted(columns)} are not read, since it is not clear which answer they are about. Choose that one answer column, and a column of whole rubrics.`,
      `未读取 ${quoted(columns)} 中评判模型的投票，因为无法确定它们针对哪个回答。请只选择该回答列，并选择含完整评分标准的列。`,
      `${quoted(columns)} の投票は、どの回答に対するものか分からないため読み込みません。その回答の列 1 つと、ルーブリック全体が入った列を選んでください。`,
    ),
  votesDoNotFit: (claims: number): Text =>
    text(
      `the grader's votes are cut off, or do not match the rubric's ${counted(claims, 'claim')} and their points. None of them is used, so judge this answer again.`,
      `评判模型的投票不完整，或与评分标准的 ${claims} 个评分点及其分值不符。这些投票均未采用，请重新评判此回答。`,
      `投票が途中で切れているか、ルーブリックの ${claims} 項目とその配点に一致しません。いずれも使わないため、この回答は判定し直してください。`,
    ),
  votesMissing: (claims: number): Text =>
    text(
      `the grader left no usable vote on ${counted(claims, 'claim')}. That is unresolved here, and not Not met.`,
      `评判模型对 ${claims} 个评分点没有可用的投票。此处记为未决，而不是未满足。`,
      `${claims} 項目に使える投票がありません。「非該当」ではなく未解決として扱います。`,
    ),
  gradedEmptyAnswer: text(
    'this answer is empty, but the file holds votes on it. It is scored by them and counts in the mean, as in HealthBench.',
    '此回答为空，但文件中有对它的投票。与 HealthBench 一样，按这些投票计分并计入平均分。',
    'この回答は空ですが、ファイルに投票があります。HealthBench と同じく、その投票で採点し、平均に含めます。',
  ),
  otherScore: (stated: number, computed: number): Text =>
    text(
      `the file states a score of ${stated}, but its votes give ${computed} by HealthBench's rule. The votes are used.`,
      `文件给出的得分为 ${stated}，但按 HealthBench 规则，其投票得出 ${computed}。以投票为准。`,
      `ファイルのスコアは ${stated} ですが、投票から HealthBench の規則で計算すると ${computed} です。投票を使います。`,
    ),
});
