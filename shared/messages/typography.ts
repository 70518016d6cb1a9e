import type { Text } from '../text';
import { coded, text } from '../text';

const MOST_PLACES = 10;

function listed(places: readonly (string | number)[]): string {
  return places.slice(0, MOST_PLACES).join(', ') + (places.length > MOST_PLACES ? ', …' : '');
}

/** Where in a file a doubt lies. */
export const typographyPlaces = {
  pages: (file: string, pages: readonly number[]): Text =>
    text(
      `${file}, ${pages.length === 1 ? 'page' : 'pages'} ${listed(pages)}`,
      `${file} 第 ${listed(pages)} 页`,
      `${file} の ${listed(pages)} ページ`,
    ),
  cells: (file: string, cells: readonly string[]): Text =>
    text(
      `${file}, ${cells.length === 1 ? 'cell' : 'cells'} ${listed(cells)}`,
      `${file} 的单元格 ${listed(cells)}`,
      `${file} のセル ${listed(cells)}`,
    ),
  /** A Word file does not record its pages, so she is given words to search for. */
  words: (file: string, openings: readonly string[]): Text => {
    const quoted = listed(openings.map((opening) => `“${opening}”`));
    return text(`${file}, at ${quoted}`, `${file} 中 ${quoted} 处`, `${file} の ${quoted} の箇所`);
  },
};

const at =
  (en: string, zh: string, ja: string) =>
  (place: Text): Text =>
    text(`${place.en}: ${en}`, `${place.zh}：${zh}`, `${place.ja}：${ja}`);

export const typographyMessages = coded('typography', {
  symbol: at(
    'some characters could not be read for certain. A sign such as µ or ≥ may be wrong, or shown as �. Check the numbers and units there against the original.',
    '部分字符无法确切读取。µ、≥ 等符号可能有误，或显示为 �。请对照原文核对该处的数字和单位。',
    '一部の文字を確実には読み取れませんでした。µ や ≥ などの記号が誤っているか、� と表示されることがあります。数値と単位を原本と照合してください。',
  ),
  position: at(
    'a fraction, a power or a range may have been misread. Check the numbers there against the original.',
    '分数、幂或范围可能读取有误。请对照原文核对该处的数字。',
    '分数、指数、範囲を読み誤った可能性があります。数値を原本と照合してください。',
  ),
  layout: at(
    'only the plain text could be read, in which 10⁹ becomes 109 and µg may become mg. Check the numbers and units there against the original.',
    '只能读取纯文本，其中 10⁹ 会变成 109，µg 可能变成 mg。请对照原文核对该处的数字和单位。',
    '書式のない文字だけを読み取れました。10⁹ は 109 に、µg は mg になることがあります。数値と単位を原本と照合してください。',
  ),
  struck: at(
    'text that is struck out, hidden or marked as deleted was left out. If it should count, restore it and read the file again.',
    '带删除线、隐藏或标记为删除的文字未读入。如需保留，请恢复后重新读取文件。',
    '取り消し線付き、非表示、または削除済みの文字は除外しました。必要な場合は元に戻して読み込み直してください。',
  ),
  struckKept: at(
    'text that is struck out was read too. If it should not count, delete it and read the file again.',
    '带删除线的文字也已读入。如不应保留，请删除后重新读取文件。',
    '取り消し線付きの文字も読み込みました。不要な場合は削除して読み込み直してください。',
  ),
  replaced: at(
    'the file stores other numbers for copying than it shows, and the stored ones were read. Check them against the original.',
    '文件中供复制的数字与显示的不同，已读入前者。请对照原文核对。',
    'コピー用に保存された数値が表示と異なり、保存された方を読み込みました。原本と照合してください。',
  ),
  recognised: at(
    'the text is invisible, as it is after text recognition (OCR), which often misreads numbers and units. Check them against the original.',
    '文字不可见，通常来自文字识别（OCR），数字和单位常有误读。请对照原文核对。',
    '文字が不可視で、文字認識（OCR）によるものと思われます。数値や単位の誤読が多いため、原本と照合してください。',
  ),
  embedded: at(
    'a picture, chart or embedded object could not be read. If it holds a number or a sign that matters, type that as text and read the file again.',
    '图片、图表或嵌入对象无法读取。如其中含有重要的数字或符号，请改为文字后重新读取文件。',
    '画像、グラフ、埋め込みオブジェクトは読み取れません。重要な数値や記号を含む場合は、文字で入力して読み込み直してください。',
  ),
  numberFormat: at(
    'the cell’s format adds words or signs that could not be read, so only the stored number was. Type the number with its unit.',
    '单元格格式附加的文字或符号无法读取，仅读入了存储的数字。请连同单位一起输入。',
    'セルの表示形式が付け加える文字や記号を読み取れず、数値だけを読み込みました。単位も含めて入力してください。',
  ),
  olderWorkbook: (file: string): Text =>
    text(
      `${file} uses raised, lowered or struck-out text or a symbol font, which cannot be read from this kind of workbook: 10⁹ would read as 109, and µg as mg. Save it as an Excel workbook (.xlsx), and use that.`,
      `${file} 使用了上标、下标、删除线或符号字体，而此类工作簿中的这些格式无法读取：10⁹ 会读成 109，µg 会读成 mg。请另存为 Excel 工作簿（.xlsx）后再使用。`,
      `${file} には上付き・下付き文字、取り消し線、または記号フォントがありますが、この形式のブックからは読み取れません（10⁹ は 109、µg は mg になります）。Excel ブック（.xlsx）として保存し直してください。`,
    ),
  readByEarlierVersion: (file: string): Text =>
    text(
      `${file} was read by an earlier version, which could lose powers and signs: 10⁹ as 109, or µg as mg. Add the file to the library again, and use the new copy.`,
      `${file} 由旧版本读取，可能丢失了幂和符号（10⁹ 读成 109，µg 读成 mg）。请重新将该文件加入证据库，并使用新的副本。`,
      `${file} は以前のバージョンで読み込まれたため、指数や記号が失われている可能性があります（10⁹ が 109、µg が mg など）。ファイルをライブラリに追加し直し、新しい方を使ってください。`,
    ),
});
