import type { BatchStatus } from '../../../shared/api/batches';
import type { RunOptions, Spending } from '../../../shared/api/runs';
import type { Problem } from '../../../shared/errors';
import type { Detail } from '../../../shared/model';
import type { Prompt, Setup } from '../../../shared/setup';
import { keyOfText, type Text } from '../../../shared/text';
import type { JudgeDescription, ModelRequest } from '../judges/contract';
import type { History } from '../judges/judge';
import type { OpenReview } from '../review/open-review';
import type { Task } from '../runs/contract';
import type { Usage } from '../runs/spending';
import { hashOf } from '../store/hash';

export type Way = BatchStatus['way'];

/** What is known of one model, through all rounds. */
export interface Account {
  /** As it was last set up, so that result files can be read where it is not. */
  judge: JudgeDescription;
  /** All that counts towards the budget. */
  spent: Spending;
  /** The part of `spent` that was sent from here, and not carried as files. */
  billed: Spending;
  /** What was expected of the requests behind `spent`. The difference corrects later estimates. */
  expected: Usage;
  inFiles: number;
  /** Batches in a row that brought nothing. */
  fruitless: number;
  /** The most requests in a batch, once its provider has refused more. */
  mostRequests?: number;
}

/** One stretch of asking in batches. */
export interface BatchRun extends Pick<BatchStatus, 'way' | 'round' | 'left' | 'failures' | 'notices' | 'warnings'> {
  options: RunOptions;
  /** Null while further rounds are wanted. */
  ended: 'finished' | 'stopped' | 'cancelled' | null;
  /** Something has changed since the last round was sent, so more may be due. Planning reads the whole review. */
  unplanned: boolean;
  problem: Problem | null;
  trouble: BatchStatus['trouble'];
  accounts: Account[];
  /** A hash of the path of the file that began it, by which a copy knows that it is one. */
  place: string;
  /** A live run has begun since. */
  superseded: boolean;
  /** The review's last vote when this began. What has been voted on since is not asked again unbidden. */
  afterVote: number;
  /** The review's last answer when she last sent. Later ones are not sent unbidden. */
  lastAnswer: number;
}

/** A batch for a provider. Each stage is on disk before the request that leaves it, so none is made twice. */
export interface SentBatch {
  id: string;
  stage: 'uploading' | 'creating' | 'sent' | 'read';
  judge: JudgeDescription;
  requests: number;
  done: number;
  reserved: Spending;
  /** When the present stage began, or for `sent` the one before it. */
  at: string;
  remoteId: string | null;
  /** Ours at the provider, to be deleted. */
  files: string[];
  cancel?: 'wanted' | 'asked';
  shortDownloads?: number;
}

/** What many requests have in common. */
export interface Shape {
  way: Way;
  judge: JudgeDescription;
  setup: Setup;
  prompt: Prompt;
  schema: ModelRequest['schema'];
  maxRetries: number;
}

/** What reading a request's reply needs. It holds none of the case's words. */
export interface AskedRequest {
  shape: string;
  task: Task;
  about: unknown;
  ids: number[] | undefined;
  settings: Detail;
  answerHash: string;
  claimsHash: string;
  promptHash: string;
  expected: Usage;
  tries: number;
  /** The review's last vote when it was written. A later vote on the same claim is not replaced. */
  afterVote: number;
  /** Hashes of the results that did not settle it, so that reading a file twice changes nothing. */
  seen: string[];
}

/** How a claim is to be asked next, after a request that left it open. */
export interface Retry extends Pick<History, 'cutOffs' | 'cutAt'> {
  tries: number;
  /** The most claims in its next request. */
  most?: number;
  givenUp?: boolean;
}

interface Kinds {
  'batch-run': BatchRun;
  batch: SentBatch;
  'batch-shape': Shape;
  'batch-request': AskedRequest;
  /** By claim id, or under 0 for a task without claims. */
  'batch-retry': Record<number, Retry>;
  /** The changes with which a live request was taken. */
  'batch-body': string[];
}

const MOST_NOTICES = 20;
const MOST_REASONS = 20;

/** A review's records of batches, which are attachments. A write outside `commit` is a transaction of its own. */
export class Ledger {
  /** Every request's id starts with this, which tells one review's results from another's. */
  readonly prefix: string;

  constructor(readonly review: OpenReview) {
    this.prefix = `so-${hashOf(review.store.meta('id')).slice(0, 10)}-`;
  }

  get<Kind extends keyof Kinds>(kind: Kind, key = ''): Kinds[Kind] | null {
    return this.review.store.attachment(kind, key);
  }

  set<Kind extends keyof Kinds>(kind: Kind, key: string, value: Kinds[Kind]): void {
    this.commit(() => this.review.store.setAttachment(kind, key, value));
  }

  /** Without a key, all of that kind. */
  remove(kind: keyof Kinds, key?: string): void {
    const { db } = this.review.store;
    this.commit(() =>
      key === undefined
        ? db.run('DELETE FROM attachments WHERE kind = ?', kind)
        : db.run('DELETE FROM attachments WHERE kind = ? AND key = ?', kind, key),
    );
  }

  commit<Result>(change: () => Result, answerIds: number[] = []): Result {
    return this.review.write(answerIds, change, { announce: false });
  }

  batches(): SentBatch[] {
    return this.review.store.db.json(
      "SELECT json_group_array(json(value) ORDER BY value ->> 'at') FROM attachments WHERE kind = 'batch'",
    );
  }

  waiting(): SentBatch[] {
    return this.batches().filter(({ stage }) => stage === 'creating' || stage === 'sent');
  }

  /** Null once a live run has taken over. */
  presentRun(): BatchRun | null {
    const run = this.get('batch-run');
    return run?.superseded ? null : run;
  }

  changeRun(change: (run: BatchRun) => unknown): void {
    const run = this.get('batch-run');
    if (!run) return;
    change(run);
    this.set('batch-run', '', run);
  }

  note(notice: Text): void {
    this.changeRun((run) => (run.notices = [...run.notices, notice].slice(-MOST_NOTICES)));
  }
}

export function accountOf(run: BatchRun, judge: JudgeDescription): Account {
  const known = run.accounts.find((account) => account.judge.id === judge.id);
  if (known) return known;
  const none = { requests: 0, inputTokens: 0, outputTokens: 0 };
  const spent = { ...none, cost: judge.price && 0 };
  const account = { judge, spent, billed: spent, expected: none, inFiles: 0, fruitless: 0 };
  run.accounts.push(account);
  return account;
}

/** A provider may word each error differently, so beyond a few reasons they are counted under the last. */
export function countFailure(failures: BatchRun['failures'], judge: string, reason: Text, count: number): void {
  const own = failures.filter((failure) => failure.judge === judge);
  const known = own.find((failure) => keyOfText(failure.reason) === keyOfText(reason)) ?? own[MOST_REASONS - 1];
  if (known) known.count += count;
  else failures.push({ judge, reason, count });
}
