import type { MergedFile } from '../../../shared/api/team';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { exchangeMessages as messages } from '../../../shared/messages/exchange';
import type { AnswerRecord, Claim } from '../../../shared/model';
import { nameKey } from '../import/sheet';
import type { Rules } from '../review/rules';
import { countOfReplacedAudit } from '../store/audits';
import type { Store } from '../store/store';
import { type MergedClaims, mergeClaims } from './merge-claims';
import type { Returned, ReturnedDecision } from './returned';

interface Target {
  answerId: number;
  claimId: number;
}

function targetOf(store: Store, { answerKey, claimKey }: ReturnedDecision): Target | null {
  const answer = store.db.get<{ id: number; caseId: number }>(
    'SELECT id, case_id AS caseId FROM answers WHERE key = ?',
    answerKey,
  );
  if (!answer) return null;
  const claimId = store.findClaim(answer.caseId, answer.id, claimKey) ?? store.findClaim(answer.caseId, null, claimKey);
  return claimId === undefined ? null : { answerId: answer.id, claimId };
}

function check(rules: Rules, record: AnswerRecord, claim: Claim, decision: ReturnedDecision, name: string): void {
  const { value, cell, shown } = decision;
  if (cell && shown?.hash === claim.hash && nameKey(shown.text) !== nameKey(claim.text)) {
    throw new UserError(messages.mixedRow(name, cell));
  }
  // What a stale decision was allowed to be may have changed with its answer.
  if (value === null || decision.basis !== rules.basis(record.answer, claim)) return;
  if (rules.method.allows(record, claim, value)) return;
  throw new UserError(cell ? messages.wrongKind(name, cell) : fileMessages.damaged(name));
}

function mergeDecisions(store: Store, rules: Rules, file: Returned, claims: MergedClaims): MergedFile {
  const { name } = file;
  const isKnown = (uid: string): boolean => store.db.get('SELECT 1 FROM decisions WHERE uid = ?', uid) !== undefined;
  const replaced = new Set(file.decisions.flatMap((decision) => decision.supersedes));
  const counts = { added: 0, known: 0, stale: 0, leftOut: 0 };
  let record: AnswerRecord | null = null;
  for (const decision of file.decisions.toSorted((a, b) => a.answerKey.localeCompare(b.answerKey, 'en'))) {
    if (isKnown(decision.uid)) {
      counts.known++;
      continue;
    }
    const target = targetOf(store, decision);
    if (!target) {
      if (decision.cell) throw new UserError(messages.unknownRow(name, decision.cell));
      counts.leftOut++;
      continue;
    }
    if ((record as AnswerRecord | null)?.answer.id !== target.answerId) record = store.findRecord(target.answerId);
    const claim = record?.claims.find(({ id }) => id === target.claimId);
    if (record && claim) check(rules, record, claim, decision, name);
    const applies = record && claim && !claim.retired && decision.basis === rules.basis(record.answer, claim);
    if (!applies && decision.value !== null && !replaced.has(decision.uid)) counts.stale++;
    store.addDecision({ ...decision, ...target });
    counts.added++;
  }
  const lacking = file.mentions.filter((uid) => !isKnown(uid)).length;
  const ownAudit = file.audit !== undefined && !store.db.get('SELECT 1 FROM audits WHERE uid = ?', file.audit);
  const blindDecisions = file.decisions.filter(({ blind, value }) => blind && value !== null);
  const ofReplacedAudit = file.audit === undefined ? countOfReplacedAudit(store.db, blindDecisions) : 0;
  return {
    name,
    reviewers: [...new Set(file.decisions.map((decision) => decision.reviewer))].sort(),
    added: counts.added,
    known: counts.known,
    claimChanges: claims.changes,
    warnings: [
      ...file.warnings,
      ...claims.warnings,
      ...(counts.stale > 0 ? [messages.stale(counts.stale)] : []),
      ...(counts.leftOut > 0 ? [messages.decisionsLeftOut(counts.leftOut)] : []),
      ...(ownAudit ? [messages.ownAudit] : []),
      ...(ofReplacedAudit > 0 ? [messages.replacedAudit(ofReplacedAudit)] : []),
      ...(lacking > 0 ? [messages.onlyShown(lacking)] : []),
    ],
  };
}

/**
 * Adds every record that the review lacks. Records are never changed or ranked here, so the order of the files makes
 * no difference, and a disagreement stays one until it is settled. Call it in a transaction: it throws midway.
 */
export function mergeInto(store: Store, rules: Rules, files: readonly Returned[]): MergedFile[] {
  // All claims first, since one file may decide a claim that another adds.
  const withClaims = files.map((file) => ({ file, claims: mergeClaims(store, file.claims) }));
  return withClaims.map(({ file, claims }) => mergeDecisions(store, rules, file, claims));
}
