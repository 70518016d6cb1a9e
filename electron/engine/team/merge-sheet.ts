import type { SheetAuthor } from '../../../shared/api/team';
import { groupBy } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import type { Decision } from '../../../shared/model';
import { samePerson } from '../../../shared/person-key';
import { latestDecisions } from '../../../shared/ruling';
import type { Text } from '../../../shared/text';
import { hashOf } from '../store/hash';
import { stamped } from '../store/team-changes';
import type { MergeDraft } from './merge-draft';
import type { PlannedFile } from './merge-plan';
import type { ReturnedDecision, SheetRow } from './returned';
import { assumedAuthor, fingerprintOf, formerStandIn, likelierAuthor, sheetMerges } from './sheet-author';
import { isFilled, lastFromSheets, type PlacedRow, saysTheSame, uidLetter, withoutSpaces } from './sheet-rows';

export interface MergedSheet extends Pick<PlannedFile, 'nameChanges'> {
  decisions: ReturnedDecision[];
  fingerprint: string;
  /** Only for a sheet that is unsigned, and for which no name was given. */
  author?: SheetAuthor;
  unsigned: boolean;
  warnings: Text[];
}

type Opinion = Pick<Decision, 'value' | 'comment' | 'flagged' | 'supersedes'>;

/** The uid comes from the content, so that the same row merged into two copies is the same record. */
function recordOf(row: SheetRow, reviewer: string, opinion: Opinion): ReturnedDecision {
  const { answerKey, claimKey, basis, blind, cell, shown } = row;
  const { value, comment, supersedes } = opinion;
  const hash = hashOf(answerKey, claimKey, basis, reviewer, value, withoutSpaces(comment), supersedes, blind);
  const made = { uid: uidLetter(row) + hash, kind: 'decide' as const, at: new Date().toISOString() };
  return { ...opinion, ...made, answerKey, claimKey, basis, blind, cell, shown, reviewer, settles: null };
}

/** Only what differs from the exported cells is her work, and only her own records are replaced by it. */
function exportOpinion(
  draft: MergeDraft,
  row: PlacedRow,
  name: string,
  earlier: Decision[],
  warnings: Text[],
): Opinion {
  const { records = [], redecided, commented, flagged } = row.exported ?? {};
  const here = draft.decisionsOn(row.target);
  const own = records
    .filter(([uid, by]) => (here.find((it) => it.uid === uid)?.reviewer ?? draft.people.nameOf(by)) === name)
    .map(([uid]) => uid);
  if (redecided && row.value === null && own.length === 0) warnings.push(messages.notHers(row.cell, name));
  // An earlier version of this export replaced her decision, and this one has it as it was.
  const restored = redecided
    ? undefined
    : here.find(
        ({ uid, value }) => value !== null && own.includes(uid) && earlier.some((it) => it.supersedes.includes(uid)),
      );
  if (restored) return { ...restored, comment: commented ? row.comment : restored.comment, supersedes: own };
  const allOwn = redecided && own.length > 0 && own.length === records.length;
  return {
    value: redecided ? row.value : null,
    comment: commented || allOwn ? row.comment : '',
    flagged: Boolean(allOwn && flagged),
    supersedes: redecided ? own : [],
  };
}

