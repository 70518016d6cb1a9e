import type { MergedFile } from '../../../shared/api/team';
import { groupBy } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import { nameKey } from '../import/sheet';
import { countOfReplacedAudit } from '../store/audits';
import { inForce, type Merge, stamped, type TeamChange } from '../store/team-changes';
import { type MergedClaims, mergeClaims } from './merge-claims';
import { countChanges, countSetAside, countWaiting, type Position, positionOf } from './merge-counts';
import type { MergeDraft, Target } from './merge-draft';
import type { MergePlan, MergeStep, PlannedFile } from './merge-plan';
import { mergeSheet } from './merge-sheet';
import type { Returned, ReturnedDecision } from './returned';

/** So many rows take the engine's thread a few tens of milliseconds to write. */
const BATCH = 500;

export interface FileToMerge extends Returned {
  /** The name for a sheet's rows that have none, or empty. */
  reviewer: string;
}

/** Throws unless the decision suits its claim. Returns whether it is about the claim and the answer as they now are. */
function check(draft: MergeDraft, target: Target, decision: ReturnedDecision, name: string): boolean {
  const { value, cell, shown } = decision;
  const [{ record }, claim] = [target.answer, draft.claim(target)];
  if (!record || !claim) return false;
  if (cell && shown?.hash === claim.hash && nameKey(shown.text) !== nameKey(claim.text)) {
    throw new UserError(messages.mixedRow(name, cell));
  }
  // What a stale decision was allowed to be may have changed with its answer.
  if (decision.basis !== draft.rules.basis(record.answer, claim)) return false;
  if (value === null || draft.rules.method.allows(draft.withClaims(record), claim, value)) return !claim.retired;
  throw new UserError(cell ? messages.wrongKind(name, cell) : fileMessages.damaged(name));
}

type MergedDecisions = Omit<MergedFile, 'name' | 'claimChanges' | 'unsigned'> & { steps: MergeStep[] };

function mergeDecisions(
  draft: MergeDraft,
  merge: string,
  name: string,
  decisions: ReturnedDecision[],
): MergedDecisions {
  const placed = decisions.flatMap((decision) => {
    const target = draft.target(decision);
    return target ? [{ decision, target }] : [];
  });
  const positions = new Map<string, { target: Target; decision: ReturnedDecision; before: Position }>();
  const nameOn = ({ reviewer, uid }: ReturnedDecision): string => draft.people.nameOf(reviewer, uid);
  for (const { decision } of placed) draft.sign(decision.reviewer);
  for (const { decision, target } of placed) {
    const before = positionOf(draft, target, nameOn(decision));
    positions.set(`${target.answer.id} ${target.claimId} ${nameOn(decision)}`, { target, decision, before });
  }
  const arriving = placed.filter(({ decision, target }) => !draft.holds(target.answer, decision.uid));
  const replaced = new Set(decisions.flatMap((decision) => decision.supersedes));
  const steps: MergeStep[] = [];
  const counts = { added: 0, known: 0, stale: 0 };
  for (const { decision, target } of placed) {
    const { answerKey: _answer, claimKey: _claim, cell: _cell, shown: _shown, restated, ...record } = decision;
    if (draft.holds(target.answer, record.uid)) {
      if (draft.wasMerged(record.uid)) steps.push({ merge, shared: record.uid });
      counts.known++;
      continue;
    }
    if (!check(draft, target, decision, name) && record.value !== null && !replaced.has(record.uid)) counts.stale++;
    const added = { ...record, answerId: target.answer.id, claimId: target.claimId };
    draft.addDecision(target.answer, added);
    steps.push({ merge, decision: added });
    counts[restated ? 'known' : 'added']++;
  }
  const changes = [...positions.values()].map(({ target, decision, before }) => ({
    name: nameOn(decision),
    before,
    after: positionOf(draft, target, nameOn(decision)),
  }));
  const torn = groupBy(
    changes.filter(({ before, after }) => after.torn && !before.torn),
    (it) => it.name,
  );
  const setAside = countSetAside(draft, arriving);
  const leftOut = decisions.filter((it) => it.value !== null && !replaced.has(it.uid) && !draft.target(it)).length;
  return {
    steps,
    reviewers: [...new Set(decisions.map(nameOn))].sort(),
    added: counts.added,
    known: counts.known,
    ...countChanges(changes),
    warnings: [
      ...[...torn].map(([reviewer, claims]) => messages.differsFromOwn(reviewer, claims.length)),
      ...(counts.stale > 0 ? [messages.stale(counts.stale)] : []),
      ...(setAside > 0 ? [messages.decisionsSetAside(setAside)] : []),
      ...(leftOut > 0 ? [messages.decisionsLeftOut(leftOut)] : []),
    ],
  };
}

