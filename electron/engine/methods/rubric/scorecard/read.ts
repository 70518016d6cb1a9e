import { scorecardMessages as m } from '../../../../../shared/methods/rubric/messages/scorecard';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import {
  judgeFigures,
  type LabelledClaim,
  pairsOf,
  peopleFigures,
} from '../../../../../shared/methods/rubric/scorecard/figures';
import type { Entrant, Scorecard } from '../../../../../shared/methods/rubric/scorecard/model';
import type { Text } from '../../../../../shared/text';
import type { ReviewJob } from '../../../review/method';
import { type ReviewReader, readReview } from '../../../review/reader';
import { Entrants } from './entrants';
import { labelledAnswers } from './labelled-answers';

const sizeOf = ({ setup }: Entrant): number | null => setup?.claimsPerRequest ?? null;

/** Set-ups that differ in something else than the claims in a request are numbered. */
function nameOf(entrant: Entrant, all: readonly Entrant[]): Text {
  const alike = all.filter((other) => other.judge === entrant.judge && sizeOf(other) === sizeOf(entrant));
  return m.entrant(entrant.judge, sizeOf(entrant), alike.length > 1 ? alike.indexOf(entrant) + 1 : null);
}

function scorecardOf(reader: ReviewReader): Scorecard {
  const entrants = new Entrants(reader);
  const claims: LabelledClaim[] = [];
  let [inSight, drawn] = [0, 0];
  for (const { record, labels, ...answer } of labelledAnswers(reader)) {
    inSight += answer.inSight;
    for (const [{ claim, basis, detail }, label] of labels) {
      claims.push({ ...label, caseId: record.case.id, basis, negative: detail.negative === true });
      if (record.drawn.includes(claim.id)) drawn++;
      for (const vote of record.votes) if (vote.claimId === claim.id && vote.basis === basis) entrants.add(vote);
    }
  }
  entrants.addOwnUse();

  const listed = entrants.all
    .filter((entrant) => claims.some(({ basis }) => entrant.votes.has(basis)))
    .sort((a, b) => a.judge.localeCompare(b.judge, 'en') || (sizeOf(b) ?? 0) - (sizeOf(a) ?? 0));
  const threshold = (reader.settings as RubricSettings).judgeThreshold;
  return {
    labels: {
      claims: claims.length,
      cases: new Set(claims.map(({ caseId }) => caseId)).size,
      people: new Set(claims.flatMap(({ opinions }) => [...opinions.keys()])).size,
      tied: claims.filter(({ value }) => value === null).length,
      fromFile: claims.filter(({ fromFile }) => fromFile).length,
      drawn,
      inSight,
    },
    people: peopleFigures(claims),
    judges: listed.map((entrant) => {
      const { judge, model, setup, votes, usage, waitMs } = entrant;
      return {
        name: nameOf(entrant, listed),
        ...{ judge, model, setup },
        ...judgeFigures(claims, votes, threshold),
        use: usage.requests > 0 ? { ...usage, cost: null, claims: entrant.claims, waitMs } : null,
      };
    }),
    pairs: pairsOf(
      claims,
      listed.map(({ votes }) => votes),
    ),
    votesWithLessons: entrants.votesWithLessons,
    threshold,
  };
}

/** Costs are left for the engine's thread, which knows the prices. */
export function readScorecard({ path }: { path: string }, job: ReviewJob): Promise<Scorecard> {
  return readReview(path, scorecardOf, job);
}
