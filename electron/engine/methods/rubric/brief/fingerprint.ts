import type { Assessed } from '../../../../../shared/assessment';
import type { Statistics } from '../../../../../shared/methods/rubric/audit/statistics';
import { cautionsOf } from '../../../../../shared/methods/rubric/audit/wording';
import type { Notice } from '../../../../../shared/model';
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

/** Of how far the scores can be trusted, which can change while every vote and decision stays the same. */
export function trustPrint(statistics: Statistics): string {
  const { audit, models, facts } = statistics;
  return hashOf(
    [audit?.state, audit?.sighted, facts.pairs.inBulk, facts.judges.map(({ id }) => id)],
    cautionsOf(statistics).weakJudges,
    // Rounded, since sums taken in another order differ in their last bits.
    models.map(({ corrected: it }) => it && [it.estimate, it.low, it.high].map((end) => end.toFixed(6))),
    ...(statistics.learning ? ['taught'] : []),
  );
}

/** Of the cases that the brief says are waiting, retired or edited, which may have no answer to show it. */
export function casePrints(notices: readonly Notice[]): string[] {
  return notices.flatMap(({ code, text }) => (code.startsWith('cases.') ? hashOf(code, text.en.match(/\d+/g)) : []));
}

/** In groups of four, since people compare it by eye. */
export function fingerprintOf(prints: readonly string[]): string {
  return hashOf(prints.toSorted())
    .toUpperCase()
    .replace(/.{4}(?!$)/g, '$&-');
}