interface FilePlan {
  report: MergedFile;
  steps: MergeStep[];
  /** Null when the file brings nothing new. */
  planned: PlannedFile | null;
}

function planFile(draft: MergeDraft, file: FileToMerge, made: TeamChange<Merge>, claims: MergedClaims): FilePlan {
  const { db } = draft.store;
  const { name } = file;
  const arrived = file.nameChanges.filter(
    ({ uid }) => !draft.people.changes.some((it) => it.uid === uid && it.present),
  );
  for (const change of arrived) draft.addChange(change);
  const sheet = file.rows && mergeSheet(draft, name, file.rows, file.reviewer);
  const decisions = sheet?.decisions ?? file.decisions;
  const { steps, ...merged } = mergeDecisions(draft, made.uid, name, decisions);
  const nameChanges = [...arrived, ...(sheet?.nameChanges ?? [])];
  const renamings = inForce(nameChanges.map((change) => ({ ...change, present: true })));

  const lacking = file.mentions.filter((uid) => !draft.knows(uid)).length;
  const ownAudit = file.audit !== undefined && !db.get('SELECT 1 FROM audits WHERE uid = ?', file.audit);
  const blindDecisions = decisions.filter(({ blind, value }) => blind && value !== null);
  const ofReplacedAudit = file.audit === undefined ? countOfReplacedAudit(db, blindDecisions) : 0;
  const report = {
    name,
    ...merged,
    claimChanges: claims.changes,
    unsigned: sheet?.unsigned ?? false,
    ...(sheet?.author && { author: sheet.author }),
    warnings: [
      ...file.warnings,
      ...(sheet?.warnings ?? []),
      ...renamings.flatMap((change) => ('to' in change ? [messages.renames(change.from, change.to)] : [])),
      ...claims.warnings,
      ...merged.warnings,
      ...(ownAudit ? [messages.ownAudit] : []),
      ...(ofReplacedAudit > 0 ? [messages.replacedAudit(ofReplacedAudit)] : []),
      ...(lacking > 0 ? [messages.onlyShown(lacking)] : []),
    ],
  };
  if (merged.added + claims.changes + claims.edits.length + nameChanges.length === 0) {
    return { report, steps: [], planned: null };
  }
  const merge = {
    ...made,
    signatures: [...new Set(decisions.map(({ reviewer }) => reviewer))],
    decisions: merged.decisions.new + merged.decisions.changed + merged.decisions.withdrawn,
    fingerprint: sheet?.fingerprint,
    standIn: sheet?.author?.reason === 'unknown' ? sheet.author.name : undefined,
  };
  draft.addChange(merge);
  const sharedNames = [...file.nameChanges, ...nameChanges].filter(({ uid }) => draft.wasMerged(uid));
  return {
    report,
    steps: [...claims.steps, ...steps, ...sharedNames.map(({ uid }) => ({ merge: made.uid, shared: uid }))],
    planned: { merge, nameChanges, edits: claims.edits },
  };
}

/** Works out all that merging the files would do, and writes nothing. It throws if any of them must be refused. */
export function planMerge(draft: MergeDraft, files: readonly FileToMerge[]): MergePlan {
  // All claims first, since one file may decide a claim that another adds.
  const withClaims = files.map((file) => {
    const made = stamped<Merge>({ kind: 'merge', file: file.name, signatures: [], decisions: 0, claimsBefore: {} });
    return { file, made, claims: mergeClaims(draft, made.uid, file.claims) };
  });
  const plans = withClaims.map(({ file, made, claims }) => planFile(draft, file, made, claims));
  const planned = plans.flatMap((plan) => plan.planned ?? []);
  const all = plans.flatMap((plan) => plan.steps);
  const steps = [...all.filter((step) => 'claim' in step), ...all.filter((step) => !('claim' in step))];
  const renames = planned.some(({ nameChanges }) => nameChanges.length > 0);
  return {
    report: { files: plans.map(({ report }) => report), ...countWaiting(draft, renames) },
    batches: Array.from({ length: Math.ceil(steps.length / BATCH) }, (_, batch) =>
      JSON.stringify(steps.slice(batch * BATCH, (batch + 1) * BATCH)),
    ),
    files: planned,
  };
}
