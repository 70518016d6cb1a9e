import type { AnswerRecord } from '../../model';
import { basisOf, byClaim } from '../../panel';

/**
 * Whether an empty answer came with votes on it, as in simple-evals' results, which count it in their mean. Such an
 * answer is judged and scored like any other. Votes on words that it had earlier do not make it one.
 */
export function isGradedEmpty({ answer, claims, votes }: AnswerRecord): boolean {
  if (answer.text?.trim() !== '') return false;
  const votesOn = byClaim(votes);
  return claims.some((claim) => votesOn(claim.id).some(({ basis }) => basis.startsWith(basisOf(answer, claim))));
}
