import { UserError } from '../../../../../shared/errors';
import { isRewritten } from '../../../../../shared/methods/rubric/drafting/checks';
import type { Depth, Flag } from '../../../../../shared/methods/rubric/drafting/model';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import { joinTexts } from '../../../../../shared/text';
import type { OpenReview } from '../../../review/open-review';
import { readClaim } from '../../../store/records';
import type { Store } from '../../../store/store';
import { changeCases } from '../cases/change';
import { undoChange } from '../cases/undo';
import type { CaseWriter } from '../cases/writer';
import { tidy } from '../import/keys';
import { type ClaimDraft, type Entry, readEntries } from './entries';
import { claimChecks, lastDecision, questionChecks } from './list';
import { type DraftDecision, readOne } from './stored';

export interface Edits {
  text?: string;
  level?: string;
  depth?: Depth;
}

function find(store: Store, id: string): { entry: Entry; claim: ClaimDraft | undefined } {
  const holder = store.db.value<string>(
    `SELECT attachments.key FROM attachments, json_each(attachments.value, '$.claims') AS claim
     WHERE kind = 'draft-rubric' AND claim.value ->> 'id' = ?`,
    id,
  );
  const [entry] = readEntries(store, holder ?? id);
  if (!entry || !(holder || entry.draft)) throw new UserError(messages.noSuchDraft);
  return { entry, claim: entry.drafts.find((draft) => draft.id === id) };
}

function record(writer: CaseWriter, id: string, decision: DraftDecision): void {
  writer.attach('draft-decision', id, decision);
}

function refuseFailed(flags: readonly Flag[]): void {
  const failed = flags.filter(({ blocks }) => blocks).map(({ text }) => text);
  if (failed.length > 0) throw new UserError(joinTexts([messages.failedCheck, ...failed]));
}

function acceptClaim(review: OpenReview, entry: Entry, claim: ClaimDraft, edits: Edits): void {
  const { id, row, drafted } = claim;
  const caseId = entry.state === 'accepted' ? entry.row?.id : undefined;
  if (caseId === undefined) throw new UserError(messages.questionFirst);
  const present = claim.state === 'accepted' && row ? row : drafted;
  const [text, level] = [tidy(edits.text ?? present.text), edits.level ?? present.level];
  if (claim.state === 'accepted' && text === present.text && level === present.level) return;
  if (!Object.hasOwn((review.rules.settings as RubricSettings).points, level))
    throw new UserError(messages.unknownLevel(level));
  const failed = claimChecks(entry, claim, { ...drafted, text, level }).filter(
    ({ kind, blocks }) => blocks && kind !== 'level',
  );
  if (!isRewritten(drafted.text, text)) refuseFailed(failed);
  // Her own words keep the citation only where it bears them out.
  const detail = { drafted: { ...drafted, citation: failed.length > 0 ? null : drafted.citation } };
  changeCases(review, (writer) => {
    record(writer, id, { caseKey: entry.key, accepted: true });
    if (!row) writer.addClaim(caseId, { key: id, text, level, detail });
    else {
      const kept = readClaim(review.store.db, row.id).detail;
      writer.editClaim(row.id, { text, level, retired: false, detail: { ...kept, ...detail } });
    }
  });
}

function setDepth({ db }: Store, key: string, depth: Depth): void {
  db.run(
    `UPDATE cases SET detail = json_set(detail, '$.depth', ?2) WHERE key = ?1 OR detail ->> '$.perturbation.parent' = ?1`,
    ...[key, depth],
  );
}

function acceptQuestion(review: OpenReview, entry: Entry, edits: Edits): void {
  const { store } = review;
  const { key, row, draft, perturbation } = entry;
  if (!draft) return;
  const [parent] = perturbation ? readEntries(store, perturbation.parent) : [];
  if (perturbation && parent?.state !== 'accepted') throw new UserError(messages.parentFirst);
  const question = tidy(edits.text ?? entry.question);
  const depth = parent ? parent.depth : (edits.depth ?? entry.depth);
  if (entry.state === 'accepted' && question === entry.question && depth === entry.depth) return;
  if (!isRewritten(draft.text, question)) refuseFailed(questionChecks({ ...entry, question }, parent));
  if (store.db.get('SELECT 1 FROM cases WHERE included AND question = ? AND key != ?', question, key))
    throw new UserError(messages.alreadyACase);
  const category = store.db.value<string>('SELECT category FROM cases WHERE key = ?', parent?.key ?? '');
  const { model, text, citation } = draft;
  const detail = { drafted: { model, text, citation }, ...(perturbation && { perturbation }) };
  changeCases(review, (writer) => {
    record(writer, key, { caseKey: key, accepted: true, depth });
    if (row) writer.setCase(row.id, { question, state: 'included' });
    else writer.addCase({ key, question, category, detail });
    if (depth) setDepth(store, key, depth);
  });
}

export function acceptDraft(review: OpenReview, id: string, edits: Edits): void {
  const { entry, claim } = find(review.store, id);
  if (claim) acceptClaim(review, entry, claim, edits);
  else acceptQuestion(review, entry, edits);
}

/** Whether the draft is a question that has become a case. Changing that one changes what a run is judging. */
export function isAcceptedQuestion({ db }: Store, id: string): boolean {
  return db.get('SELECT 1 FROM cases WHERE key = ? AND included', id) !== undefined;
}

export function rejectDraft(review: OpenReview, id: string): void {
  const { store } = review;
  const { entry, claim } = find(store, id);
  if ((claim ?? entry).state === 'rejected') return;
  if (!claim && store.db.get("SELECT 1 FROM cases WHERE included AND detail ->> '$.perturbation.parent' = ?", id))
    throw new UserError(messages.variantsFirst);
  changeCases(review, (writer) => {
    record(writer, id, { caseKey: entry.key, accepted: false, depth: entry.depth });
    if (claim?.row) writer.editClaim(claim.row.id, { retired: true });
    if (!claim && entry.row?.included) writer.setCase(entry.row.id, { state: 'retired' });
  });
}

export async function undoDecision(review: OpenReview): Promise<{ id: string; caseKey: string } | null> {
  const last = lastDecision(review.store);
  if (!last) return null;
  const { id, change } = last;
  const caseKey = readOne(review.store, 'draft-decision', id)?.caseKey ?? id;
  await undoChange(review, change);
  const { depth } = readOne(review.store, 'draft-decision', id) ?? {};
  if (depth && id === caseKey) review.write([], (store) => setDepth(store, id, depth));
  return { id, caseKey };
}
