import type { Context } from '../context';
import type { Job } from '../jobs/contract';
import type { ResultsMethod } from '../results/method';
import type { RunMethod } from '../runs/contract';
import type { TeamMethod } from '../team/method';

/** One way of evaluating: what each floor of the engine needs of it, and its own calls and jobs. */
export interface Method extends ResultsMethod, TeamMethod, RunMethod {
  handlers: Record<string, (input: never, context: Context) => unknown>;
  jobs: Job[];
}
