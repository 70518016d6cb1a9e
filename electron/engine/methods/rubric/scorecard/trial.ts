import type { RunStatus } from '../../../../../shared/api/runs';
import { sumOf } from '../../../../../shared/collections';
import { toProblem, UserError } from '../../../../../shared/errors';
import { runMessages } from '../../../../../shared/messages/runs';
import { rubricItems } from '../../../../../shared/methods/rubric/items';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { TrialOptions } from '../../../../../shared/methods/rubric/scorecard/calls';
import { distinctTexts, joinTexts } from '../../../../../shared/text';
import type { JudgeDescription, JudgePool } from '../../../judges/contract';
import type { OpenReview } from '../../../review/open-review';
import type { Task } from '../../../runs/contract';
import { GroupCommit } from '../../../runs/group-commit';
import { connectionOf, Lane } from '../../../runs/lane';
import { addUsage, expectedUse, noUsage, totalSpending, type Usage } from '../../../runs/spending';
import { ballotRequest } from '../judging/ballot';
import { claimBallot } from '../judging/claim-prompt';
import { templateAbout } from '../judging/material';
import { votingStep } from '../judging/voting';
import type { TrialEntrant, TrialTask } from './plan';
import { saveTrialCall } from './stored-trials';

export interface TrialParts {
  review: OpenReview;
  pool: JudgePool;
  options: TrialOptions;
  tasks: TrialTask[];
  describe(id: string): JudgeDescription;
}

type Ending = Pick<RunStatus, 'state' | 'problem' | 'stoppedBy'>;

/** Ends a task that a later trial will ask again: its judge has halted, or the budget has no room for it. */
class Postponed extends Error {}

const step = votingStep(claimBallot);

/** Asks judges about labelled claims with a run's own prompt, reader and retries, and never with lessons. */
export class Trial {
  readonly ended: Promise<RunStatus>;
  private readonly lanes: Lane[];
  private readonly commit: GroupCommit;
  private readonly startedAt = Date.now();
  private budgetFull = false;
  private ending: Ending | null = null;
  private final: RunStatus | null = null;

  constructor(private readonly parts: TrialParts) {
    const { review, tasks, describe } = parts;
    this.commit = new GroupCommit(review, () => undefined);
    this.lanes = [...new Set(tasks.map(({ recipient }) => recipient))].map((id) => new Lane(describe(id)));
    for (const task of tasks.toReversed()) this.lanes.find(({ judge }) => judge.id === task.recipient)?.put(task);
    this.ended = this.carryOut();
  }

  get active(): boolean {
    return this.final === null;
  }

  status(): RunStatus {
    if (this.final) return this.final;
    const { elapsedMs } = this;
    const judges = this.lanes.map((lane) => lane.progress(elapsedMs));
    const done = sumOf(judges, (judge) => judge.done);
    const left = sumOf(this.lanes, (lane) => (lane.halted ? 0 : lane.left));
    return {
      ...{
        id: 0,
        state: 'running',
        problem: null,
        stoppedBy: null,
        blocked: [],
        warnings: [],
        judges,
        done,
        elapsedMs,
      },
      otherSetup: { votes: 0, changes: [] },
      total: sumOf(judges, (judge) => judge.total),
      perMinute: (done * 60_000) / Math.max(elapsedMs, 1),
      remainingMs: done > 0 ? (left * elapsedMs) / done : null,
      ...totalSpending(judges),
    };
  }

  async stop(ending: Ending = { state: 'cancelled', problem: null, stoppedBy: null }): Promise<void> {
    this.ending ??= ending;
    for (const lane of this.lanes) lane.abandonRequests();
    await this.ended;
  }

  private get elapsedMs(): number {
    return Date.now() - this.startedAt;
  }

  private async carryOut(): Promise<RunStatus> {
    const { options, pool, review } = this.parts;
    await Promise.all(this.lanes.flatMap((lane) => Array.from({ length: options.concurrency }, () => this.work(lane))));
    await pool.close();
    const isCutShort = this.budgetFull && this.lanes.some((lane) => lane.left > 0);
    const stoppedBy = isCutShort ? toProblem(new UserError(runMessages.budgetReached, 'stopped')) : null;
    const problems = distinctTexts([
      ...this.lanes.flatMap(({ halted }) => halted ?? []),
      ...(stoppedBy ? [stoppedBy.text] : []),
    ]);
    this.ending ??=
      problems.length > 0
        ? { state: 'stopped', problem: joinTexts(problems, '\n'), stoppedBy }
        : { state: 'finished', problem: null, stoppedBy };
    this.final = { ...this.status(), ...this.ending, remainingMs: null };
    review.announce([]);
    return this.final;
  }

