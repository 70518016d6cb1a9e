import type { AnswerView, HistoryEntry, ItemView } from '../../../shared/api/review';
import { type Assessed, type Item, queuesOf } from '../../../shared/assessment';
import { sumOf } from '../../../shared/collections';
import type { Answer, Case, Claim, Decision, Detail } from '../../../shared/model';
import { outcomeOf, rulingOf } from '../../../shared/ruling';
import { readClaimEdits } from '../store/records';
import { keptItems } from './audit-queue';
import type { ReviewMethod } from './method';
import type { OpenReview } from './open-review';
import { isOwnOpinion } from './own-queues';
import { withOpinions } from './settling';

/** Names an answer without naming its model. Each answer has its own, so a model's style cannot be learnt. */
export function blindLabel(answer: Pick<Answer, 'key'>): string {
  return `R-${answer.key.slice(-5).toUpperCase()}`;
}

export function blindDetail({ detail }: Case, { revealingFields = [] }: ReviewMethod): Detail {
  return Object.fromEntries(Object.entries(detail).filter(([name]) => !revealingFields.includes(name)));
}

export function visibleItems(assessed: Assessed, { blind, settling, secondReading, store }: OpenReview): Item[] {
  const { items } = assessed.assessment;
  if (settling) return items.filter(({ ruling }) => ruling.disputed);
  return blind === 'audit' ? keptItems(assessed, secondReading ? [] : store.meta('handedPlaces')) : items;
}

/** A decision made in sight of the votes would give them away, and a colleague's would pull her along. */
function shownWhileBlind(decisions: Decision[], { rules, settling }: OpenReview, reviewer: string): Decision[] {
  const hers = decisions.filter((it) => it.reviewer === reviewer && (settling || isOwnOpinion(it)));
  return rules.byHand && !settling ? hers : hers.filter(({ blind }) => blind);
}

function blindItem(item: Item, { record }: Assessed, review: OpenReview, reviewer: string): ItemView {
  const own = shownWhileBlind(record.decisions, review, reviewer).filter(
    (decision) => decision.claimId === item.claim.id,
  );
  const ruling = rulingOf(own, item.basis);
  const { claim, basis, points, detail } = item;
  const places = queuesOf(review.gradingAlone ? { ...item, ruling } : item, record.drawn);
  const view = {
    claim,
    basis,
    points,
    detail: 'negative' in detail ? { negative: detail.negative } : {},
    votes: [],
    verdict: null,
    ruling,
    outcome: outcomeOf(null, ruling),
    queues: [],
    doubt: 0,
    places: places.filter(({ queue }) => ['audit', 'all', 'flagged'].includes(queue)),
  };
  return review.settling ? withOpinions(view, item) : view;
}

function blindView(assessed: Assessed, review: OpenReview, reviewer: string): Omit<AnswerView, 'casePlace'> {
  const { record } = assessed;
  return {
    case: { ...record.case, detail: blindDetail(record.case, review.rules.method) },
    model: { id: 0, name: blindLabel(record.answer), detail: {} },
    answer: { ...record.answer, modelId: 0, detail: {} },
    items: visibleItems(assessed, review).map((item) => blindItem(item, assessed, review, reviewer)),
    retired: [],
    score: null,
    judgesScore: null,
    siblings: [],
  };
}

/** For a second reader, a claim is open until she has decided it herself. */
function withOwnRulings({ record, assessment }: Assessed, reviewer: string): Assessed {
  const own = record.decisions.filter((decision) => decision.reviewer === reviewer);
  const items = assessment.items.map((item) => {
    const onClaim = own.filter((decision) => decision.claimId === item.claim.id);
    return { ...item, ruling: rulingOf(onClaim, item.basis) };
  });
  return { record, assessment: { ...assessment, items } };
}

/** Undoing the addition of a claim leaves it retired in the file, but to the reviewer it was never there. */
function wasNeverAdded({ store }: OpenReview, claim: Claim): boolean {
  if (!claim.detail.added) return false;
  const edits = readClaimEdits(store.db, 'claim_id = ?', claim.id);
  return edits.length > 0 && sumOf(edits, ({ kind }) => (kind === 'undo' ? -1 : 1)) === 0;
}

export function answerView(review: OpenReview, answerId: number, reviewer: string): AnswerView {
  const whole = review.assess(answerId);
  const assessed = review.secondReading ? withOwnRulings(whole, reviewer) : whole;
  const { record, assessment } = assessed;
  const casePlace = Number(
    review.store.db.value('SELECT count(*) FROM cases WHERE included = 1 AND position <= ?', record.case.position),
  );
  if (review.blind) return { ...blindView(assessed, review, reviewer), casePlace };
  return {
    case: record.case,
    casePlace,
    model: record.model,
    answer: record.answer,
    items: assessment.items.map((item) => ({ ...item, places: queuesOf(item, record.drawn) })),
    retired: record.claims
      .filter((claim) => claim.retired && !wasNeverAdded(review, claim))
      .map(({ id, number, text, level }) => ({ id, number, text, level })),
    ...(assessment.setAside && { setAside: assessment.setAside }),
    ...(assessment.detail && { detail: assessment.detail }),
    score: assessment.score,
    judgesScore: assessment.judgesScore,
    siblings: review.store.db.json(
      `SELECT json_group_array(json_object('answerId', answers.id, 'model', name) ORDER BY position)
       FROM answers JOIN models ON models.id = model_id WHERE case_id = ? AND included`,
      record.case.id,
    ),
  };
}

/** Oldest first. */
export function historyOf(review: OpenReview, answerId: number, claimId: number, reviewer: string): HistoryEntry[] {
  const record = review.store.record(answerId);
  const claim = record.claims.find((it) => it.id === claimId);
  if (!claim) return [];
  const basis = review.rules.basis(record.answer, claim);
  const decisions = record.decisions.filter((decision) => decision.claimId === claimId);
  const entries: HistoryEntry[] = [
    ...readClaimEdits(review.store.db, 'claim_id = ?', claimId).map(({ at, reviewer: by, kind, before, after }) => ({
      type: 'edit' as const,
      at,
      reviewer: by,
      kind,
      before,
      after,
    })),
    ...(review.blind ? shownWhileBlind(decisions, review, reviewer) : decisions).map((decision) => ({
      type: 'decision' as const,
      at: decision.at,
      decision,
      stale: decision.basis !== basis,
    })),
  ];
  // Each kind keeps the order in which it was written, even where a clock was set back.
  const latest = { edit: '', decision: '' };
  const timed = entries.map((entry) => {
    if (entry.at > latest[entry.type]) latest[entry.type] = entry.at;
    return { entry, at: latest[entry.type] };
  });
  return timed.sort((a, b) => a.at.localeCompare(b.at)).map(({ entry }) => entry);
}
