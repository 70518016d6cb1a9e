import type { Assessed, Item } from '../../../../../shared/assessment';
import type { CaseEdit, EditEffect } from '../../../../../shared/methods/rubric/cases/calls';
import type { AnswerRecord, ClaimContent } from '../../../../../shared/model';
import { displayNameOf } from '../../../../../shared/model-label';
import type { OpenReview } from '../../../review/open-review';
import type { Rules } from '../../../review/rules';
import { answerHash, claimHash } from '../../../store/records';
import { tidy } from '../import/keys';
import { claimAfter, includedCase } from './edit';

const LISTED_DECISIONS = 20;

export const noEffect = (): EditEffect => ({ votes: 0, decisions: 0, examples: [], regenerated: 0 });

export function withClaim(record: AnswerRecord, claimId: number, content: Partial<ClaimContent>): AnswerRecord {
  const claims = record.claims.map((claim) =>
    claim.id === claimId ? { ...claim, ...content, hash: claimHash({ ...claim, ...content }) } : claim,
  );
  return { ...record, claims };
}

/** Counts the votes and decisions that count now, and would not afterwards. */
export function addLosses(
  effect: EditEffect,
  { record, assessment }: Assessed,
  after: AnswerRecord,
  rules: Rules,
): void {
  const stays = ({ claim: { id }, basis }: Item): boolean => {
    const claim = after.claims.find((it) => it.id === id);
    return claim !== undefined && !claim.retired && rules.basis(after.answer, claim) === basis;
  };
  for (const { claim, votes, ruling } of assessment.items.filter((item) => !stays(item))) {
    effect.votes += votes.filter(({ value }) => value !== null).length;
    for (const { reviewer } of ruling.current.filter(({ value }) => value !== null)) {
      if (effect.decisions++ >= LISTED_DECISIONS) continue;
      effect.examples.push({
        case: record.case.position,
        model: displayNameOf(record.model),
        claim: claim.text,
        reviewer,
      });
    }
  }
}

/** What `cases.edit` would do to the work so far. It writes nothing. */
export function effectOfEdit(review: OpenReview, edit: CaseEdit): EditEffect {
  const found = includedCase(review.store, edit.caseId);
  const question = edit.question === undefined ? found.case.question : tidy(edit.question);
  const claims = edit.claims.map((change) => ({ id: change.id, content: claimAfter(review, found, change) }));
  const effect = noEffect();
  for (const record of found.answers) {
    const text = edit.answers.find(({ model }) => model === record.model.id)?.text ?? record.answer.text;
    const reworded = { ...record, answer: { ...record.answer, text, hash: answerHash(question, text) } };
    const after = claims.reduce((changed, { id, content }) => withClaim(changed, id, content), reworded);
    addLosses(effect, review.rules.assess(record), after, review.rules);
    if (question !== found.case.question && record.model.detail.generatedBy !== undefined && text) effect.regenerated++;
  }
  return effect;
}
