import type { RunOptions } from '../../../shared/api/runs';
import type { AnswerRecord, Model, Panel } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import type { Host } from '../host';
import type { Jobs } from '../jobs/jobs';
import type { JudgeDescription, ModelRequest, Outcome } from '../judges/contract';
import type { ReviewMethod } from '../review/method';
import type { Store } from '../store/store';

/** What a method's work can do. Pausing, cancelling, halted judges and budgets are handled behind `ask`. */
export interface RunContext {
  /** The answer as it is stored now. */
  read(answerId: number): AnswerRecord;
  /**
   * Asks a judge, and runs `save` in a transaction with the record of the call, before the slot is freed.
   * Rejects when the run ends or the judge is given up, which the work should simply let pass.
   */
  ask<T>(question: Question<T>): Promise<Outcome<T>>;
  /** Runs `save` in a transaction, for work that needs no model. */
  write(answerId: number, save: (store: Store) => void): Promise<void>;
  /** Counts items that were left without a vote, once the work has given up on them. */
  reportFailure(judge: string, answerId: number, failure: Outcome<unknown> & { type: 'failure' }, items: number): void;
  /** Adds work that this work has made possible, such as grading what was just extracted. */
  add(work: Work): void;
}

export interface Question<T> {
  judge: string;
  answerId: number;
  /** The prompt's name and version, such as "rubric/1". */
  promptVersion: string;
  request: ModelRequest<T>;
  save(outcome: Outcome<T>, store: Store, callId: number): void;
}

/**
 * One piece of work for one judge. It holds ids and builds its prompt late, so a large plan stays small.
 * It may be run again after a halt or a budget cut it short, so it reads what is still missing first.
 */
export interface Work {
  judge: string;
  /** For the estimate. Includes work that this one is expected to add. */
  expected: { judge: string; requests: number; inputTokens: number; outputTokens: number }[];
  run(context: RunContext): Promise<void>;
}

export interface PlanInput {
  options: RunOptions;
  /** The panel that the run will have, which is not yet the stored one during an estimate. */
  panel: Panel;
  settings: unknown;
  describe(judge: string): JudgeDescription;
}

/** Decides what is still to be asked. It only reads, since an estimate uses it too. */
export interface Planner {
  /** The panel for a run: the chosen roles over the stored ones, with the method's defaults. Throws if it cannot run. */
  panel(chosen: Panel, stored: Panel, options: RunOptions): Panel;
  /** Models under test that are to answer every case. Their missing answers are added, with null text. */
  generatedModels?(panel: Panel): Pick<Model, 'name' | 'detail'>[];
  warnings?(panel: Panel, models: Pick<Model, 'name' | 'detail'>[]): Text[];
  workFor(record: AnswerRecord, input: PlanInput): Work[];
}

export interface RunMethod extends ReviewMethod {
  planner(services: { host: Host; jobs: Jobs }): Promise<Planner>;
}
