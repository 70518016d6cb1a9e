import type { ReviewJob } from './method';
import { readReview } from './reader';

export interface Voter {
  judge: string;
  model: string;
  /** The kind of claim that it voted on. */
  kind: string;
  votes: number;
}

/** Everyone who has a vote in the review, in the order of their first votes. */
export function listVoters({ path }: { path: string }, job: ReviewJob): Promise<Voter[]> {
  return readReview(
    path,
    ({ store }) =>
      store.db.all<Voter>(
        `SELECT judge, model, kind, count(*) AS votes FROM votes JOIN claims ON claims.id = claim_id
         WHERE value IS NOT NULL GROUP BY judge, model, kind ORDER BY min(votes.id)`,
      ),
    job,
  );
}
