import { modelName, promptName } from './describe';
import { type Grouping, type SittingResult, seedOf, type Tally } from './leaderboard';

function tallyJson(tally: Tally): Record<string, unknown> {
  const { total, exact, gestalt, correct, unanswered, accuracy, points, igakuqa, prohibited, students } = tally;
  return {
    ...{ total, exact, gestalt, correct, unanswered },
    ...(points && { points: points.earned, points_possible: points.possible }),
    no_reply: tally.pending,
    awaiting_review: tally.awaiting,
    decided: tally.decided,
    uncertain: tally.uncertain,
    harness_total: tally.matched,
    accuracy,
    ...(igakuqa !== null && { igakuqa_correct: igakuqa }),
    ...(prohibited !== null && { prohibited }),
    ...(students && { students }),
  };
}

/** One sitting, as `exam --json` prints it and the JSON export lists it. */
export function sittingJson(result: SittingResult): Record<string, unknown> {
  const { sitting, groups } = result;
  const by = (grouping: Grouping): Record<string, unknown> =>
    Object.fromEntries(groups[grouping].map(({ name, tally }) => [name, tallyJson(tally)]));
  return {
    sitting: result.name,
    model: modelName(sitting),
    data: sitting.dataset,
    paper: result.paper,
    lang: sitting.language,
    prompt: promptName(sitting),
    seed: seedOf(result),
    ...tallyJson(result.tally),
    dropped: sitting.dropped,
    against_unshuffled: result.shuffleEffect,
    by_year: by('year'),
    by_subject: by('subject'),
  };
}
