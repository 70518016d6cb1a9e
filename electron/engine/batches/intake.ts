import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BatchTally } from '../../../shared/api/batches';
import { entry } from '../../../shared/collections';
import { materialOf } from '../../../shared/judges/material';
import { failureMessages } from '../../../shared/messages/judges';
import type { AnswerRecord, CallRecord } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import { readWords } from '../judges/attempts';
import type { ModelReply, Outcome } from '../judges/contract';
import type { Attempt } from '../judges/judge';
import type { Planner, WrittenRequest } from '../runs/contract';
import { saveReply, stepOf } from '../runs/requests';
import { hashOf } from '../store/hash';
import { type NewVote, Store, type Voter } from '../store/store';
import { charge } from './allowance';
import { type AskedRequest, accountOf, type BatchRun, countFailure, type Ledger, type Shape } from './ledger';
import { claimsHashOf } from './request-file';
import { attemptOf } from './result-attempt';
import { type ResultLine, resultLines } from './result-lines';
import { noteRetry, retryOf } from './retries';

/** Few enough that a decision does not wait long behind them. */
const SAVED_TOGETHER = 50;

type Result = ResultLine & { type: 'result' };

/** Leaves out the votes that another reply has given while this one was on its way, so that it changes no score. */
class LateStore extends Store {
  constructor(
    { db }: Store,
    private readonly isGiven: (vote: NewVote) => boolean,
  ) {
    super(db);
  }

  override addVotes(voter: Voter, votes: readonly NewVote[]): void {
    super.addVotes(
      voter,
      votes.filter((vote) => !this.isGiven(vote)),
    );
  }
}

/** Notes what an outcome leaves for the next round, and says whether there is any. */
export function noteOutcome(
  ledger: Ledger,
  run: BatchRun | null,
  planner: Planner,
  request: WrittenRequest,
  outcome: Outcome<unknown>,
): boolean {
  const { task, ask } = request;
  const remainder = stepOf(planner, task).remainder?.(request, outcome) ?? [];
  for (const smaller of remainder) noteRetry(ledger, smaller, { most: smaller.claimIds.length, tries: 0 });
  if (outcome.type === 'reply' || remainder.length > 0) return remainder.length > 0;
  noteRetry(ledger, task, { givenUp: true });
  if (run) countFailure(run.failures, task.recipient, outcome.reason, ask.ids?.length ?? 1);
  return true;
}

/** Reads files of results into a review. Reading a line twice changes nothing, so a kill at any moment loses nothing. */
export class Intake {
  readonly tally: BatchTally = { taken: 0, failed: 0, repeated: 0, stale: 0, broken: 0 };
  readonly failures: BatchRun['failures'] = [];
  /** A fault that no retry mends, such as an empty balance. */
  halt: Text | null = null;
  private readonly shapes = new Map<string, Shape | null>();

  constructor(
    private readonly ledger: Ledger,
    private readonly planner: Planner,
    private readonly signal: AbortSignal,
  ) {}

  /** Returns the numbers of the lines that are no results. */
  async read(path: string, secret?: string): Promise<number[]> {
    const broken: number[] = [];
    let group: Result[] = [];
    for await (const line of resultLines(path, secret)) {
      if (line.type === 'result') group.push(line);
      else broken.push(line.number);
      if (group.length < SAVED_TOGETHER) continue;
      await this.save(group);
      group = [];
    }
    await this.save(group);
    this.tally.broken += broken.length;
    return broken;
  }

  private async save(results: Result[]): Promise<void> {
    const { ledger } = this;
    this.signal.throwIfAborted();
    const answerIds = results.flatMap(({ id }) => ledger.get('batch-request', id)?.task.answerId ?? []);
    if (answerIds.length === 0) this.tally.repeated += results.length;
    else {
      ledger.commit(() => {
        const run = ledger.get('batch-run');
        for (const result of results) {
          const fate = this.take(result, run);
          if (fate) this.tally[fate] += 1;
        }
        if (run) ledger.set('batch-run', '', run);
      }, answerIds);
    }
    await nextTurn();
  }

