import { posix } from 'node:path';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { limits } from './limits';
import { builtInFormat } from './numbers';
import type { Look } from './typography/runs';
import { cellString, changesMeaning, noteFont, type Piece, PieceReader } from './xlsx-text';
import { walkXml } from './xml';
import type { Zip } from './zip';

export interface CellStyle {
  format: string;
  font: Look;
}

/** What every sheet of a workbook refers to. */
export interface BookParts {
  sheets: { name: string; hidden: boolean; part: string }[];
  /** A text whose formatting may change its meaning is held in pieces. */
  strings: (string | Piece[])[];
  styles: CellStyle[];
  date1904: boolean;
  /** The writer calculated no formula, and asks Excel to do so. */
  uncalculated: boolean;
  keep(text: string): string;
}

interface Relation {
  id: string;
  type: string;
  part: string;
}

function isOn(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

export async function relationsOf(zip: Zip, owner: string): Promise<Relation[]> {
  const folder = posix.dirname(owner);
  const list = posix.join(folder, '_rels', `${posix.basename(owner)}.rels`);
  const relations: Relation[] = [];
  if (!zip.has(list)) return relations;
  await walkXml(zip, list, {
    open(name, { Id = '', Type = '', Target = '' }) {
      const target = Target.replaceAll('\\', '/');
      const part = target.startsWith('/') ? target.slice(1) : posix.join(folder, target);
      if (name === 'Relationship') relations.push({ id: Id, type: posix.basename(Type), part });
    },
  });
  return relations;
}

/** The workbook's main part, or null when the archive is something else, such as a Word document. */
export async function workbookPart(zip: Zip): Promise<string | null> {
  const main = (await relationsOf(zip, '')).find(({ type }) => type === 'officeDocument')?.part ?? 'xl/workbook.xml';
  return zip.has(main) && /\.xml$/i.test(main) && !/^(word|ppt)\//i.test(main) ? main : null;
}

async function readStrings(zip: Zip, part: string, parts: BookParts): Promise<void> {
  const reader = new PieceReader();
  // Where a whole cell may be in Symbol, it matters which of its runs have a font of their own.
  const fontsMatter = parts.styles.some(({ font }) => changesMeaning(font));
  await walkXml(zip, part, {
    open: (name, attributes, parent) => reader.open(name, attributes, parent),
    text: (text, element, parent) => reader.text(text, element, parent),
    close(name) {
      if (name !== 'si') return;
      const pieces = reader.take();
      const text = pieces.map((piece) => piece.text).join('');
      const formatted =
        /\p{Co}/u.test(text) || pieces.some(({ look }) => look && (fontsMatter || changesMeaning(look)));
      if (parts.strings.push(formatted ? pieces : parts.keep(text)) > limits.cells)
        throw new UserError(messages.tooManyCells(zip.fileName, limits.cells));
    },
  });
}

async function readStyles(zip: Zip, part: string): Promise<CellStyle[]> {
  const custom = new Map<number, string>();
  const fonts: Look[] = [];
  const used: { format: number; font: number }[] = [];
  let font: Look = {};
  await walkXml(zip, part, {
    open(name, attributes, parent) {
      const { numFmtId, fontId, formatCode = 'General' } = attributes;
      if (name === 'numFmt' && parent === 'numFmts') custom.set(Number(numFmtId), formatCode);
      if (name === 'xf' && parent === 'cellXfs')
        used.push({ format: Number(numFmtId ?? 0), font: Number(fontId ?? 0) });
      if (parent === 'font') noteFont(font, name, attributes);
      if (name !== 'font') return;
      font = {};
      if (parent === 'fonts') fonts.push(font);
    },
  });
  return used.map(({ format, font }) => ({
    format: custom.get(format) ?? builtInFormat(format),
    font: fonts[font] ?? {},
  }));
}

export async function readBookParts(zip: Zip, main: string, keep: BookParts['keep']): Promise<BookParts> {
  const relations = await relationsOf(zip, main);
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const partOf = (type: string): string | undefined =>
    [relations.find((relation) => relation.type === type)?.part, `xl/${type}.xml`].find(
      (part) => part && zip.has(part),
    );
  const parts: BookParts = { sheets: [], strings: [], styles: [], date1904: false, uncalculated: false, keep };
  await walkXml(zip, main, {
    open(name, attributes, parent) {
      if (name === 'workbookPr' && parent === 'workbook') parts.date1904 = isOn(attributes.date1904);
      if (name === 'calcPr') parts.uncalculated = isOn(attributes.fullCalcOnLoad);
      if (name !== 'sheet' || parent !== 'sheets') return;
      const [, id = ''] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      const relation = byId.get(id);
      if (relation && relation.type !== 'worksheet') return;
      parts.sheets.push({
        name: cellString(attributes.name ?? ''),
        hidden: (attributes.state ?? 'visible') !== 'visible',
        part: relation?.part ?? `xl/worksheets/sheet${parts.sheets.length + 1}.xml`,
      });
      if (parts.sheets.length > limits.sheets) throw new UserError(messages.tooManySheets(zip.fileName, limits.sheets));
    },
  });
  const [strings, styles] = [partOf('sharedStrings'), partOf('styles')];
  if (styles) parts.styles = await readStyles(zip, styles);
  if (strings) await readStrings(zip, strings, parts);
  return parts;
}
