import type { EarlierModel } from '../../../shared/api/scoring';
import { entry } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import type { RoleId } from '../../../shared/model';
import { reviewJobs } from '../review/jobs';
import type { OpenReview } from '../review/open-review';
import type { Database } from '../store/database';
import type { PlanServices } from './services';

/** A model under test that writes its answers in this review. */
export interface WrittenColumn {
  name: string;
  author: string;
  model: string;
  answers: number;
}

/** Those that are set aside too. */
export function writtenColumns(db: Database): WrittenColumn[] {
  return db.all<WrittenColumn>(
    `SELECT name, detail ->> 'generatedBy' AS author, detail ->> 'model' AS model,
       (SELECT count(*) FROM answers WHERE model_id = models.id AND text IS NOT NULL) AS answers
     FROM models WHERE author IS NOT NULL ORDER BY position`,
  );
}

/** The model that an id names on this computer, or null where it is not set up. */
export function modelSetUpAs(id: string, { judges }: PlanServices): string | null {
  try {
    return judges.describe(id).model;
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

export async function earlierModels(review: OpenReview, context: PlanServices): Promise<EarlierModel[]> {
  const found = new Map<string, EarlierModel>();
  function add(name: string, model: string, role: RoleId, votes: number, answers: number): void {
    const now = modelSetUpAs(name, context);
    if (now !== null && (model === '' || model === now)) return;
    const twin = found.get(name);
    const isPlain = now === null && (!twin || twin.model === model || twin.model === '' || model === '');
    const id = isPlain ? name : `${name} (${model})`;
    const earlier = entry(found, id, () => ({ id, name, model, roles: [], votes: 0, answers: 0 }));
    earlier.model ||= model;
    earlier.votes += votes;
    earlier.answers += answers;
    if (!earlier.roles.includes(role)) earlier.roles.push(role);
  }
  const { method, panel } = review.rules;
  const members = Object.values(panel).flat();
  const isMember = (name: string, model: string): number =>
    Number(members.some((member) => member.id === name && member.model === model));
  // The panel's own members come first, so that a plain name is theirs.
  const voters = (await context.jobs.run(reviewJobs.voters, { path: review.path })).toSorted(
    (a, b) => isMember(b.judge, b.model) - isMember(a.judge, a.model),
  );
  for (const { judge, model, kind, votes } of voters)
    add(judge, model, method.votingRoles?.[kind] ?? 'judge', votes, 0);
  for (const { author, model, answers } of writtenColumns(review.store.db)) {
    if (answers > 0) add(author, model, 'candidate', 0, answers);
  }
  return [...found.values()];
}
