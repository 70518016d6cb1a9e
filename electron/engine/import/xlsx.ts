import { isoText } from './numbers';
import type { Row, Sheet, Workbook } from './sheet';
import { SheetBuilder } from './sheet-builder';
import type { OnDoubt } from './typography/doubts';
import { withUnit } from './typography/number-format';
import { type BookParts, type CellStyle, readBookParts } from './xlsx-parts';
import { cellString, changesMeaning, type Piece, PieceReader, shownText } from './xlsx-text';
import { type Attributes, walkXml, type XmlVisitor } from './xml';
import type { Zip } from './zip';

const PLAIN: CellStyle = { format: 'General', font: {} };

function columnOf(address: string): number {
  let column = 0;
  for (let index = 0; address.charCodeAt(index) > 64; index++) column = column * 26 + (address.charCodeAt(index) & 31);
  return column - 1;
}

function lineOf(address: string): number {
  return Number(address.replace(/\D/g, ''));
}

class SheetVisitor implements XmlVisitor {
  private readonly sheet: SheetBuilder;
  private readonly parts: BookParts;
  private readonly zip: Zip;
  private readonly inline = new PieceReader();
  private line = 0;
  private column = -1;
  private cell: Attributes = {};
  private value = '';
  private hasValue = false;
  private hasFormula = false;

  constructor(sheet: SheetBuilder, parts: BookParts, zip: Zip) {
    this.sheet = sheet;
    this.parts = parts;
    this.zip = zip;
  }

  open(name: string, attributes: Attributes, parent: string): void {
    if (name === 'c' && parent === 'row') {
      this.column = attributes.r ? columnOf(attributes.r) : this.column + 1;
      this.cell = attributes;
      this.value = '';
      this.hasValue = false;
      this.hasFormula = false;
    } else if (name === 'v') this.hasValue = true;
    else if (name === 'f') this.hasFormula = true;
    else if (name === 'is') this.value = '';
    else if (name === 'row' && parent === 'sheetData') {
      this.line = Number(attributes.r ?? this.line + 1);
      this.column = -1;
    } else if (name === 'mergeCell') {
      const [from = '', to = from] = (attributes.ref ?? '').split(':');
      this.sheet.merges.push({ top: lineOf(from), bottom: lineOf(to), left: columnOf(from), right: columnOf(to) });
    } else this.inline.open(name, attributes, parent);
  }

  text(text: string, element: string, parent: string): void {
    if (element === 'v' || (element === 't' && parent !== 'rPh')) this.value += text;
    this.inline.text(text, element, parent);
  }

  close(name: string): void {
    if (name !== 'c') return;
    const { line, column, value, sheet, parts } = this;
    const type = this.cell.t ?? 'n';
    const style = parts.styles[Number(this.cell.s ?? 0)] ?? PLAIN;
    const inline = this.inline.take();
    if (!(line >= 1) || column < 0) throw this.zip.damaged();
    // A writer that calculates nothing stores no value, or else a 0.
    const unknown =
      value === '' ? !(type === 'str' && this.hasValue) : parts.uncalculated && type === 'n' && value === '0';
    if (this.hasFormula && unknown) sheet.fault(line, column, null);
    else if (value === '') return;
    else if (type === 'e') sheet.fault(line, column, value);
    else if (type === 'b') sheet.set(line, column, value === '1' || value === 'true');
    else if (type === 'd') sheet.set(line, column, isoText(value));
    else if (type === 's') {
      const text = parts.strings[Number(value)];
      if (text === undefined) throw this.zip.damaged();
      this.setText(text, style);
    } else if (type === 'n' && Number.isFinite(Number(value))) {
      if (style.font.struck) sheet.doubt(line, column, 'struckKept');
      if (style.font.shift) sheet.doubt(line, column, 'position');
      sheet.setNumber(line, column, Number(value), style.format, parts.date1904);
    } else this.setText(inline.length > 0 ? inline : [{ text: cellString(value) }], style);
  }

  private setText(text: string | Piece[], { format, font }: CellStyle): void {
    const { line, column, sheet, parts } = this;
    const onDoubt: OnDoubt = (doubt) => sheet.doubt(line, column, doubt);
    // A shared text has been kept already, and reads the same in most cells.
    if (typeof text === 'string' && !changesMeaning(font) && !/@./.test(format) && !/[^;]@/.test(format)) {
      sheet.set(line, column, text);
      return;
    }
    const shown = shownText(typeof text === 'string' ? [{ text }] : text, font, onDoubt);
    sheet.set(line, column, parts.keep(withUnit(shown, format, onDoubt) ?? shown));
  }

  hasEnough(): boolean {
    return this.sheet.isFull;
  }
}

/**
 * Streams an .xlsx, one sheet at a time. SheetJS would hold several copies of every sheet at once, checks no checksum,
 * and garbles emoji that are stored as character references.
 */
export async function openXlsx(zip: Zip, main: string, keep: BookParts['keep']): Promise<Workbook> {
  const parts = await readBookParts(zip, main, keep);
  const walk = async (name: string, sheet: SheetBuilder): Promise<Sheet> => {
    const part = parts.sheets.find((candidate) => candidate.name === name)?.part ?? '';
    await walkXml(zip, part, new SheetVisitor(sheet, parts, zip));
    return sheet.finish();
  };
  return {
    fileName: zip.fileName,
    kind: 'spreadsheet',
    sheets: parts.sheets.map(({ name, hidden }) => ({ name, hidden })),
    warnings: [],
    unreadable: [],
    read: (name, most) => walk(name, new SheetBuilder(name, zip.fileName, { most })),
    async scan(name: string, visit: (row: Row) => void): Promise<void> {
      await walk(name, new SheetBuilder(name, zip.fileName, { visit }));
    },
  };
}