  private take(result: Result, run: BatchRun | null): keyof BatchTally | null {
    const { ledger, planner } = this;
    const { store } = ledger.review;
    const asked = ledger.get('batch-request', result.id);
    const shape = asked && entry(this.shapes, asked.shape, () => ledger.get('batch-shape', asked.shape));
    if (!asked || !shape) return 'repeated';
    const attempt = attemptOf(result, asked, shape);
    if (!attempt) return null;
    const seen = hashOf(attempt.result);
    if (asked.seen.includes(seen)) return 'repeated';

    const { task, about, ids, answerHash, promptHash } = asked;
    const { judge, setup, prompt, schema, way } = shape;
    const ask = { prompt: '', schema, ids, expectedOutputTokens: asked.expected.outputTokens };
    const request: WrittenRequest = { task, about, setup, prompt, answerHash, ask };
    const { result: _, ...used } = attempt;
    const call: CallRecord = {
      ...{ judge: judge.id, model: judge.model, host: judge.host, latencyMs: 0, modelVersion: '' },
      ...used,
      settings: { ...attempt.settings, batch: way === 'service' ? way : 'file' },
    };
    if (run && call.inputTokens > 0) charge(run, judge, way, call, asked.expected);
    if (run) accountOf(run, judge).inFiles = 0;
    const settle = (fate: keyof BatchTally, stillOpen: boolean): keyof BatchTally => {
      if (stillOpen) ledger.set('batch-request', result.id, { ...asked, seen: [...asked.seen, seen] });
      else ledger.remove('batch-request', result.id);
      return fate;
    };
    const addCall = (outcome: string): unknown =>
      store.addCall({ ...call, answerId: task.answerId, runId: null, setup, prompt, promptHash, outcome });

    const record = store.findRecord(
      task.answerId,
      stepOf(planner, task).needsOnlyItsClaims ? task.claimIds : undefined,
    );
    if (record?.answer.hash !== answerHash) {
      addCall('stale');
      return settle('stale', false);
    }
    const edited = claimsHashOf(ledger.review, record, task) !== asked.claimsHash;
    const since = record.votes.filter(
      (vote) =>
        vote.id > asked.afterVote && vote.judge === judge.id && vote.model === judge.model && vote.value !== null,
    );
    const isGiven = ({ claimId, basis }: Pick<NewVote, 'claimId' | 'basis'>): boolean =>
      since.some((vote) => vote.claimId === claimId && vote.basis === basis);
    const claims = record.claims.filter(({ id }) => task.claimIds.includes(id));
    const { basis } = ledger.review.rules;
    if (
      claims.length > 0 &&
      claims.every((claim) => isGiven({ claimId: claim.id, basis: basis(record.answer, claim) }))
    ) {
      addCall('repeated');
      return settle(edited ? 'stale' : 'repeated', false);
    }

    const outcome = this.outcomeOf(attempt, request, record, call, asked, asked.tries >= shape.maxRetries);
    if (outcome.type !== 'reply') countFailure(this.failures, judge.id, outcome.reason, 1);
    if (outcome.type === 'again') {
      addCall(attempt.result.type === 'words' ? 'unreadable' : 'unavailable');
      return settle('failed', true);
    }
    saveReply(new LateStore(store, isGiven), planner, { request, outcome, runId: null, record, promptHash });
    const stillOpen = noteOutcome(ledger, run, planner, request, outcome);
    return settle(outcome.type === 'failure' ? 'failed' : edited ? 'stale' : 'taken', stillOpen);
  }

  /** Where a live request would be tried again at once, this one is tried in the next round. */
  private outcomeOf(
    { result, outputTokens }: Attempt,
    request: WrittenRequest,
    record: AnswerRecord,
    call: CallRecord,
    { task, tries }: AskedRequest,
    lastTry: boolean,
  ): Outcome<unknown> | { type: 'again'; reason: Text } {
    if (result.type === 'no-vote') return { type: 'failure', kind: result.kind, reason: result.reason, call };
    let reason = result.type === 'words' ? failureMessages.unreadable : result.reason;
    if (result.type === 'halt') this.halt ??= reason;
    if (result.type === 'words') {
      // The prompt is not kept, but these are the words in it that others wrote.
      const material = materialOf(
        [record.case.question, record.answer.text, ...record.claims.map(({ text }) => text)].join('\n'),
      );
      const read = (reply: ModelReply): unknown => stepOf(this.planner, task).read(request, reply);
      const { value, cutOff, fault } = readWords(result, request.ask, material, read, lastTry);
      if (value !== null) return { type: 'reply', value, call };
      const { cutOffs, cutAt } = retryOf(this.ledger, task);
      if (cutOff) noteRetry(this.ledger, task, { cutOffs: cutOffs + 1, cutAt: Math.max(cutAt ?? 0, outputTokens) });
      reason = fault;
    }
    noteRetry(this.ledger, task, { tries: tries + 1 });
    if (!lastTry || result.type === 'halt') return { type: 'again', reason };
    return { type: 'failure', kind: result.type === 'words' ? 'unreadable' : 'unavailable', reason, call };
  }
}
