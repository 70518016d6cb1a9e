import { posix } from 'node:path';
import { UserError } from '../../../shared/errors';
import { tableMessages as messages } from '../../../shared/messages/tables';
import { limits } from './limits';
import { builtInFormat } from './numbers';
import { walkXml } from './xml';
import type { Zip } from './zip';

/** What every sheet of a workbook refers to. */
export interface BookParts {
  sheets: { name: string; hidden: boolean; part: string }[];
  strings: string[];
  /** Number formats by style index. */
  formats: string[];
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

/** Undoes the format's own escape. The result is a copy, since a slice would keep its whole chunk of XML alive. */
export function cellString(raw: string): string {
  const text = raw.replace(/_x([\da-fA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  return ` ${text.replace(/\r\r?\n/g, '\n')}`.slice(1);
}

async function relationsOf(zip: Zip, owner: string): Promise<Relation[]> {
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

async function readStrings(zip: Zip, part: string, keep: BookParts['keep']): Promise<string[]> {
  const strings: string[] = [];
  let text = '';
  await walkXml(zip, part, {
    text(piece, element, parent) {
      // Japanese Excel keeps each word's reading beside it, in rPh.
      if (element === 't' && parent !== 'rPh') text += piece;
    },
    close(name) {
      if (name !== 'si') return;
      if (strings.push(keep(cellString(text))) > limits.cells)
        throw new UserError(messages.tooManyCells(zip.fileName, limits.cells));
      text = '';
    },
  });
  return strings;
}

async function readFormats(zip: Zip, part: string): Promise<string[]> {
  const custom = new Map<number, string>();
  const ids: number[] = [];
  await walkXml(zip, part, {
    open(name, { numFmtId, formatCode = 'General' }, parent) {
      if (name === 'numFmt' && parent === 'numFmts') custom.set(Number(numFmtId), formatCode);
      if (name === 'xf' && parent === 'cellXfs') ids.push(Number(numFmtId ?? 0));
    },
  });
  return ids.map((id) => custom.get(id) ?? builtInFormat(id));
}

export async function readBookParts(zip: Zip, main: string, keep: BookParts['keep']): Promise<BookParts> {
  const relations = await relationsOf(zip, main);
  const byId = new Map(relations.map((relation) => [relation.id, relation]));
  const partOf = (type: string): string | undefined =>
    [relations.find((relation) => relation.type === type)?.part, `xl/${type}.xml`].find(
      (part) => part && zip.has(part),
    );
  const parts: BookParts = { sheets: [], strings: [], formats: [], date1904: false, uncalculated: false, keep };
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
  if (strings) parts.strings = await readStrings(zip, strings, keep);
  if (styles) parts.formats = await readFormats(zip, styles);
  return parts;
}
