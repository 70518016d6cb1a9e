import { z } from 'zod';
import type { Problem } from '../errors';
import type { Text } from '../text';
import { call, filePath, review } from './call';
import { runOptionsSchema, type Spending } from './runs';

/** A batch that is at a provider, or on its way there. */
export interface WaitingBatch {
  judge: string;
  host: string;
  /** The provider's name for it. Null until the provider has confirmed it. */
  remoteId: string | null;
  requests: number;
  /** How many the provider has finished. They are collected together, when the batch ends. */
  done: number;
  sentAt: string;
  cancelling: boolean;
}

/** Where the review's asking in batches stands, through all its rounds. */
export interface BatchStatus extends Spending {
  way: 'service' | 'files';
  /** `stopped`: `problem` says why. Sending again goes on from there. */
  state: 'waiting' | 'finished' | 'stopped' | 'cancelled';
  /** How often requests have been sent or written. Later steps and smaller requests make further rounds. */
  round: number;
  waiting: WaitingBatch[];
  /** Each model's part of what was used. For a service, that leaves out the replies that came as files. */
  judges: (Spending & { judge: string })[];
  /** Requests that were written to files, for models of which no result has come back. */
  inFiles: number;
  /** Requests that have no answer, as last counted. */
  left: number;
  /** Items that were left without a vote or an answer, by reason. */
  failures: { judge: string; reason: Text; count: number }[];
  /** What happened on the way, such as a batch that expired. Oldest first. */
  notices: Text[];
  /** About the choice of models, as before a live run. */
  warnings: Text[];
  /** Why nothing more is sent. */
  problem: Problem | null;
  /** Why the last look at the provider failed. A `passing` fault, such as being offline, needs no action. */
  trouble: (Problem & { passing: boolean }) | null;
  /** Requests are being sent or replies saved at this moment. */
  working: boolean;
  /** How long to wait between calls of `batch.collect`. */
  lookEveryMs: number;
}

export interface WrittenBatch {
  files: { path: string; judge: string; model: string; requests: number }[];
  /** Requests that have no answer, including any for which the budget had no room. */
  left: number;
  warnings: Text[];
}

/** What became of the lines of some result files. */
export interface BatchTally {
  /** Replies that were read and saved. */
  taken: number;
  /** Errors, and replies that could not be read. */
  failed: number;
  /** Taken in before, or answered in another way meanwhile. */
  repeated: number;
  /** About a question, an answer or a claim that has been edited since. */
  stale: number;
  /** Lines that are no results, such as the last one of a file that was cut off. */
  broken: number;
}

export interface BatchReading extends BatchTally {
  /** Requests that still have no answer. They are the next round. */
  left: number;
  warnings: Text[];
}

const options = runOptionsSchema.prefault({});

export const batchCalls = {
  /** Null if nothing was ever asked in a batch, or if a live run has taken over since. */
  'batch.status': call({ review }).returns<BatchStatus | null>(),
  /** Collects what is ready, and sends what is left to each provider's batch service. Returns once it is sent. */
  'batch.send': call({ review, options }).returns<BatchStatus>(),
  /** Looks at the waiting batches, saves the replies of those that have ended, and sends the next round. */
  'batch.collect': call({ review }).returns<BatchStatus | null>(),
  /**
   * Asks the providers to stop, and sends no more. What they had finished is still collected. With `forget`, batches
   * that do not end at once are no longer waited for, and their replies are lost.
   */
  'batch.cancel': call({ review, forget: z.boolean().optional() }).returns<BatchStatus | null>(),
  /** Writes every unanswered request into a folder, one model to a file, in place of those that it wrote there before. */
  'batch.write': call({ review, options, folder: filePath }).returns<WrittenBatch>(),
  /** Writes one model's unanswered requests as one file. */
  'batch.writeFile': call({ review, options, judge: z.string().min(1), output: filePath }).returns<WrittenBatch>(),
  /** Takes in result files, or folders of them. If one of them is not this review's, none is read. */
  'batch.read': call({ review, paths: z.array(filePath).min(1) }).returns<BatchReading>(),
};
