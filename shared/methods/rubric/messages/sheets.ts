import { refusal } from '../../../messages/exchange';
import type { Text } from '../../../text';
import { coded, counted, formatCount, text } from '../../../text';

export const sheetMessages = coded('sheet', {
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
  badId: (name: string, cell: string): Text =>
    refusal(
      name,
      `${cell} is empty or was changed, so its row cannot be matched to a claim. Copy it back from the sheet as it was sent.`,
      `${cell} 为空或被改动，无法确定该行对应的评分点。请从原始表格中复制回来。`,
      `${cell} が空か変更されているため、行を評価項目に対応づけられません。送付時のシートからコピーし直してください。`,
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
  note: (row: number, words: string): Text =>
    text(
      `Row ${row} is a note, and was not read as a decision: “${words}”`,
      `第 ${row} 行是备注，未作为裁定读取：“${words}”`,
      `${row} 行目はメモのため、裁定としては読み取っていません：「${words}」`,
    ),
});
