import type { InputOf } from '../../../shared/api/call';
import type { reviewCalls } from '../../../shared/api/review';
import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import type { AnswerRecord, Claim, ClaimContent } from '../../../shared/model';
import { combined } from '../../../shared/ruling';
import { newKey } from '../store/hash';
import { act } from './action';
import { checkValue, decide, opinionFor } from './decide';
import type { OpenReview } from './open-review';
import { checkNotShared, checkNotSharedWords } from './shared-claims';

export function claimIn(record: AnswerRecord, claimId: number): Claim {
  const claim = record.claims.find((it) => it.id === claimId);
  if (!claim) throw new UserError(reviewMessages.noSuchItem);
  return claim;
}

function scopeOf(review: OpenReview, kind: string): 'case' | 'answer' {
  const scope = Object.entries(review.rules.method.editableKinds).find(([name]) => name === kind)?.[1];
  if (!scope) throw new UserError(reviewMessages.notEditable);
  return scope;
}

/** The claim is stored retired and then brought in by an edit, so that undo and history need no case of their own. */
export function addClaim(
  review: OpenReview,
  reviewer: string,
  input: InputOf<(typeof reviewCalls)['review.addClaim']>,
): number {
  const { answerId, kind, text, level, parentId, value, comment = '' } = input;
  const { store, rules } = review;
  const scope = scopeOf(review, kind);
  const overlap = rules.method.overlapOf?.(review.assess(answerId), input) ?? { replaced: [] };
  if ('same' in overlap) {
    const claimId = overlap.same.claim.id;
    const earlier = combined(overlap.same.ruling.current.filter((it) => it.reviewer === reviewer))?.comment ?? '';
    const both = earlier.includes(comment) ? undefined : `${earlier}\n${comment}`.trim();
    decide(review, reviewer, { review: input.review, answerId, claimId, value, comment: both, adjudicate: false });
    return claimId;
  }
  const settingAside = overlap.replaced.flatMap(
    (it) => opinionFor(it.item, reviewer, { value: it.value }, false) ?? [],
  );
  return store.db.transaction(() => {
    const before = store.record(answerId);
    const caseId = before.case.id;
    if (scope === 'case') checkNotSharedWords(store, caseId, text);
    if (parentId !== undefined) claimIn(before, parentId);
    const claimId = store.addClaim({
      key: newKey(),
      caseId,
      answerId: scope === 'answer' ? answerId : null,
      parentId,
      kind,
      text,
      level,
      retired: true,
      detail: { ...input.detail, added: true },
    });
    const record = store.record(answerId);
    const claim = claimIn(record, claimId);
    if (value !== undefined) checkValue(review, record, claim, value);
    act(review, { reviewer, kind: 'edit', answerId, claimId, affects: review.answersOfCase(caseId) }, (writer) => {
      writer.edit(claim, { retired: false });
      settingAside.forEach(writer.decide);
      if (value === undefined) return;
      const basis = rules.basis(record.answer, claim);
      writer.decide({ claimId, reviewer, value, basis, comment, flagged: false, settles: null, supersedes: [] });
    });
    return claimId;
  });
}

export function editedContent(review: OpenReview, claim: Claim, edit: Partial<ClaimContent>): ClaimContent {
  const { text = claim.text, level = claim.level, retired = claim.retired } = edit;
  const { method, settings } = review.rules;
  const detail =
    level === claim.level ? claim.detail : (method.detailAtLevel?.(claim, level, settings) ?? claim.detail);
  return { text, level, retired, detail };
}

export function editClaim(
  review: OpenReview,
  reviewer: string,
  input: InputOf<(typeof reviewCalls)['review.editClaim']>,
): void {
  const { answerId, claimId } = input;
  const claim = claimIn(review.store.record(answerId), claimId);
  const scope = scopeOf(review, claim.kind);
  checkNotShared(review.store, claim);
  const edited = editedContent(review, claim, input);
  if (scope === 'case' && !edited.retired) checkNotSharedWords(review.store, claim.caseId, edited.text);
  if (edited.text === claim.text && edited.level === claim.level && edited.retired === claim.retired) return;
  act(review, { reviewer, kind: 'edit', answerId, claimId, affects: review.answersOfCase(claim.caseId) }, (writer) =>
    writer.edit(claim, edited),
  );
}
