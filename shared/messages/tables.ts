import { coded, formatCount, type Text, text } from '../text';

export function quoted(names: readonly string[]): string {
  const shown = names.slice(0, 20).map((name) => `"${name}"`);
  return shown.join(', ') + (names.length > shown.length ? ', …' : '');
}

function overLimit(file: string, limit: number, things: Text): Text {
  const most = formatCount(limit);
  return text(
    `${file} has more than ${most} ${things.en}, which is the limit. Delete what is not needed, or split the file.`,
    `${file} 超过了 ${most} ${things.zh}的上限。请删除不需要的内容，或拆分文件。`,
    `${file} は上限の ${most} ${things.ja}を超えています。不要な部分を削除するか、ファイルを分割してください。`,
  );
}

/** What can go wrong between a file and its rows, for every method. */
export const tableMessages = coded('table', {
  missingFile: (path: string): Text =>
    text(
      `The file ${path} does not exist. Check its name and folder.`,
      `文件 ${path} 不存在。请检查文件名和所在文件夹。`,
      `ファイル ${path} が見つかりません。名前とフォルダーを確認してください。`,
    ),
  notAFile: (file: string): Text =>
    text(
      `${file} is a folder or a device, not a file. Choose a file.`,
      `${file} 是文件夹或设备，不是文件。请选择一个文件。`,
      `${file} はファイルではなく、フォルダーまたはデバイスです。ファイルを選んでください。`,
    ),
  cannotOpen: (file: string, cause: string): Text =>
    text(
      `${file} could not be opened (${cause}). Close it in other programs, and check that you may read it.`,
      `无法打开 ${file}（${cause}）。请在其他程序中关闭它，并确认您有读取权限。`,
      `${file} を開けません（${cause}）。他のプログラムで閉じ、読み取り権限を確認してください。`,
    ),
  emptyFile: (file: string): Text =>
    text(
      `${file} is empty. Save or export it again.`,
      `${file} 是空文件。请重新保存或导出。`,
      `${file} は空です。保存または書き出しをやり直してください。`,
    ),
  unknownFormat: (file: string): Text =>
    text(
      `${file} is not a workbook or a text file that can be read. Save it as .xlsx, .xls, .ods, CSV, JSON or JSON Lines.`,
      `${file} 不是可读取的工作簿或文本文件。请另存为 .xlsx、.xls、.ods、CSV、JSON 或 JSON Lines。`,
      `${file} は読み込めるブックやテキストではありません。.xlsx、.xls、.ods、CSV、JSON、JSON Lines のいずれかで保存してください。`,
    ),
  password: (file: string): Text =>
    text(
      `${file} is locked with a password. Open it in Excel, remove the password (File > Info > Protect Workbook) and save a copy.`,
      `${file} 已用密码加密。请在 Excel 中打开，移除密码（文件 > 信息 > 保护工作簿）后另存副本。`,
      `${file} はパスワードで保護されています。Excel で開いてパスワードを解除し（ファイル > 情報 > ブックの保護）、コピーを保存してください。`,
    ),
  damaged: (file: string): Text =>
    text(
      `${file} is damaged or incomplete, and cannot be read as a workbook. Copy or download it again, or open it in Excel and save a new copy.`,
      `${file} 已损坏或不完整，无法作为工作簿读取。请重新复制或下载，或在 Excel 中打开后另存。`,
      `${file} は破損しているか不完全で、ブックとして読み込めません。コピーやダウンロードをやり直すか、Excel で開いて保存し直してください。`,
    ),
  tooLarge: (file: string, size: number, limit: number): Text =>
    text(
      `${file} is too large: ${formatCount(size)} MB, where the limit is ${formatCount(limit)} MB. Split it into smaller files.`,
      `${file} 过大：${formatCount(size)} MB，上限为 ${formatCount(limit)} MB。请拆分为较小的文件。`,
      `${file} は大きすぎます（${formatCount(size)} MB、上限は ${formatCount(limit)} MB）。小さなファイルに分割してください。`,
    ),
  zipBomb: (file: string, size: number): Text =>
    text(
      `${file} would unpack to ${formatCount(size)} MB, which is too large for a real workbook of its size (a "zip bomb"), so it was not opened. If you trust it, copy its table into a new workbook.`,
      `${file} 解压后将达 ${formatCount(size)} MB，远超同等大小的正常工作簿（“压缩炸弹”），因此未打开。如果来源可信，请把表格复制到新的工作簿。`,
      `${file} は展開すると ${formatCount(size)} MB になり、通常のブックとしては大きすぎるため（「ZIP 爆弾」）開きませんでした。信頼できる場合は、表を新しいブックにコピーしてください。`,
    ),
  falseSize: (file: string): Text =>
    text(
      `${file} unpacks to more than the size that it declares, so it is damaged or a "zip bomb", and was not opened. Ask for a new copy.`,
      `${file} 解压后超过其声明的大小，可能已损坏或是“压缩炸弹”，因此未打开。请重新获取文件。`,
      `${file} は申告されたサイズより大きく展開されます。破損しているか「ZIP 爆弾」のため開きませんでした。ファイルを入手し直してください。`,
    ),
  tooManySheets: (file: string, limit: number): Text => overLimit(file, limit, text('sheets', '张工作表', 'シート')),
  tooManyRows: (file: string, limit: number): Text => overLimit(file, limit, text('rows', '行', '行')),
  tooManyColumns: (file: string, limit: number): Text => overLimit(file, limit, text('columns', '列', '列')),
  tooManyCells: (file: string, limit: number): Text => overLimit(file, limit, text('cells', '个单元格', 'セル')),
  cellTooLong: (file: string, place: string, limit: number): Text =>
    overLimit(`${file}, ${place}`, limit, text('characters', '个字符', '文字')),
  tooDeep: (file: string, line: number, limit: number): Text =>
    text(
      `${file}, line ${line}: the data is nested more than ${limit} levels deep, which is the limit. Export it as a plain list of records.`,
      `${file} 第 ${line} 行：数据嵌套超过 ${limit} 层的上限。请导出为普通的记录列表。`,
      `${file} の ${line} 行目：入れ子が上限の ${limit} 段を超えています。単純なレコードの一覧として書き出してください。`,
    ),
  brokenQuotes: (file: string, line: number): Text =>
    text(
      `${file}, line ${line}: a quotation mark is not closed or not doubled, so the cells cannot be told apart. Inside a quoted cell write "" for each ", or save the file as .xlsx.`,
      `${file} 第 ${line} 行：引号未闭合或未成对转义，无法区分单元格。请在带引号的单元格内把 " 写成 ""，或另存为 .xlsx。`,
      `${file} の ${line} 行目：引用符が閉じていないか二重になっていないため、セルを区別できません。引用符内の " は "" と書くか、.xlsx で保存してください。`,
    ),
  brokenJson: (file: string, line: number): Text =>
    text(
      `${file}, line ${line}: this is not valid JSON. Look there for a missing comma, quotation mark or bracket, or export the file again.`,
      `${file} 第 ${line} 行：不是有效的 JSON。请检查是否缺少逗号、引号或括号，或重新导出文件。`,
      `${file} の ${line} 行目：JSON として正しくありません。カンマ、引用符、括弧の不足を確認するか、書き出し直してください。`,
    ),
  brokenRecord: (file: string, line: number): Text =>
    text(
      `${file}, line ${line}: this is not a valid JSON record, so it was skipped. Mend the line and open the file again.`,
      `${file} 第 ${line} 行：不是有效的 JSON 记录，已跳过。请修正该行后重新打开文件。`,
      `${file} の ${line} 行目：正しい JSON レコードではないため、スキップしました。修正してから開き直してください。`,
    ),
  noSuchSheet: (file: string, sheet: string, sheets: string[]): Text =>
    text(
      `${file} has no sheet "${sheet}". Its sheets are ${quoted(sheets)}.`,
      `${file} 中没有工作表“${sheet}”。现有工作表：${quoted(sheets)}。`,
      `${file} にシート「${sheet}」はありません。シート：${quoted(sheets)}。`,
    ),
  otherSheets: (sheet: string, others: string[], canChoose: boolean): Text =>
    text(
      `Only the sheet "${sheet}" was read, though ${quoted(others)} seems to hold such data too. ${canChoose ? 'Choose the sheet' : 'Delete the sheet that is not meant'}, or put all rows on one.`,
      `只读取了工作表“${sheet}”，但 ${quoted(others)} 似乎也有同类数据。${canChoose ? '请选择工作表' : '请删除不需要的工作表'}，或把所有行放到同一张表。`,
      `シート「${sheet}」だけを読み込みましたが、${quoted(others)} にも同様のデータがあるようです。${canChoose ? 'シートを選ぶ' : '不要なシートを削除する'}か、1 枚にまとめてください。`,
    ),
  repeatedColumn: (name: string, letters: string, renamed: string): Text =>
    text(
      `Column ${letters} repeats the header "${name}", and is read as "${renamed}". Give each column its own name.`,
      `${letters} 列的表头“${name}”重复，已按“${renamed}”读取。请为每列取不同的名称。`,
      `${letters} 列の見出し「${name}」が重複しているため、「${renamed}」として読み込みます。列ごとに別の名前を付けてください。`,
    ),
  uncachedFormula: (place: string): Text =>
    text(
      `Cell ${place} holds a formula with no stored value, so it reads as empty. Open the workbook in Excel and save it again.`,
      `单元格 ${place} 的公式没有保存计算结果，按空白读取。请在 Excel 中打开工作簿并重新保存。`,
      `セル ${place} の数式には計算結果が保存されていないため、空として読み込みます。Excel で開いて保存し直してください。`,
    ),
  errorCell: (place: string, error: string): Text =>
    text(
      `Cell ${place} shows the error ${error}, so it reads as empty. Type or paste its text again, with an apostrophe first if it starts with = or -.`,
      `单元格 ${place} 显示错误 ${error}，按空白读取。请重新输入或粘贴；若以 = 或 - 开头，请先加一个单引号。`,
      `セル ${place} はエラー ${error} のため、空として読み込みます。入力し直してください（= や - で始まる場合は先頭に ' を付けます）。`,
    ),
});
