import { type Material, materialOf } from '../../../shared/judges/material';
import { readReply, type Words } from '../../../shared/judges/read-reply';
import { failureMessages, haltMessages } from '../../../shared/messages/judges';
import type { CallRecord } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import type { FailureKind, Halt, ModelRequest, Outcome, ReplyReader } from './contract';
import type { Attempt, AttemptFailure, History, Judge } from './judge';
import type { Health } from './pacing/health';
import type { Slot } from './pacing/scheduler';
import type { Timeouts } from './pacing/timeouts';

export interface Retry {
  type: 'retry';
  afterMs: number;
  /** Waits inside the slot, so that a judge that seems to be down is not sent its whole queue. */
  holdSlot: boolean;
}

interface AttemptContext {
  /** As it is now: its address may have been corrected since the first try. */
  judge: Judge;
  latencyMs: number;
  slot: Slot;
  health: Health;
}

const MOST_REFUSALS = 30;
const TRIES_BEFORE_DOWN = 3;
const atOnce: Retry = { type: 'retry', afterMs: 0, holdSlot: false };

/** The one reader of a model's words, live or from a batch. `fault` says what was wrong where there is no value. */
export function readWords<T>(
  words: Words,
  { schema }: Pick<ModelRequest, 'schema'>,
  material: () => Material,
  readValue: ReplyReader<T>,
  lastTry: boolean,
): { value: T | null; cutOff: boolean; fault: Text } {
  const reply = readReply(words, schema?.schema, material);
  const blank = reply.text === '' && reply.json === undefined;
  // Silence is usually a fault of the server. Only a model that keeps silent is taken at its word.
  const value = blank && (!lastTry || schema) ? null : readValue(reply);
  const fault = failureMessages[reply.cutOff ? 'cutOff' : blank ? 'blank' : 'unreadable'];
  return { value, cutOff: reply.cutOff, fault };
}

/** One request through all its tries: what each reply or error leads to, and what it has cost. */
export class RequestAttempts<T> {
  readonly history: History = { stalls: 0, cutOffs: 0, cutAt: null };
  private readonly call: CallRecord;
  private readonly material: () => Material;
  private retries = 0;
  private failures = 0;
  private refusals = 0;

  constructor(
    judge: Judge,
    private readonly request: ModelRequest,
    private readonly readValue: ReplyReader<T>,
    private readonly maxRetries: number,
    private readonly timeouts: Timeouts,
  ) {
    const { id, model, host } = judge;
    this.material = materialOf(request.prompt);
    this.call = {
      judge: id,
      model,
      modelVersion: '',
      host,
      settings: {},
      requests: 0,
      inputTokens: 0,
      outputTokens: 0,
      latencyMs: 0,
    };
  }

  next(attempt: Attempt, { judge, latencyMs, slot, health }: AttemptContext): Outcome<T> | Halt | Retry {
    this.call.host = judge.host;
    this.call.modelVersion = attempt.modelVersion ?? '';
    this.call.settings = attempt.settings;
    this.call.requests += attempt.requests;
    this.call.inputTokens += attempt.inputTokens;
    this.call.outputTokens += attempt.outputTokens;
    this.call.cachedTokens = (this.call.cachedTokens ?? 0) + (attempt.cachedTokens ?? 0);
    this.call.reasoningTokens = (this.call.reasoningTokens ?? 0) + (attempt.reasoningTokens ?? 0);
    this.call.latencyMs = Math.round(latencyMs);

    const { result } = attempt;
    if (result.type === 'words' && result.cutOff) {
      this.history.cutAt = Math.max(this.history.cutAt ?? 0, attempt.outputTokens);
    }
    switch (result.type) {
      case 'halt':
        return result;
      case 'words':
      case 'no-vote':
        slot.served();
        health.served();
        return result.type === 'words' ? this.read(result) : this.fail(result.kind, result.reason);
      case 'rejected': {
        const pattern = health.rejected(result.detail);
        if (pattern) return { type: 'halt', reason: haltMessages[pattern](result.reason) };
        return this.fail('refused', result.reason);
      }
      case 'slow-down':
        return this.slowDown(result, slot, health);
      case 'passing':
        return this.tryLater(result, health);
    }
  }

  private fail(kind: FailureKind, reason: Text): Outcome<T> {
    return { type: 'failure', kind, reason, call: this.call };
  }

  private read(words: Words): Outcome<T> | Retry {
    const lastTry = this.retries >= this.maxRetries;
    const reply = readWords(words, this.request, this.material, this.readValue, lastTry);
    if (reply.value !== null) return { type: 'reply', value: reply.value, call: this.call };
    if (lastTry) return this.fail('unreadable', reply.fault);
    this.retries += 1;
    if (reply.cutOff) this.history.cutOffs += 1;
    return atOnce;
  }

  /** Being told to slow down is no fault of the request, so it uses none of its retries. */
  private slowDown(
    failure: AttemptFailure & { type: 'slow-down' },
    slot: Slot,
    health: Health,
  ): Outcome<T> | Halt | Retry {
    const quota: Halt = { type: 'halt', reason: haltMessages.quota(this.call.host) };
    if (failure.waitMs > this.timeouts.longestWait) return quota;
    slot.refused(failure.waitMs);
    this.refusals += 1;
    if (failure.overloaded && failure.waitMs === 0) {
      const state = health.failed(this, false);
      if (state === 'down') return { type: 'halt', reason: haltMessages.down(failure.reason) };
      if (state === 'well' && this.refusals > this.maxRetries + 2) return this.fail('unavailable', failure.reason);
    } else if (health.throttled()) return quota;
    return this.refusals > MOST_REFUSALS ? this.fail('unavailable', failure.reason) : atOnce;
  }

  private tryLater(failure: AttemptFailure & { type: 'passing' }, health: Health): Outcome<T> | Halt | Retry {
    this.failures += 1;
    if (failure.cause === 'stalled') this.history.stalls += 1;
    const state = health.failed(this, failure.cause === 'unreachable');
    if (state === 'down' && this.failures >= TRIES_BEFORE_DOWN) {
      return { type: 'halt', reason: haltMessages.down(failure.reason) };
    }
    if (state === 'well' && this.retries++ >= this.maxRetries) return this.fail('unavailable', failure.reason);
    const backoffMs = this.timeouts.retry * 2 ** Math.min(this.failures - 1, 4) * (1 + Math.random() / 4);
    const afterMs = Math.min(Math.max(backoffMs, failure.waitMs), this.timeouts.longestWait);
    return { type: 'retry', afterMs, holdSlot: health.failingWidely };
  }
}
