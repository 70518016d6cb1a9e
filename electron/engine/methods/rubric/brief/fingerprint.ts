import type { Assessed } from '../../../../../shared/assessment';
import { displayNameOf } from '../../../../../shared/model-label';
import { hashOf } from '../../../store/hash';

/** Of all that can change what a brief says of an answer. Row ids and times are left out, so a copy has the same. */
export function answerPrint({ record, assessment }: Assessed): string {
  const { case: item, model, answer, drawn } = record;
  const items = assessment.items.map(({ claim, points, votes, verdict, outcome, ruling }) =>
    hashOf(
      [claim.kind, claim.text, claim.level, points, verdict, outcome, drawn.includes(claim.id)],
      votes.flatMap(({ judge, value, quote }) => (value === null ? [] : hashOf(judge, value, quote))).sort(),
      ruling.current
        .filter(({ value, comment }) => value !== null || comment !== '')
        .map(({ reviewer, value, comment }) => hashOf(reviewer, value, comment))
        .sort(),
    ),
  );
  const { version, date, follows } = model.detail;
  return hashOf(
    [item.position, item.question, model.name, displayNameOf(model), version, date, follows, answer.text],
    [assessment.score?.value, assessment.detail?.check],
    items.sort(),
  );
}

/** In groups of four, since people compare it by eye. */
export function fingerprintOf(answerPrints: readonly string[]): string {
  return hashOf(answerPrints.toSorted())
    .toUpperCase()
    .replace(/.{4}(?!$)/g, '$&-');
}
