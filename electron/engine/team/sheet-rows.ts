import type { Decision } from '../../../shared/model';
import { latestDecisions } from '../../../shared/ruling';
import type { MergeDraft, Target } from './merge-draft';
import type { SheetRow } from './returned';

export type PlacedRow = SheetRow & { target: Target };

export const withoutSpaces = (words: string): string => words.replace(/\s/g, '');

/** Whether its author wrote anything in the row. */
export function isFilled({ value, comment, exported }: SheetRow): boolean {
  return exported ? exported.redecided || exported.commented : value !== null || comment !== '';
}

/** The uid of a record starts with "s" when it was read from a packet's sheet, and "x" from an edited export. */
export const uidLetter = (row: SheetRow): string => (row.exported ? 'x' : 's');

/** What sheets of the same sort last said in this row's place. An export's row knows of what it shows. */
export function lastFromSheets(draft: MergeDraft, row: PlacedRow, name?: string): Decision[] {
  const fromSheets = draft
    .decisionsOn(row.target)
    .filter(({ uid, basis }) => /^.[\da-f]{16}$/.test(uid) && uid[0] === uidLetter(row) && basis === row.basis);
  return latestDecisions(fromSheets).filter(
    ({ uid, reviewer }) => reviewer === (name ?? reviewer) && !row.exported?.records.some(([shown]) => shown === uid),
  );
}

export function saysTheSame(first: Pick<Decision, 'value' | 'comment'>, second: typeof first): boolean {
  return first.value === second.value && withoutSpaces(first.comment) === withoutSpaces(second.comment);
}
