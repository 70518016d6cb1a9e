import { setMaxListeners } from 'node:events';
import { sumOf } from '../../../../../shared/collections';
import { type Problem, toProblem, UserError } from '../../../../../shared/errors';
import { runMessages } from '../../../../../shared/messages/runs';
import type { DraftingStatus, DraftOptions } from '../../../../../shared/methods/rubric/drafting/model';
import type { Slot } from '../../../../../shared/methods/rubric/drafting/spread';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import { keyOfText, type Text } from '../../../../../shared/text';
import { isRecord } from '../../../../../shared/validation';
import type { JudgeDescription, JudgePool, Outcome } from '../../../judges/contract';
import type { OpenReview } from '../../../review/open-review';
import { connectionOf } from '../../../runs/lane';
import type { OtherWork } from '../../../runs/runs';
import { addUsage, expectedUse, noUsage, priced, type Usage } from '../../../runs/spending';
import { hashOf, newKey } from '../../../store/hash';
import type { Store } from '../../../store/store';
import { readEntries } from './entries';
import { followUps, isCurrent, type OpenGuideline, planCases, planQuestions } from './plan';
import type { DraftRequest } from './requests';
import { type Drafter, draftQuestion, draftRubric, draftVariant, type Failure } from './steps';
import { readAll, writeOne } from './stored';

/** A passage with nothing to ask gives way to another, this many times in one run. */
const QUESTION_ROUNDS = 4;

export interface DraftingParts {
  review: OpenReview;
  options: DraftOptions;
  guideline: OpenGuideline;
  pool: JudgePool;
  describe(): JudgeDescription;
  /** What the drafting that this one goes on with has used. */
  used: Usage;
}

/** One run of drafting. What is left is worked out from what is saved, so a run that was killed needs only to be started again. */
export class Drafting implements Drafter, OtherWork {
  readonly ended: Promise<DraftingStatus>;
  readonly store: Store;
  readonly options: DraftOptions;
  readonly guideline: OpenGuideline;
  private readonly model: JudgeDescription;
  private readonly abort = new AbortController();
  private readonly failures = new Map<string, { reason: Text; count: number }>();
  private readonly warnings: Text[];
  private state: DraftingStatus['state'] = 'running';
  private problem: Problem | null = null;
  private used: Usage;
  /** Expected of the requests in flight. */
  private reserved = noUsage;
  private done = 0;
  private total = 0;

  constructor(private readonly parts: DraftingParts) {
    this.store = parts.review.store;
    this.options = parts.options;
    this.guideline = parts.guideline;
    this.model = parts.describe();
    this.used = parts.used;
    setMaxListeners(0, this.abort.signal);
    const { warnings } = planCases(this);
    this.warnings = [...parts.guideline.warnings, ...warnings];
    this.expect(planQuestions(this).slots.length);
    this.write(() => undefined);
    this.ended = this.carryOut();
  }

  get active(): boolean {
    return this.state === 'running';
  }

  status(): DraftingStatus {
    const { state, options, done, total, problem } = this;
    const failureReasons = [...this.failures.values()];
    return {
      ...{ state, options, done, total, problem, failureReasons, warnings: [...this.warnings] },
      failures: sumOf(failureReasons, ({ count }) => count),
      ...priced(this.used, this.model),
    };
  }

  /** Gives up the requests in flight, and waits until what was received is saved. */
  async end(): Promise<void> {
    this.abort.abort();
    await this.ended;
  }

  write(change: () => void): void {
    this.parts.review.write([], (store) => {
      change();
      writeOne(store, 'draft-status', 'last', this.status());
    });
  }

  async ask<Value>(request: DraftRequest<Value>, save: (outcome: Outcome<Value>) => void): Promise<Outcome<Value>> {
    const { signal } = this.abort;
    let reservation: Usage | null = null;
    const release = (): void => {
      if (reservation) this.reserved = addUsage(this.reserved, reservation, -1);
      reservation = null;
    };
    const beforeSend = async (): Promise<void> => {
      signal.throwIfAborted();
      if (connectionOf(this.parts.describe()) !== connectionOf(this.model))
        throw new UserError(runMessages.judgeChanged, 'stopped');
      if (reservation) return;
      const expected = expectedUse(this.model.id, request.ask);
      this.checkBudget(expected);
      reservation = expected;
      this.reserved = addUsage(this.reserved, expected);
    };
    const keep = async (outcome: Outcome<Value>): Promise<void> => {
      release();
      this.used = addUsage(this.used, outcome.call);
      this.write(() => {
        writeOne(this.store, 'draft-call', newKey(), {
          ...{ ...outcome.call, at: new Date().toISOString(), promptVersion: request.prompt.version },
          ...{ promptHash: hashOf(request.ask.prompt), outcome: outcome.type === 'reply' ? 'reply' : outcome.kind },
        });
        writeOne(this.store, 'draft-prompt', hashOf(request.prompt), request.prompt);
        save(outcome);
      });
    };
    try {
      const outcome = await this.parts.pool.ask(this.model.id, request.ask, {
        ...{ signal, beforeSend, keep },
        // Half a rubric would pass for a whole one.
        read: ({ json, cutOff }) => (isRecord(json) && !cutOff ? request.read(json) : null),
      });
      if (outcome.type === 'halt') throw new UserError(outcome.reason, 'stopped');
      return outcome;
    } finally {
      // A provider charges for a request that we stop waiting for, and never tells us how much.
      if (reservation && signal.aborted) this.used = addUsage(this.used, reservation);
      release();
    }
  }