  private async work(lane: Lane): Promise<void> {
    while (!this.ending) {
      const task = lane.take(this.elapsedMs) as TrialTask | undefined;
      if (!task) return;
      try {
        await this.ask(lane, task, task.entrant);
        lane.finish(task);
      } catch (error) {
        lane.put(task);
        if (error instanceof Postponed) return;
        const stoppedBy = toProblem(error);
        void this.stop({ state: 'stopped', problem: stoppedBy.text, stoppedBy });
      } finally {
        lane.release(task);
      }
    }
  }

  /** No text goes to an address that is no longer set up, and no vote is filed under settings that were not sent. */
  private checkJudge(lane: Lane): void {
    try {
      if (connectionOf(this.parts.describe(lane.judge.id)) === lane.connection) return;
      lane.halted ??= runMessages.judgeChanged;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      lane.halted ??= runMessages.judgeRemoved;
    }
    throw new Postponed();
  }

  private reserve(lane: Lane, expected: Usage): Usage {
    const { budget = Number.POSITIVE_INFINITY, tokenBudget = Number.POSITIVE_INFINITY } = this.parts.options;
    lane.reserved = addUsage(lane.reserved, expected);
    const spending = this.lanes.map((each) => each.committed());
    const tokens = sumOf(spending, ({ inputTokens, outputTokens }) => inputTokens + outputTokens);
    if (sumOf(spending, ({ cost }) => cost ?? 0) <= budget && tokens <= tokenBudget) return expected;
    lane.reserved = addUsage(lane.reserved, expected, -1);
    this.budgetFull = true;
    throw new Postponed();
  }

  private async ask(lane: Lane, task: Task, entrant: TrialEntrant): Promise<void> {
    const { review, pool } = this.parts;
    if (this.ending) throw new Postponed();
    const record = review.store.findRecord(task.answerId, task.claimIds);
    const items = record?.answer.text?.trim() ? rubricItems(record, review.rules.settings as RubricSettings, {}) : [];
    if (!record || items.length === 0) return;
    const about = items.map(({ claim, basis }) => ({ claimId: claim.id, number: claim.number, basis }));
    const ask = ballotRequest(claimBallot, record, items);
    const prompt = templateAbout(record, claimBallot.wording);
    const request = { task, about, ask, prompt, setup: entrant.setup, answerHash: record.answer.hash };
    const { signal } = lane;
    let reserved: Usage | null = null;
    const release = (): void => {
      lane.reserved = addUsage(lane.reserved, reserved ?? noUsage, -1);
      reserved = null;
    };
    let remainder: Task[] = [];
    try {
      const outcome = await pool.ask(task.recipient, ask, {
        signal,
        read: (reply) => step.read(request, reply),
        beforeSend: async () => {
          this.checkJudge(lane);
          reserved ??= this.reserve(lane, expectedUse(task.recipient, ask));
        },
        keep: (given) => {
          release();
          lane.heard(this.elapsedMs);
          lane.used = addUsage(lane.used, given.call);
          remainder = step.remainder?.(request, given) ?? [];
          const answered = about.filter(({ claimId }) => !remainder.some(({ claimIds }) => claimIds.includes(claimId)));
          if (given.type === 'failure' && answered.length > 0) lane.countFailure(given.reason, answered.length);
          const valueAt = (number: number): string | null =>
            (given.type === 'reply' && given.value.get(number)?.value) || null;
          const votes = Object.fromEntries(answered.map(({ basis, number }) => [basis, valueAt(number)]));
          const { latencyMs, modelVersion } = given.call;
          const call = { usage: addUsage(noUsage, given.call), latencyMs, modelVersion, votes };
          return this.commit.write(task.answerId, (store) => saveTrialCall(store, entrant, call));
        },
      });
      if (outcome.type === 'halt') {
        lane.halted ??= outcome.reason;
        throw new Postponed();
      }
    } finally {
      // A provider charges for a request that we stop waiting for.
      if (reserved && signal.aborted) lane.used = addUsage(lane.used, reserved);
      release();
    }
    for (const smaller of remainder) await this.ask(lane, smaller, entrant);
  }
}
