import { parse } from 'node:path';
import type { SheetAuthor } from '../../../shared/api/team';
import { entry } from '../../../shared/collections';
import { samePerson } from '../../../shared/person-key';
import { hashOf } from '../store/hash';
import { inForce, type Merge, type TeamChange } from '../store/team-changes';
import type { MergeDraft } from './merge-draft';
import { isFilled, lastFromSheets, type PlacedRow, saysTheSame, withoutSpaces } from './sheet-rows';

/** Two people may both write "dose" or "unclear", but hardly the same sentence in the same row. */
const TELLING_COMMENT = 12;

/** The same for every copy of a filled sheet, however it is named, signed, sorted or saved. */
export function fingerprintOf(rows: readonly PlacedRow[]): string {
  const said = rows
    .filter(isFilled)
    .map(({ answerKey, claimKey, basis, blind, value, comment }) =>
      JSON.stringify([answerKey, claimKey, basis, blind, value, withoutSpaces(comment)]),
    );
  return hashOf(said.sort());
}

export function sheetMerges({ people }: MergeDraft): TeamChange<Merge>[] {
  return inForce(people.changes).flatMap((change) => (change.kind === 'merge' && change.fingerprint ? [change] : []));
}

interface Likeness {
  name: string;
  /** It is a sheet of hers that was merged before. */
  same: boolean;
  sharesComments: boolean;
}

/** The people whose earlier sheets have rows in common with this one, the likeliest author first. */
function likenesses(draft: MergeDraft, rows: readonly PlacedRow[], fingerprint: string): Likeness[] {
  const counts = new Map<string, { alike: number; unlike: number; comments: number }>();
  for (const row of rows) {
    for (const earlier of lastFromSheets(draft, row)) {
      if (earlier.value === null && earlier.comment === '') continue;
      const count = entry(counts, earlier.reviewer, () => ({ alike: 0, unlike: 0, comments: 0 }));
      count[isFilled(row) && saysTheSame(row, earlier) ? 'alike' : 'unlike']++;
      const comment = withoutSpaces(row.comment);
      const typed = row.exported?.commented ?? true;
      if (typed && comment.length >= TELLING_COMMENT && comment === withoutSpaces(earlier.comment)) count.comments++;
    }
  }
  const filled = rows.filter(isFilled).length;
  const twins = sheetMerges(draft)
    .filter((merge) => merge.fingerprint === fingerprint)
    .flatMap(({ signatures }) => signatures.map((signature) => draft.people.nameOf(signature)));
  return [...counts]
    .map(([name, { alike, unlike, comments }]) => ({
      name,
      same: twins.includes(name) || (alike === filled && unlike === 0),
      sharesComments: comments > 0,
    }))
    .sort((a, b) => Number(b.same) - Number(a.same) || Number(b.sharesComments) - Number(a.sharesComments));
}

/** The file's name is only a label, so it is numbered where it would be taken for someone who is already here. */
function standInFor(draft: MergeDraft, fileName: string): string {
  const label = parse(fileName).name.trim() || fileName;
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? label : `${label} #${copy}`;
    if (!draft.isTaken(name)) return name;
  }
}

/** Whose an unsigned sheet is. Without a sign that it is someone's, it is a new person's, which replaces nothing. */
export function assumedAuthor(
  draft: MergeDraft,
  rows: PlacedRow[],
  fingerprint: string,
  fileName: string,
): SheetAuthor {
  const found = likenesses(draft, rows, fingerprint);
  const [likeliest] = found;
  const others = found.map(({ name }) => name);
  if (likeliest?.same) return { name: likeliest.name, reason: 'sameSheet', others };
  if (likeliest?.sharesComments) return { name: likeliest.name, reason: 'sameComments', others };
  return { name: standInFor(draft, fileName), reason: 'unknown', others };
}

/** The made-up name under which this sheet, which now has a name, was merged while it had none. */
export function formerStandIn(
  draft: MergeDraft,
  rows: PlacedRow[],
  fingerprint: string,
  name: string,
): string | undefined {
  const standIns = sheetMerges(draft).flatMap(({ standIn }) => standIn ?? []);
  return likenesses(draft, rows, fingerprint).find(
    (it) =>
      (it.same || it.sharesComments) &&
      it.name !== draft.people.nameOf(name) &&
      standIns.some((standIn) => samePerson(standIn, it.name)),
  )?.name;
}

/** Someone whose earlier sheet this one seems to be, though it comes under a name that has no such rows. */
export function likelierAuthor(
  draft: MergeDraft,
  rows: PlacedRow[],
  fingerprint: string,
  name: string,
): string | undefined {
  const found = likenesses(draft, rows, fingerprint);
  if (found.some((it) => it.name === draft.people.nameOf(name))) return undefined;
  return found.find((it) => it.same || it.sharesComments)?.name;
}
