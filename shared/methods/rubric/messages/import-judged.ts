import { coded, counted, type Text, text } from '../../../text';

function numbers(list: readonly number[]): string {
  return list.slice(0, 60).join(', ') + (list.length > 60 ? ', …' : '');
}

function unresolved(lost: readonly number[]): Text {
  if (lost.length === 0)
    return text('None is left unresolved.', '没有因此未决的评分点。', '未確定のものはありません。');
  return text(
    `Unresolved: ${counted(lost.length, 'claim')} (${numbers(lost)}). Decide them in Review, or run the judges again.`,
    `${lost.length} 个评分点未决（${numbers(lost)}）。请人工裁定，或重新运行评判模型。`,
    `${lost.length} 項目が未確定です（${numbers(lost)}）。裁定するか、判定をやり直してください。`,
  );
}

/** About the results that a workbook already holds. Those that start in lower case follow the name of a cell. */
export const judgedMessages = coded('judgedInput', {
  cutCell: (total: number, own: number, spare: number, lost: number[]): Text =>
    text(
      `the results are cut off or damaged (an Excel cell holds 32,767 characters). Recovered ${own + spare} of ${counted(total, 'claim')}: ${own} from this cell and ${spare} from the positive and negative items. ${unresolved(lost).en}`,
      `评判结果被截断或已损坏（Excel 单元格最多 32,767 个字符）。${total} 个评分点中已恢复 ${own + spare} 个：${own} 个来自本单元格，${spare} 个来自正向和负向条目。${unresolved(lost).zh}`,
      `判定結果が途中で切れているか破損しています（Excel のセルは 32,767 文字まで）。${total} 項目中 ${own + spare} 項目を復元しました（このセルから ${own}、加点・減点項目の列から ${spare}）。${unresolved(lost).ja}`,
    ),
  otherClaims: (strays: number, lost: number[]): Text =>
    text(
      `the judged claims differ from the rubric, which may have been edited since. The votes on ${counted(strays, 'claim')} that the rubric lacks are not used. ${unresolved(lost).en}`,
      `已评判的评分点与评分标准不一致，评分标准可能后来被修改过。评分标准中没有的 ${strays} 个评分点的投票未被采用。${unresolved(lost).zh}`,
      `判定済みの項目がルーブリックと一致しません。後で編集された可能性があります。ルーブリックにない ${strays} 項目の投票は使いません。${unresolved(lost).ja}`,
    ),
  notResults: text(
    'this cell holds no results that can be read, so the answer counts as not judged. Run the judges again.',
    '此单元格没有可读取的评判结果，该回答视为未评判。请重新运行评判模型。',
    'このセルに読み取れる判定結果がないため、回答は未判定として扱います。判定をやり直してください。',
  ),
  edited: (result: string): Text =>
    text(
      `the result "${result}" is not what its votes give, so someone may have edited it. It is kept as a decision, which you can change in Review.`,
      `结果“${result}”与投票不符，可能被人修改过。已作为人工裁定保留，可在审核页修改。`,
      `結果「${result}」は投票と一致しないため、編集された可能性があります。裁定として残しました。レビュー画面で変更できます。`,
    ),
  noVotes: text(
    'this result, and any like it, has no votes behind it. It is kept as a decision, which you can change in Review.',
    '此结果（及同类结果）没有对应的投票。已作为人工裁定保留，可在审核页修改。',
    'この結果（および同様の結果）には投票がありません。裁定として残しました。レビュー画面で変更できます。',
  ),
  tie: (result: string): Text =>
    text(
      `the votes are tied, and GAPS chose "${result}" by their order. Here the claim is unresolved: decide it in Review.`,
      `投票持平，GAPS 按顺序选了“${result}”。此处该评分点为未决，请人工裁定。`,
      `投票が同数で、GAPS は順序により「${result}」を選びました。ここでは未確定です。裁定してください。`,
    ),
  nowResolved: (result: string): Text =>
    text(
      `the result is "${result}", but its votes give a verdict, which is used. Check the claim in Review.`,
      `结果为“${result}”，但投票已能得出评判结果，已采用投票结果。请在审核页核对。`,
      `結果は「${result}」ですが、投票からは判定が得られるため、そちらを使います。レビュー画面で確認してください。`,
    ),
  unreadableResult: (result: string): Text =>
    text(
      `the result "${result}" is neither Met nor Not Met, so the votes decide. Write Met or Not Met, or decide the claim in Review.`,
      `结果“${result}”既不是 Met 也不是 Not Met，已按投票确定。请填写 Met 或 Not Met，或在审核页裁定。`,
      `結果「${result}」は Met でも Not Met でもないため、投票に従います。Met か Not Met と書くか、レビュー画面で裁定してください。`,
    ),
  oneJudge: text(
    'GAPS leaves every claim unresolved when there is only one judge. Here that judge’s votes stand, so the scores differ from the workbook’s.',
    '只有一个评判模型时，GAPS 会把所有评分点记为未决。此处采用该模型的投票，因此得分与工作簿不同。',
    '判定モデルが 1 つの場合、GAPS は全項目を未確定にします。ここではその投票を採用するため、スコアはブックと異なります。',
  ),
  otherPoints: (theirs: number, ours: number): Text =>
    text(
      `the workbook scored this answer out of ${theirs} points, and the present points give ${ours}. To get its scores again, set the same points for each level in Settings.`,
      `工作簿中此回答的满分为 ${theirs}，按当前分值则为 ${ours}。如需得到相同得分，请在设置中设定相同的等级分值。`,
      `ブックではこの回答の満点は ${theirs} ですが、現在の配点では ${ours} です。同じスコアにするには、設定で配点を合わせてください。`,
    ),
  failedExtraction: text(
    'the search for irrelevant content failed here. It is unresolved, not "nothing found": run the judges again.',
    '此处无关内容提取失败，记为未决，而不是“未发现”。请重新运行评判模型。',
    '無関係な内容の抽出に失敗しています。「なし」ではなく未確定として扱います。判定をやり直してください。',
  ),
  cutPassages: (graded: number, ungraded: number): Text =>
    text(
      `the irrelevant content is cut off or damaged. Recovered ${counted(graded, 'graded passage')}; ${ungraded} more, and any that were lost, are unresolved. Grade them in Review, or run the judges again.`,
      `无关内容的结果被截断或已损坏。已恢复 ${graded} 段已分级内容；另有 ${ungraded} 段及丢失的部分为未决。请人工分级，或重新运行评判模型。`,
      `無関係な内容の結果が途中で切れているか破損しています。評価済みの ${graded} 件を復元しました。残り ${ungraded} 件と失われた分は未確定です。裁定するか、判定をやり直してください。`,
    ),
  failedGradings: (count: number): Text =>
    text(
      `GAPS counted ${counted(count, 'failed grading')} as S1. Here a failure is no vote, so the deduction may differ. Check the passages in Review.`,
      `GAPS 把 ${count} 次失败的分级记为 S1。此处失败不算投票，因此扣分可能不同。请在审核页核对。`,
      `GAPS は失敗した ${count} 件の評価を S1 としていました。ここでは投票に数えないため、減点が変わることがあります。レビュー画面で確認してください。`,
    ),
  ungradedPassage: (number: number): Text =>
    text(
      `passage ${number} was extracted but has no grade, so it is unresolved. Grade or dismiss it in Review.`,
      `第 ${number} 段已提取但没有分级，记为未决。请在审核页分级或排除。`,
      `${number} 件目は抽出されていますが評価がないため、未確定です。レビュー画面で評価するか除外してください。`,
    ),
  changedSinceExport: (claims: number): Text =>
    text(
      `the question, the answer or the rubric was changed after the export. The votes on ${counted(claims, 'claim')} are not used, and decisions on them no longer count. Run the judges again.`,
      `问题、回答或评分标准在导出后被修改过。${claims} 个评分点的投票未被采用，其人工裁定也不再计入。请重新运行评判模型。`,
      `書き出し後に質問、回答、またはルーブリックが変更されています。${claims} 項目の投票は使わず、裁定も無効になります。判定をやり直してください。`,
    ),
  incompleteExport: (file: string): Text =>
    text(
      `${file} is an export that lacks some of its sheets or columns. Comments, history or settings may be missing: open the whole export or the .review file instead.`,
      `${file} 是导出文件，但缺少部分工作表或列。备注、历史或设置可能缺失，请改为打开完整的导出文件或 .review 文件。`,
      `${file} は書き出したファイルですが、一部のシートや列がありません。コメント、履歴、設定が欠けている可能性があります。完全なファイルか .review ファイルを開いてください。`,
    ),
  retiredNotRestored: (file: string, count: number): Text =>
    text(
      `${file} does not bring back ${counted(count, 'retired claim')}, with any votes, decisions and comments. The scores are the same. To restore a retired claim, open the .review file instead.`,
      `${file} 不会恢复 ${count} 个已停用的评分点及其投票、裁定和备注，得分不受影响。如需恢复已停用的评分点，请改为打开 .review 文件。`,
      `${file} からは、廃止した評価項目 ${count} 件とその投票・裁定・コメントは復元されません。スコアは変わりません。廃止した項目を戻すには .review ファイルを開いてください。`,
    ),
  editsNotRestored: (file: string): Text =>
    text(
      `${file} brings back the rubrics as they were edited, but not the record of those edits, so the methods paragraph may leave them out. The .review file has that record.`,
      `${file} 会恢复修改后的评分标准，但不含修改记录，方法学段落可能不会提及这些修改。修改记录保存在 .review 文件中。`,
      `${file} からは編集後のルーブリックが復元されますが、編集の記録は復元されないため、方法の記載例から漏れることがあります。記録は .review ファイルにあります。`,
    ),
  auditNotRestored: (file: string): Text =>
    text(
      `${file} brings back the audit's decisions, but not the audit, so it gives no corrected score. Open the .review file to have that, or to go on with the audit.`,
      `${file} 会恢复抽查中的裁定，但不含抽查本身，因此没有校正得分。如需校正得分或继续抽查，请打开 .review 文件。`,
      `${file} からは監査での裁定は復元されますが、監査自体は復元されないため、補正スコアは出ません。補正スコアを見る、または監査を続けるには .review ファイルを開いてください。`,
    ),
  typedDecisions: (sheet: string): Text =>
    text(
      `Decisions were changed on the ${sheet} sheet after the export. They count, under the name "Edited in the workbook". To have them under a reviewer’s name, merge this file into the original review instead.`,
      `导出后有人修改了 ${sheet} 工作表中的裁定。这些裁定已计入，署名为“Edited in the workbook”。如需以审核人署名，请把此文件合并到原评审。`,
      `書き出し後に ${sheet} シートの裁定が変更されています。「Edited in the workbook」の名前で反映しました。レビュアー名で残すには、元のレビューに統合してください。`,
    ),
  unreadableDecision: (sheet: string, row: number, typed: string): Text =>
    text(
      `Sheet ${sheet}, row ${row}: the decision "${typed}" cannot be read, and was skipped. Choose one from the cell’s list.`,
      `工作表 ${sheet} 第 ${row} 行：无法识别裁定“${typed}”，已跳过。请从单元格的下拉列表中选择。`,
      `シート ${sheet} の ${row} 行目：裁定「${typed}」を読み取れないため、スキップしました。セルのリストから選んでください。`,
    ),
  brokenRecord: (sheet: string, row: number): Text =>
    text(
      `Sheet ${sheet}, row ${row}: the record of this decision is damaged, and was skipped. Open the original export or the .review file.`,
      `工作表 ${sheet} 第 ${row} 行：此裁定的记录已损坏，已跳过。请打开原始导出文件或 .review 文件。`,
      `シート ${sheet} の ${row} 行目：この裁定の記録が破損しているため、スキップしました。元のファイルか .review ファイルを開いてください。`,
    ),
  emptyAnswer: text(
    'the answer is empty, so the results beside it are not used.',
    '回答为空，因此未采用其评判结果。',
    '回答が空のため、その判定結果は使いません。',
  ),
});