  private checkBudget(next: Usage): void {
    const { budget = Number.POSITIVE_INFINITY, tokenBudget = Number.POSITIVE_INFINITY } = this.options;
    const { cost, inputTokens, outputTokens } = priced(addUsage(addUsage(this.used, this.reserved), next), this.model);
    if ((cost ?? 0) > budget || inputTokens + outputTokens > tokenBudget)
      throw new UserError(runMessages.budgetReached, 'stopped');
  }

  private get stopped(): boolean {
    return this.problem !== null || this.abort.signal.aborted;
  }

  private expect(questions: number): void {
    this.total = this.done + questions * (1 + followUps(this.options).length) + planCases(this).tasks.length;
  }

  /** After a halt nothing new is begun, and the replies in flight are still saved. */
  private async each<Task>(tasks: readonly Task[], perform: (task: Task) => Promise<Failure>): Promise<void> {
    const left = tasks.toReversed();
    const work = async (): Promise<void> => {
      for (let task = left.pop(); task && !this.stopped; task = left.pop()) {
        const reason = await perform(task);
        this.done += 1;
        if (reason)
          this.failures.set(keyOfText(reason), {
            reason,
            count: 1 + (this.failures.get(keyOfText(reason))?.count ?? 0),
          });
        this.parts.review.announce([]);
      }
    };
    const workers = Math.min(this.options.concurrency, tasks.length);
    await Promise.all(Array.from({ length: workers }, () => work().catch((error: unknown) => this.halt(error))));
  }

  private halt(error: unknown): void {
    if (!this.abort.signal.aborted) this.problem ??= toProblem(error);
  }

  private async draftQuestions(): Promise<void> {
    const failed: Slot[] = [];
    for (let round = 0; !this.stopped; round++) {
      const { slots, missing } = planQuestions(this, failed);
      if (slots.length === 0 || round === QUESTION_ROUNDS) {
        if (slots.length + missing > 0) this.warnings.push(messages.fewerQuestions(slots.length + missing));
        return;
      }
      this.expect(slots.length);
      const passages = await this.guideline.passages(slots.map(({ passage }) => passage));
      await this.each(slots, async (slot) => {
        const passage = passages[slot.passage];
        const failure = passage ? await draftQuestion(this, slot, passage) : null;
        if (failure) failed.push(slot);
        return failure;
      });
    }
  }

  private async draftCases(): Promise<void> {
    this.expect(0);
    const { tasks } = planCases(this);
    // Rubrics go first, so that a question's search terms are asked for once.
    await this.each(
      tasks.filter(({ level }) => !level),
      ({ entry }) => draftRubric(this, entry),
    );
    const variants = tasks.flatMap(({ entry, level }) => (level ? [{ entry, level }] : []));
    await this.each(variants, ({ entry, level }) => draftVariant(this, entry, level));
    if (!this.options.variants.includes('P3')) return;
    const without = readAll(this.store, 'draft-no-premise');
    const entries = readEntries(this.store);
    const have = new Set(entries.flatMap(({ perturbation: it }) => (it?.level === 'P3' ? [it.parent] : [])));
    const lacking = entries.filter((it) => !have.has(it.key) && isCurrent(without.get(it.key), it, this.guideline));
    if (lacking.length > 0) this.warnings.push(messages.noPremise(lacking.length));
  }

  private async carryOut(): Promise<DraftingStatus> {
    try {
      await this.draftQuestions();
      if (!this.stopped) await this.draftCases();
    } catch (error) {
      this.halt(error);
    }
    await this.parts.pool.close();
    this.state = this.stopped ? 'stopped' : 'finished';
    try {
      this.write(() => undefined);
    } catch (error) {
      // On a full disk the status that was saved with the last reply stays.
      this.halt(error);
      this.parts.review.announce([]);
    }
    return this.status();
  }
}
