import type { ListedReview } from '../../../shared/api/home';
import { queueCounts, RULES_VERSION } from '../review/answer-index';
import type { ReviewJob } from '../review/method';
import { rulesOf } from '../review/rules';
import { queuesOf, studyFacts } from '../review/study-facts';
import { readRuns } from '../runs/stored-runs';
import { Database } from '../store/database';
import { Store } from '../store/store';

const WAIT_MS = 200;

type Description = Partial<Pick<ListedReview, 'title' | 'method' | 'facts' | 'run'>>;

function describe(path: string, { methods }: ReviewJob): Description {
  const found: Description = {};
  let db: Database | undefined;
  try {
    db = new Database(path, { readOnly: true, waitMs: WAIT_MS });
    const store = new Store(db);
    const title: unknown = store.meta('title');
    if (typeof title === 'string' && title !== '') found.title = title;
    const rules = rulesOf(store, methods);
    found.method = rules.method.id;
    if (store.meta('derivedBy') !== RULES_VERSION) return found;
    const blind = store.meta('blind') === 'hand' && !rules.byHand ? null : store.meta('blind');
    const run = blind ? undefined : readRuns(db).at(-1)?.status;
    found.run = run ? { state: run.state, done: run.done, total: run.total } : null;
    found.facts = studyFacts(store, rules, blind, blind ? [] : queueCounts(db, queuesOf(rules)));
  } catch {
    // Opening the file reports what is wrong with it.
  } finally {
    db?.close();
  }
  return found;
}

/** Looks into each file without opening it as a review, so nothing is locked, migrated or changed. */
export function describeReviews({ paths }: { paths: string[] }, job: ReviewJob): Description[] {
  return paths.map((path) => describe(path, job));
}
