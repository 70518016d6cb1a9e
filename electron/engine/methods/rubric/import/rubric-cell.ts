import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import { isRecord } from '../../../../../shared/validation';
import { CELL_LIMIT } from '../../../export/cell-text';
import { limits } from '../../../import/limits';
import type { TableRow } from '../../../import/table';
import { CaseProblem, type CellPlace } from './findings';
import { parseLiteral } from './literal';
import { isNamed } from './names';

/** One claim as its author wrote it. */
export interface WrittenClaim {
  fields: Record<string, unknown>;
  spot: CellPlace;
  /** Where several rows give the claim, all of them. */
  rows?: TableRow[];
}

const BULLET = /^(?:[-*]\s+|[•・]\s*|\d+[.)]\s+|\d+、)/;
const LEVEL_FIRST =
  /^(?:[-*•]\s*|\d+[.)、]\s*)?[[(（【]?([ASasＡＳａｓ][\d０-９])(?:[\])）】][\s:：]*|\s*[:：]\s*|\s+(?:[-–]\s+)?)(\S.*)$/;

/** Without the code fence, or the quotes that a second round of JSON or CSV put round it. */
function unwrap(cell: string): string {
  const fenced = /^(?:```|~~~)[a-z5]*/i.exec(cell);
  if (fenced)
    return cell
      .slice(fenced[0].length)
      .replace(/(```|~~~)$/, '')
      .trim();
  if (!/^"\s*\[/.test(cell) || !cell.endsWith('"')) return cell;
  const { value, fault } = parseLiteral(cell);
  return !fault && typeof value === 'string' ? value : cell.slice(1, -1).replaceAll('""', '"');
}

/** "A1: Orders a chest CT", one a line. Null unless every line has that form. */
function levelledLines(source: string): Record<string, unknown>[] | null {
  const lines = source.split('\n').filter((line) => line.trim() !== '');
  const matches = lines.map((line) => LEVEL_FIRST.exec(line.trim()));
  const runTogether = /[;；]\s*[AS]\d\s*[:：]/i.test(source);
  if (runTogether || matches.includes(null)) return null;
  return matches.map((match) => ({ claim: match?.[2], level: match?.[1] }));
}

const linesOf = (cell: string): string[] =>
  cell
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');
const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

export function startsWithLevel(cell: string): boolean {
  return linesOf(cell).some((line) => LEVEL_FIRST.test(line));
}

/** Claims that are only words: a list of texts, such lists under the names of their levels, or bulleted lines. */
export function plainClaims(cell: string): Record<string, unknown>[] | null {
  const source = unwrap(cell);
  const { value, fault } = parseLiteral(source);
  if (fault) {
    const lines = linesOf(source);
    const bulleted = lines.length > 0 && lines.every((line) => BULLET.test(line)) && !startsWithLevel(source);
    return bulleted ? lines.map((line) => ({ claim: line.replace(BULLET, '') })) : null;
  }
  if (isTexts(value))
    return value.map((claim) => (claim.includes('\n') ? undefined : levelledLines(claim)?.[0]) ?? { claim });
  if (!isRecord(value) || !Object.values(value).every(isTexts)) return null;
  return Object.entries(value).flatMap(([level, claims]) =>
    (claims as string[]).map((claim) => ({ claim, ...(!isNamed('rubric', level) && { level }) })),
  );
}

/** The claims of one level, in a cell that holds a list of them or one a line. */
export function readListCell(cell: string, level: string, spot: CellPlace): WrittenClaim[] {
  const listed = /^(```|[[［]\s*([{｛"'“‘\]]|$))/.test(cell);
  const plain = listed ? plainClaims(cell) : linesOf(cell).map((line) => ({ claim: line.replace(BULLET, '') }));
  const claims = plain?.map((fields) => ({ fields, spot })) ?? readRubricCell(cell, spot);
  return claims.map(({ fields }) => ({ fields: { level, ...fields }, spot }));
}

/** A list, one claim by itself, or an object that wraps lists of claims. */
function listOf(value: unknown): unknown[] | null {
  if (Array.isArray(value)) return value;
  if (!isRecord(value)) return null;
  if (Object.keys(value).some((key) => isNamed('claim', key))) return [value];
  const lists = Object.values(value).filter((inner) => Array.isArray(inner));
  return lists.length === 1 ? (lists[0] ?? null) : null;
}

/** The claims in a cell that holds a whole rubric. A rubric is read whole or not at all. */
export function readRubricCell(cell: string, spot: CellPlace): WrittenClaim[] {
  const source = unwrap(cell);
  if (source === '') throw new CaseProblem(spot, messages.emptyRubric);
  const { value, fault } = parseLiteral(source);
  const items = fault ? levelledLines(source) : listOf(value);
  if (!items && fault && typeof value === 'object' && value !== null) {
    const claim = Array.isArray(value) && value.length > 0 ? { number: value.length, id: null } : undefined;
    const near = source.slice(Math.max(0, fault.index - 30), fault.index + 20).replace(/\s+/g, ' ');
    const cause = {
      cut: cell.length >= CELL_LIMIT - 100 ? messages.rubricCut : messages.rubricUnfinished,
      syntax: messages.rubricBroken(near),
      repeated: messages.rubricRepeatsField(near),
      deep: messages.rubricTooDeep(limits.nesting),
    }[fault.kind];
    throw new CaseProblem({ ...spot, claim }, cause);
  }
  if (!items) throw new CaseProblem(spot, messages.notARubric);
  if (items.length === 0) throw new CaseProblem(spot, messages.emptyRubric);
  return items.map((fields, index) => {
    if (isRecord(fields)) return { fields, spot };
    throw new CaseProblem({ ...spot, claim: { number: index + 1, id: null } }, messages.notARubric);
  });
}
