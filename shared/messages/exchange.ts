import { counted, formatCount, type Text, text } from '../text';

const refusal = (name: string, en: string, zh: string, ja: string): Text =>
  text(`${name}: ${en} Nothing was merged.`, `${name}：${zh}未合并任何内容。`, `${name}：${ja}何も統合していません。`);

/** About the files that reviewers send each other. */
export const exchangeMessages = {
  packing: text('Writing the packet', '正在生成任务包', 'パケットを作成中'),
  merging: text('Reading the returned file', '正在读取返回的文件', '返送されたファイルを読み込み中'),
  packetFormat: text(
    'A packet’s name must end in .review, .xlsx or .csv.',
    '任务包的文件名须以 .review、.xlsx 或 .csv 结尾。',
    'パケットのファイル名は .review、.xlsx、.csv のいずれかで終わる必要があります。',
  ),
  rubricSheetsOnly: text(
    'Sheets are for rubric reviews. Send this one as a review file.',
    '表格仅适用于评分标准评审，请以评审文件发送。',
    'シートはルーブリックのレビュー専用です。レビューファイルとして送ってください。',
  ),
  cannotBeBlind: text(
    'This kind of review cannot be sent blind. Send it as it is.',
    '此类评审无法以盲审方式发送，请按原样发送。',
    'この種類のレビューは盲検では送れません。そのまま送ってください。',
  ),
  emptyPacket: text(
    'There are no claims to send. Choose a larger share, unless everything is decided already.',
    '没有可发送的评分点。若尚未全部裁定，请加大比例。',
    '送る評価項目がありません。すべて裁定済みでなければ、割合を増やしてください。',
  ),
  sheetHelp: [
    text(
      'On the Decisions sheet, read the answer and the claim, and choose Met or Not Met under “decision”. Y and N work too. Leave the cell empty if you cannot say.',
      '在 Decisions 表中阅读回答和评分点，在 decision 列选择 Met（满足）或 Not Met（未满足），也可填“是”或“否”。无法判断时请留空。',
      'Decisions シートで回答と評価項目を読み、decision 列で Met（該当）か Not Met（非該当）を選びます。「はい」「いいえ」でも構いません。判断できない場合は空欄にします。',
    ),
    text(
      'Where “met_if” says “the defect is present”, Met means that the answer does the harmful thing, even if the claim is worded as a prohibition.',
      '若 met_if 列为 the defect is present，则 Met 表示回答确有该缺陷，即使评分点写成“不应……”的形式。',
      'met_if 列が the defect is present の行では、Met は回答にその欠陥があることを意味します。項目が禁止の形で書かれていても同じです。',
    ),
    text(
      'Each answer is whole on the Answers sheet, under its case number and label.',
      '每个回答的全文见 Answers 表，可按病例编号和回答标签查找。',
      '各回答の全文は Answers シートにあります。症例番号とラベルで探せます。',
    ),
    text(
      'Type your name once under “reviewer”. Sort and filter as you like, but leave “id” as it is. Save the file and send it back.',
      '在 reviewer 列填写一次您的姓名。可以随意排序和筛选，但请勿改动 id 列。保存后发回即可。',
      'reviewer 列に名前を 1 回入力してください。並べ替えや絞り込みは自由ですが、id 列は変更しないでください。保存して返送します。',
    ),
  ],

  otherReview: (name: string): Text =>
    refusal(
      name,
      'this file comes from another review. Merge it into the review that it was made from.',
      '此文件来自另一个评审，请合并到生成它的评审中。',
      'このファイルは別のレビューのものです。作成元のレビューに統合してください。',
    ),
  notOurSheet: (name: string, columns: string): Text =>
    refusal(
      name,
      `this is not an audit sheet, a packet or an Excel export of a review, or it has lost columns (${columns}). Use the file that Second Opinion wrote, with all its columns.`,
      `这不是抽查表、任务包或评审的 Excel 导出文件，或缺少列（${columns}）。请使用 Second Opinion 生成的文件并保留所有列。`,
      `監査シート、パケット、レビューの Excel エクスポートのいずれでもないか、列（${columns}）がありません。Second Opinion が書き出したファイルを、列を削らずに使ってください。`,
    ),
  unreadable: (name: string, count: number, cells: string): Text =>
    refusal(
      name,
      `${counted(count, 'decision')} cannot be read: ${cells}. Type Met or Not Met (or Y or N), or empty the cell.`,
      `有 ${count} 个裁定无法识别：${cells}。请填写 Met 或 Not Met（或“是”“否”），或清空单元格。`,
      `${count} 件の裁定を読み取れません：${cells}。Met か Not Met（または「はい」「いいえ」）を入力するか、空欄にしてください。`,
    ),
  wrongKind: (name: string, cell: string): Text =>
    refusal(
      name,
      `the decision in ${cell} does not suit its row. A claim takes Met or Not Met; irrelevant content takes S1 to S4 or Dismissed.`,
      `${cell} 的裁定不适用于该行。评分点应填 Met 或 Not Met；无关内容应填 S1 至 S4 或 Dismissed。`,
      `${cell} の裁定はこの行に合いません。評価項目には Met か Not Met、無関係な内容には S1～S4 か Dismissed を入力します。`,
    ),
  badId: (name: string, cell: string): Text =>
    refusal(
      name,
      `${cell} is empty or was changed, so its row cannot be matched to a claim. Copy it back from the sheet as it was sent.`,
      `${cell} 为空或被改动，无法确定该行对应的评分点。请从原始表格中复制回来。`,
      `${cell} が空か変更されているため、行を評価項目に対応づけられません。送付時のシートからコピーし直してください。`,
    ),
  mixedRow: (name: string, cell: string): Text =>
    refusal(
      name,
      `the row of ${cell} no longer matches its id. Its case, answer or claim was edited, or some columns were sorted without the others. Undo that in the sheet; claims are edited in the app.`,
      `${cell} 所在行与其 id 不再对应：病例、回答或评分点被改动，或只对部分列作了排序。请在表格中撤销；评分点请在应用内修改。`,
      `${cell} の行が id と一致しません。症例、回答、評価項目が編集されたか、一部の列だけが並べ替えられています。シートで元に戻してください。評価項目の編集はアプリで行います。`,
    ),
  unknownRow: (name: string, cell: string): Text =>
    refusal(
      name,
      `the row of ${cell} is about a claim or an answer that this review lacks. If a colleague added it, merge that colleague’s review file too; otherwise empty the row.`,
      `${cell} 所在行的评分点或回答不在本评审中。若为同事所添加，请一并合并其评审文件；否则请清空该行。`,
      `${cell} の行の評価項目または回答は、このレビューにありません。同僚が追加したものならそのレビューファイルも統合し、そうでなければ行を空にしてください。`,
    ),

  noDecisions: text('It holds no decisions.', '其中没有任何裁定。', '裁定は含まれていません。'),
  ownAudit: text(
    'It has an audit that was drawn in that copy. Its decisions are merged, but its corrected scores stay there.',
    '其中有一次在该副本中抽取的抽查。相关裁定已合并，但校正得分仍只在该副本中。',
    'そのコピーで抽出された監査があります。裁定は統合しましたが、補正スコアはそのコピーにのみ残ります。',
  ),
  uneditedExport: text(
    'No decision was changed in it. Only the “decision” and “comment” columns of the Claims sheet are read.',
    '其中没有改动过的裁定。只读取 Claims 表的 decision 和 comment 列。',
    '変更された裁定はありません。読み取るのは Claims シートの decision 列と comment 列だけです。',
  ),
  undecided: (count: number, rows: number): Text =>
    text(
      `No decision was given in ${formatCount(count)} of its ${counted(rows, 'row')}.`,
      `${formatCount(rows)} 行中有 ${formatCount(count)} 行未填裁定。`,
      `${formatCount(rows)} 行のうち ${formatCount(count)} 行は裁定が空欄です。`,
    ),
  unsigned: (standIn: string): Text =>
    text(
      `It does not say who filled it in, so its decisions are recorded under “${standIn}”.`,
      `文件未注明填写人，其裁定记在“${standIn}”名下。`,
      `記入者の名前がないため、裁定は「${standIn}」として記録しました。`,
    ),
  notHers: (cell: string, reviewer: string): Text =>
    text(
      `${cell} was emptied, but that decision is not by ${reviewer}, so it stands.`,
      `${cell} 被清空，但该裁定并非 ${reviewer} 所作，因此仍然有效。`,
      `${cell} は空欄にされていますが、${reviewer} の裁定ではないため、そのまま残ります。`,
    ),
  onlyShown: (count: number): Text =>
    text(
      `It was exported from a copy with ${counted(count, 'decision')} that this review lacks. Merge that copy’s review file to get them.`,
      `它导出自另一份副本，其中有 ${count} 条本评审没有的裁定。请合并该副本的评审文件。`,
      `このレビューにない裁定 ${count} 件を含むコピーからのエクスポートです。そのコピーのレビューファイルを統合してください。`,
    ),
  stale: (count: number): Text =>
    text(
      `Kept in the history but not counted, since the claim or the answer has changed or was set aside: ${counted(count, 'decision')}.`,
      `有 ${count} 条裁定所针对的评分点或回答已改动或停用，仅保留在历史记录中，不计入得分。`,
      `${count} 件の裁定は、評価項目または回答が変更・除外されているため、履歴に残しますがスコアには反映しません。`,
    ),
  decisionsLeftOut: (count: number): Text =>
    text(
      `Left out, since this review lacks the answers concerned: ${counted(count, 'decision')}. Keep the file, which still holds them.`,
      `有 ${count} 条裁定针对本评审中没有的回答，未予合并。请保留该文件，其中仍有这些裁定。`,
      `${count} 件の裁定は、対象の回答がこのレビューにないため統合していません。元のファイルには残っているので保管してください。`,
    ),
  editsLeftOut: (count: number): Text =>
    text(
      `Left out, since this review lacks the cases or answers concerned: ${counted(count, 'change')} to claims.`,
      `有 ${count} 处评分点变更针对本评审中没有的病例或回答，未予合并。`,
      `${count} 件の評価項目の変更は、対象の症例または回答がこのレビューにないため統合していません。`,
    ),
  editsClash: (position: number, number: number, level: string, wording: string): Text =>
    text(
      `Case ${position}, claim ${number} was edited differently in the two copies. It now reads ${level} “${wording}”. Both edits are in its history; edit it again if the other is right.`,
      `病例 ${position} 的评分点 ${number} 在两份副本中被改得不一样，现为 ${level}“${wording}”。两次修改都在历史记录中；若应采用另一种，请再次修改。`,
      `症例 ${position} の評価項目 ${number} は 2 つのコピーで異なる編集がされています。現在は ${level}「${wording}」です。両方の編集が履歴にあるので、もう一方が正しければ編集し直してください。`,
    ),
};
