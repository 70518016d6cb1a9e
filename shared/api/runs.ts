import { z } from 'zod';
import type { Problem } from '../errors';
import { type Panel, type RoleId, roleIds, type TokenCounts } from '../model';
import type { Money } from '../money';
import { canonical, type SetupChange } from '../setup';
import type { Text } from '../text';
import { call, review } from './call';

export const MOST_SAMPLES = 16;

/** How often a review's models under test answer each case. */
export function samplesIn({ candidate = [] }: Panel): number {
  return Math.max(1, ...candidate.map(({ samples = 1 }) => samples));
}

export const runOptionsSchema = z.object({
  /** Ids of judges by role. A role that is left out keeps the review's panel, or the method's default. */
  roles: z.partialRecord(z.enum(roleIds), z.array(z.string().min(1)).optional()).default({}),
  /** Ids of models under test to take out of the review. Their answers stay in the file. */
  withdraw: z.array(z.string().min(1)).optional(),
  /** How often each model under test answers each case of a rubric review. Left out, it stays as it is. */
  samples: z.number().int().min(1).max(MOST_SAMPLES).optional(),
  /** The most requests in flight to one endpoint. */
  concurrency: z.number().int().min(1).max(1024).default(32),
  claimsPerRequest: z.number().int().min(1).max(100).default(12),
  /** Ask the last judge only where its vote could change the verdict. */
  tieBreak: z.boolean().default(false),
  /** Whether a rubric run judges the claims, and whether it looks for irrelevant content. */
  judgeClaims: z.boolean().default(true),
  findIrrelevant: z.boolean().default(true),
  /** With no search, also takes the passages that were found earlier out of the scores. */
  dropPassages: z.boolean().optional(),
  /** Whether a rubric run also checks each answer's statements against the documents in the setting `guideline`. */
  checkGuideline: z.boolean().optional(),
  /** Asks anew the votes whose set-up differs from the present one. Otherwise they are reused, with a warning. */
  askAgain: z.boolean().optional(),
  /** Whether judges see reviewers' rulings on other answers, and the approved guidance. Votes given otherwise are replaced. */
  usePrecedents: z.boolean().optional(),
  useGuidance: z.boolean().optional(),
  /** Further tries of one request after a passing failure. */
  maxRetries: z.number().int().min(0).max(20).default(3),
  /** Stop at this cost, in the currency of the judges' prices. */
  budget: z.number().positive().optional(),
  /** Stop at this many tokens, sent and received. */
  tokenBudget: z.number().int().positive().optional(),
});
export type RunOptions = z.infer<typeof runOptionsSchema>;

export interface Spending extends TokenCounts, Money {
  requests: number;
}

export interface ExpectedSpending extends Spending {
  /** The cost with a batch wherever one is offered. Null where none is, or where `cost` is null. */
  batchCost?: number | null;
}

/** The votes that count now and were given under another set-up than the run's. */
export interface OtherSetup {
  votes: number;
  changes: SetupChange[];
}

export interface RunEstimate extends ExpectedSpending {
  /** Earlier votes that the run brings back with no request, where there are any. */
  restoredVotes?: number;
  /** Whether these requests can go in a batch, or as files. */
  batchable?: boolean;
  otherSetup: OtherSetup;
  /** The date of the list of prices, where one of them was used. */
  pricesAsOf?: string;
  judges: (ExpectedSpending & { judge: string; model: string; host: string; roles: RoleId[] })[];
  warnings: Text[];
}

export interface JudgeProgress extends Spending {
  judge: string;
  /** Counted in pieces of work, each one request when all goes well. */
  done: number;
  total: number;
  /** Items that were left without a vote, and the commonest reasons. */
  failures: number;
  /** How many of those are answers that it did not give, as a model under test. */
  unanswered?: number;
  failureReasons: { reason: Text; count: number }[];
  /** Why the judge stopped, and how to go on. */
  paused: Text | null;
  /** How long it has been waited for, once that is much longer than any of its replies has taken. */
  silentMs?: number;
}

export interface RunStatus extends Spending {
  /** Its number in the review. */
  id: number;
  /** `stopped`: a judge, the budget or the disk halted it. Starting again resumes any unfinished run. */
  state: 'running' | 'paused' | 'finished' | 'cancelled' | 'stopped';
  done: number;
  total: number;
  elapsedMs: number;
  perMinute: number;
  remainingMs: number | null;
  judges: JudgeProgress[];
  /** Items that a provider's filter blocked, by category, since such gaps are not random. */
  blocked: { category: string; count: number }[];
  /** Everything that stopped it, its judges' pauses included. */
  problem: Text | null;
  /** What stopped it, where that is no judge: the budget or the disk. */
  stoppedBy: Problem | null;
  otherSetup: OtherSetup;
  /** About the choice of models, such as a judge of its own answers. */
  warnings: Text[];
}

/** A run as the review holds it. Its progress and spending are saved with every reply. */
export interface StoredRun {
  options: RunOptions;
  startedAt: string;
  status: RunStatus;
}

/** A review's last run, of this launch or an earlier one, as it stood at one moment. */
export interface LatestRun {
  review: string;
  title: string;
  status: RunStatus | null;
  options: RunOptions | null;
  /** Replies and events can overtake each other. Within one launch of the engine, the higher revision is the newer. */
  launch: string;
  revision: number;
}

export interface RunEvent extends LatestRun {
  type: 'run';
  status: RunStatus;
}

const options = runOptionsSchema.prefault({});

export const runCalls = {
  /** What is left to ask. Calls no model and changes nothing. */
  'run.estimate': call({ review, options }).returns<RunEstimate>(),
  /** Begins a new run, whose budget and spending start from nothing. Returns once it has begun. */
  'run.start': call({ review, options }).returns<RunStatus>(),
  /**
   * Goes on with the last run under these options, keeping what it has spent, whether it is under way, has stopped or
   * is from an earlier launch. If that one finished, begins a new one.
   */
  'run.continue': call({ review, options }).returns<RunStatus>(),
  'run.latest': call({ review }).returns<LatestRun>(),
  /** Every run of the review, oldest first. */
  'run.list': call({ review }).returns<StoredRun[]>(),
  /** Returns once the present run has ended. */
  'run.wait': call({ review }).returns<RunStatus | null>(),
  /** This launch's latest run, and the options of the review's last run, for Resume. */
  'run.status': call({ review }).returns<{ status: RunStatus | null; lastOptions: RunOptions | null }>(),
  'run.pause': call({ review }).returns<RunStatus | null>(),
  /** Goes on after a pause, and tries paused judges again with their present settings. */
  'run.resume': call({ review }).returns<RunStatus | null>(),
  'run.cancel': call({ review }).returns<RunStatus | null>(),
};

export function isUnderWay(run: Pick<RunStatus, 'state'> | null): boolean {
  return run?.state === 'running' || run?.state === 'paused';
}

export function isUnfinished(run: RunStatus | null): boolean {
  return run !== null && run.state !== 'finished';
}

/** Whether two sets of options ask for the same run. */
export function sameOptions(a: RunOptions, b: RunOptions): boolean {
  const plain = (options: RunOptions): string =>
    canonical({
      ...options,
      askAgain: options.askAgain === true,
      checkGuideline: options.checkGuideline === true,
      usePrecedents: options.usePrecedents === true,
      useGuidance: options.useGuidance === true,
      withdraw: undefined,
      dropPassages: options.dropPassages === true,
    });
  return plain(a) === plain(b);
}

/** What the steps and Home need to know of a run. */
export type RunFacts = Pick<RunStatus, 'state' | 'done' | 'total'>;
