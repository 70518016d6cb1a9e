import type { ClaimContent } from '../../../shared/model';
import { editedFields, type Field, withField } from '../store/claim-fields';
import type { LinkedEdit } from '../store/records';

export type Edit = Omit<LinkedEdit, 'claimId'>;

export interface EditedContent {
  content: ClaimContent;
  /** Someone's change was set aside by another that was made without sight of it. */
  clashed: boolean;
}

/** One claim's edits, ordered by what each replaces. No clock is asked, since two computers' clocks differ. */
class EditHistory {
  private readonly earlier = new Map<Edit, Set<string>>();

  constructor(readonly edits: readonly Edit[]) {
    const byUid = new Map(edits.map((edit) => [edit.uid, edit]));
    for (const edit of edits) {
      const reached = new Set(edit.supersedes);
      for (const uid of reached) for (const older of byUid.get(uid)?.supersedes ?? []) reached.add(older);
      this.earlier.set(edit, reached);
    }
  }

  changing(field: Field): Edit[] {
    return this.edits.filter(({ before, after }) => before[field] !== after[field]);
  }

  /** The field before any of these edits. */
  origin(field: Field, edits = this.changing(field)): ClaimContent | undefined {
    return edits.find((edit) => !edits.some((other) => this.follows(edit, other)))?.before;
  }

  /** The versions of a field that no edit has replaced, the one that stands first. */
  versions(field: Field, edits = this.changing(field)): ClaimContent[] {
    const last = edits.filter((edit) => !edits.some((other) => this.follows(other, edit)));
    if (last.length < 2) return last.map(({ after }) => after);
    // A copy that ends where the copies parted, as after an undo, has changed nothing.
    const shared = edits.filter((edit) => last.every((other) => this.follows(other, edit)));
    const parted = this.versions(field, shared)[0] ?? this.origin(field, edits);
    const changed = last.filter(({ after }) => after[field] !== parted?.[field]);
    const order = ({ reviewer, uid }: Edit): string => `${reviewer} ${uid}`;
    return (changed.length > 0 ? changed : last)
      .sort((a, b) => (order(a) < order(b) ? 1 : -1))
      .map(({ after }) => after);
  }

  private follows(edit: Edit, other: Edit): boolean {
    return edit !== other && (this.earlier.get(edit)?.has(other.uid) ?? false);
  }
}

/**
 * A claim's content once `arrived` has joined its edits. A claim can have only one wording, so where two copies changed
 * the same field one of them stands, and it is the same one in whatever order they arrived.
 */
export function editedContent(present: ClaimContent, known: readonly Edit[], arrived: readonly Edit[]): EditedContent {
  const [before, after] = [new EditHistory(known), new EditHistory([...known, ...arrived])];
  let content = present;
  let clashed = false;
  for (const field of editedFields) {
    const edits = after.changing(field);
    const [standing, ...others] = after.versions(field);
    if (!standing || !arrived.some((edit) => edits.includes(edit))) continue;
    const was = before.versions(field)[0] ?? after.origin(field);
    clashed ||= others.some((version) => version[field] !== standing[field]);
    if (standing[field] === was?.[field]) continue;
    content = withField(content, field, standing);
    // A new input may have changed the claim here, which leaves no edit.
    clashed ||= ![was, standing].some((version) => version?.[field] === present[field]);
  }
  return { content, clashed };
}

/** A claim's content once only `remaining` is left of `all` its edits. `unmerged` is what it was before any merge. */
export function restoredContent(
  present: ClaimContent,
  all: readonly Edit[],
  remaining: readonly Edit[],
  unmerged: ClaimContent | undefined,
): ClaimContent {
  const [before, after] = [new EditHistory(all), new EditHistory(remaining)];
  return editedFields.reduce((content, field) => {
    if (before.versions(field)[0]?.[field] !== present[field]) return content;
    return withField(content, field, after.versions(field)[0] ?? unmerged ?? before.origin(field) ?? present);
  }, present);
}