/** One author's rows as records. Each replaces what her earlier sheets said in its place. */
function recordsOf(
  draft: MergeDraft,
  rows: PlacedRow[],
  signature: string,
  repeated: boolean,
  warnings: Text[],
): ReturnedDecision[] {
  const name = draft.people.nameOf(signature);
  const versions = rows.map((row) => ({ row, earlier: lastFromSheets(draft, row, name) }));
  // A sheet that has no filled row in common with her earlier one is more work on a fresh copy, and no correction.
  const corrects = versions.some(({ row, earlier }) => isFilled(row) && earlier.length > 0);
  // A correction has its own record of every filled row, so that it is whole if it proves to be someone else's.
  const restates =
    corrects && !repeated && versions.some(({ row, earlier }) => earlier.some((it) => !saysTheSame(it, row)));
  const counts = { kept: 0, ignored: 0 };
  const records = versions.flatMap(({ row, earlier }): ReturnedDecision[] => {
    if (!isFilled(row) && earlier.length === 0) return [];
    const { value, comment, flagged, supersedes } = row.exported
      ? exportOpinion(draft, row, name, earlier, warnings)
      : { ...row, flagged: false, supersedes: [] };
    const known = earlier.map(({ uid }) => ({
      ...recordOf(row, signature, { value, comment, flagged, supersedes }),
      uid,
    }));
    if (earlier.length > 0 && earlier.every((it) => saysTheSame(it, { value, comment }) && (it.blind || !row.blind))) {
      const standing = latestDecisions(draft.decisionsOn(row.target));
      const alike = earlier.every((it) => standing.includes(it) && it.blind === row.blind);
      if (!restates || row.exported || !isFilled(row) || !alike) return known;
      const opinion = { value, comment, flagged, supersedes: earlier.map(({ uid }) => uid).sort() };
      return [{ ...recordOf(row, signature, opinion), restated: true }];
    }
    if (!isFilled(row) && !corrects) {
      if (earlier.some((it) => it.value !== null)) counts.kept++;
      return [];
    }
    if (repeated) {
      counts.ignored++;
      return [];
    }
    const replaced = [...supersedes, ...earlier.map(({ uid }) => uid).sort()];
    if (value === null && comment === '' && replaced.length === 0) return [];
    const record = recordOf(row, signature, { value, comment, flagged, supersedes: replaced });
    // Format 1 gave an export's rows the letter of a packet's.
    const formerUid = `s${record.uid.slice(1)}`;
    return [row.target.answer.stored.get(formerUid)?.present ? { ...record, uid: formerUid } : record];
  });
  if (counts.kept > 0) warnings.push(messages.blanksKept(name, counts.kept));
  if (counts.ignored > 0) warnings.push(messages.olderSheet(name));
  return records;
}

/** Whether this very sheet of hers was merged before. Merging her last sheet again does settle two that were joined. */
function isRepeated(draft: MergeDraft, rows: PlacedRow[], fingerprint: string, signature: string): boolean {
  const name = draft.people.nameOf(signature);
  const hers = sheetMerges(draft).filter(({ signatures }) => signatures.some((it) => draft.people.nameOf(it) === name));
  const torn = rows.some((row) => lastFromSheets(draft, row, name).length > 1);
  return hers.some((merge) => merge.fingerprint === fingerprint) && !torn;
}

/** Finds whose a sheet is, and turns its rows into records. `given` is the name for rows that have none. */
export function mergeSheet(draft: MergeDraft, fileName: string, all: readonly SheetRow[], given: string): MergedSheet {
  const rows = all.flatMap((row): PlacedRow[] => {
    const target = draft.target(row);
    if (!target && isFilled(row)) throw new UserError(messages.unknownRow(fileName, row.cell));
    return target ? [{ ...row, target }] : [];
  });
  const fingerprint = fingerprintOf(rows);
  const filled = rows.filter(isFilled);
  const unsigned = filled.some(({ reviewer }) => reviewer === '');
  const sheet: MergedSheet = { decisions: [], nameChanges: [], fingerprint, unsigned, warnings: [] };
  if (unsigned && given === '') {
    sheet.author = assumedAuthor(
      draft,
      rows.filter(({ reviewer }) => reviewer === ''),
      fingerprint,
      fileName,
    );
    sheet.warnings.push(messages.assumed(sheet.author));
  }
  const [first = ''] = filled.map(({ reviewer }) => reviewer);
  const alone = filled.every(({ reviewer }) => samePerson(reviewer, first));
  const others = draft.people.signatureOf((alone && first) || sheet.author?.name || given);
  const named = alone && filled.length > 0 && !sheet.author;
  const standIn = named ? formerStandIn(draft, rows, fingerprint, others) : undefined;
  if (standIn !== undefined) {
    const to = draft.people.nameOf(others);
    const change = stamped({ kind: draft.isTaken(to) ? ('join' as const) : ('rename' as const), from: standIn, to });
    draft.addChange(change);
    sheet.nameChanges.push(change);
  }
  const likelier = named ? likelierAuthor(draft, rows, fingerprint, others) : undefined;
  if (likelier !== undefined) sheet.warnings.push(messages.likeAnothers(draft.people.nameOf(others), likelier));
  for (const [signature, hers] of groupBy(rows, ({ reviewer }) => reviewer || others)) {
    if (signature === '') continue;
    const repeated = isRepeated(draft, hers, fingerprint, signature);
    sheet.decisions = sheet.decisions.concat(recordsOf(draft, hers, signature, repeated, sheet.warnings));
  }
  return sheet;
}
