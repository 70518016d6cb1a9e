import type { ClaimContent } from '../../../shared/model';
import type { ClaimEdit } from '../store/records';

type Edit = Omit<ClaimEdit, 'claimId'>;
type Field = 'text' | 'level' | 'retired';

export interface EditedContent {
  content: ClaimContent;
  /** Someone's change was set aside by another that was made without sight of it. */
  clashed: boolean;
}

const changes = (edit: Edit, field: Field): boolean => edit.before[field] !== edit.after[field];

/** An undo cancels its own reviewer's last edit, and so leaves a colleague's alone. */
function withoutUndone(edits: readonly Edit[]): Edit[] {
  const inForce: Edit[] = [];
  for (const edit of edits) {
    const undone = edit.kind === 'undo' ? inForce.findLastIndex(({ reviewer }) => reviewer === edit.reviewer) : -1;
    if (undone === -1) inForce.push(edit);
    else inForce.splice(undone, 1);
  }
  return inForce;
}

/**
 * A claim's content once `arrived` has joined its edits. A claim can have only one wording, so where two copies changed
 * the same field the later edit stands. The result does not depend on the order in which the edits arrived.
 */
export function editedContent(present: ClaimContent, known: readonly Edit[], arrived: readonly Edit[]): EditedContent {
  const order = ({ at, reviewer }: Edit): string => `${at} ${reviewer}`;
  const all = [...known, ...arrived].sort((a, b) => Number(order(a) > order(b)) - Number(order(a) < order(b)));
  let content = present;
  let clashed = false;
  for (const field of ['text', 'level', 'retired'] as const) {
    if (!arrived.some((edit) => changes(edit, field))) continue;
    const edits = all.filter((edit) => changes(edit, field));
    const inForce = withoutUndone(edits);
    const after = (inForce.at(-1) ?? edits.at(-1))?.after ?? present;
    // A claim's detail holds its type and points, which go with its level.
    content = { ...content, [field]: after[field], ...(field === 'level' && { detail: after.detail }) };
    const seen = new Set([after, ...edits.map((edit) => edit.before)].map((version) => version[field]));
    clashed ||= [present, ...inForce.map((edit) => edit.after)].some((version) => !seen.has(version[field]));
  }
  return { content, clashed };
}
