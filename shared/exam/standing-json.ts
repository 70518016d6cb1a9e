import { modelName, promptName } from './describe';
import { type Grouping, type Standing, seedOf, type Tally } from './leaderboard';

function tallyJson(tally: Tally): Record<string, unknown> {
  const { total, exact, gestalt, correct, unanswered, accuracy, points, igakuqa, prohibited, students } = tally;
  return {
    ...{ total, exact, gestalt, correct, unanswered },
    ...(points && { points: points.earned, points_possible: points.possible }),
    no_reply: tally.pending,
    awaiting_review: tally.awaiting,
    decided: tally.decided,
    harness_total: tally.matched,
    accuracy,
    ...(igakuqa !== null && { igakuqa_correct: igakuqa }),
    ...(prohibited !== null && { prohibited }),
    ...(students && { students }),
  };
}

/** One sitting, as `exam --json` prints it and the JSON export lists it. */
export function standingJson(standing: Standing): Record<string, unknown> {
  const { sitting, groups } = standing;
  const by = (grouping: Grouping): Record<string, unknown> =>
    Object.fromEntries(groups[grouping].map(({ name, tally }) => [name, tallyJson(tally)]));
  return {
    sitting: standing.name,
    model: modelName(sitting),
    data: sitting.dataset,
    lang: sitting.language,
    prompt: promptName(sitting),
    seed: seedOf(standing),
    ...tallyJson(standing.tally),
    dropped: sitting.dropped,
    against_unshuffled: standing.shuffleEffect,
    by_year: by('year'),
    by_subject: by('subject'),
  };
}
