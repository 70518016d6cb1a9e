import { UserError } from '../../../../../shared/errors';
import { scorecardErrors } from '../../../../../shared/methods/rubric/messages/scorecard';
import type { Entrant } from '../../../../../shared/methods/rubric/scorecard/model';
import type { Setup } from '../../../../../shared/setup';
import type { ReviewJob } from '../../../review/method';
import { readReview } from '../../../review/reader';
import type { PlannedTask } from '../../../runs/contract';
import { claimBallot } from '../judging/claim-prompt';
import { votingTasks } from '../judging/voting';
import { Entrants } from './entrants';
import { labelledAnswers } from './labelled-answers';

export interface TrialEntrant extends Entrant {
  setup: Setup;
}

export interface TrialTask extends PlannedTask {
  entrant: TrialEntrant;
}

/**
 * Claims are grouped as a run would group them, labelled or not. Otherwise a review with one label an answer would test
 * one claim a request under every name. Groups without a label that lacks its vote are left out.
 */
export function planTrial(input: { path: string; entrants: TrialEntrant[] }, job: ReviewJob): Promise<TrialTask[]> {
  return readReview(
    input.path,
    (reader) => {
      const known = new Entrants(reader);
      const tasks = new Map(input.entrants.map((entrant): [TrialEntrant, TrialTask[]] => [entrant, []]));
      let [labelled, inSight] = [0, 0];
      for (const { record, items, labels, ...answer } of labelledAnswers(reader)) {
        labelled += labels.size;
        inSight += answer.inSight;
        if (labels.size === 0) continue;
        for (const vote of record.votes) known.add(vote);
        for (const [entrant, own] of tasks) {
          const { votes } = known.of(entrant);
          const open = items.filter(({ basis }) => typeof votes.get(basis) !== 'string');
          const wanted = open.filter((item) => labels.has(item)).map(({ claim }) => claim.id);
          const unvoted = open.map((item) => ({ ...item, votes: [] }));
          for (const task of votingTasks(
            entrant.judge,
            claimBallot,
            record,
            unvoted,
            entrant.setup.claimsPerRequest ?? 1,
          )) {
            if (task.claimIds.some((id) => wanted.includes(id))) own.push({ ...task, entrant });
          }
        }
      }
      if (labelled === 0) throw new UserError(inSight > 0 ? scorecardErrors.onlyInSight : scorecardErrors.noLabels);
      // One set-up after another, so that none finds its answer in the provider's cache thanks to another.
      return [...tasks.values()].flat();
    },
    job,
  );
}
