import { isDeepStrictEqual } from 'node:util';
import { failureMessages, withDetail } from '../../../../shared/messages/judges';
import type { Detail } from '../../../../shared/model';
import type { ModelRequest, TextOwner } from '../contract';
import {
  type Attempt,
  type AttemptFailure,
  type Channel,
  type Endpoint,
  type History,
  type Judge,
  promptText,
} from '../judge';
import type { Timeouts } from '../pacing/timeouts';
import { estimateTokens } from '../tokens';
import { secretOf } from './address';
import { type Completion, readCompletion, usageOf } from './completion';
import { ContextWindow } from './context-window';
import { failureInTransit, failureOfError, type ProviderError, readError, summarise } from './errors';
import { exchange } from './exchange';
import { LockGuard } from './lock-guard';
import type { Network } from './network';
import { type Adaptation, buildBody, guessedAdaptations, namedAdaptations, settingsOf } from './request-body';
import { resultOf } from './result';

type Answer = Completion | { type: 'error'; error: ProviderError } | AttemptFailure;

const DEADLINE_OVER_SLOWEST = 10;
const padding = ' 0'.repeat(64);

function padded({ prompt, ...request }: ModelRequest): ModelRequest {
  const longer =
    typeof prompt === 'string'
      ? prompt + padding
      : prompt.map((message, at) =>
          at === prompt.length - 1 ? { ...message, content: message.content + padding } : message,
        );
  return { ...request, prompt: longer, maxTokens: 1 };
}

function refusesParameter({ meaning, status }: ProviderError): boolean {
  return meaning === 'parameter' || (meaning === null && [400, 422].includes(status));
}

/** A judge at an OpenAI-compatible endpoint. It learns what the model refuses, and how long it takes. */
export class EndpointChannel implements Channel {
  readonly endpoint: string;
  readonly concurrency: number | undefined;
  readonly learned = new Set<Adaptation>();
  private readonly window: ContextWindow;
  private readonly lock: LockGuard;
  private slowestMs: number | null = null;

  constructor(
    private readonly judge: Judge,
    private readonly target: Endpoint,
    private readonly network: Network,
    private readonly timeouts: Timeouts,
    owner: TextOwner | null,
  ) {
    this.endpoint = target.url.href;
    this.concurrency = target.preset.concurrency;
    this.window = new ContextWindow(network, target, judge.model);
    this.lock = new LockGuard(owner, judge, target, network);
  }

  async send(request: ModelRequest, history: History, signal: AbortSignal): Promise<Attempt> {
    let requests = 0;
    const post = (body: Detail): Promise<Answer> => {
      requests += 1;
      return this.post(body, history, signal);
    };

    const { answer, body, adapted } = await this.negotiate(request, history, post);
    const settings = settingsOf(body);
    if (answer.type !== 'completion') {
      const result = answer.type === 'error' ? failureOfError(answer.error, this.target, this.judge.model) : answer;
      return { result, requests, settings, inputTokens: 0, outputTokens: 0 };
    }

    // Only now is it known that the changes helped, so one odd request cannot loosen the format for the rest.
    for (const adaptation of adapted) this.learned.add(adaptation);
    const thinks =
      answer.reasoning !== '' || /<\/?think/.test(answer.content) || (answer.cutOff && !answer.content.trim());
    if (thinks) this.learned.add('room-to-think');
    const estimate = estimateTokens(promptText(request.prompt));
    const cut = await this.window.wasCut(answer, estimate, async () => {
      const again = await post(this.bodyOf(padded(request), history, adapted));
      return again.type === 'completion' ? again.promptTokens : null;
    });
    return {
      result: cut
        ? { type: 'no-vote', kind: 'too-long', reason: failureMessages.silentlyCut(this.window.size) }
        : resultOf(answer, this.judge.host, this.target.key),
      modelVersion: answer.model,
      requests,
      settings,
      ...usageOf(answer, estimate),
    };
  }

  private bodyOf(request: ModelRequest, history: History, adapted: Set<Adaptation>): Detail {
    return buildBody(request, history, { judge: this.judge, preset: this.target.preset, adapted });
  }

  /** Changes a refused request until it is taken. Changes that an error names add up; a guess replaces the last guess. */
  private async negotiate(
    request: ModelRequest,
    history: History,
    post: (body: Detail) => Promise<Answer>,
  ): Promise<{ answer: Answer; body: Detail; adapted: Set<Adaptation> }> {
    const named = new Set(this.learned);
    const guesses = this.slowestMs === null ? [...guessedAdaptations] : [];
    let guess: Adaptation[] | undefined = [];
    let adapted = new Set(named);
    let body = this.bodyOf(request, history, adapted);
    const tried = [body];
    let answer = await post(body);
    while (answer.type === 'error') {
      const change = this.changesFor(answer.error, body, history).find((option) => !named.has(option));
      if (change) named.add(change);
      else guess = refusesParameter(answer.error) ? guesses.shift() : undefined;
      if (!guess) break;
      adapted = new Set([...named, ...guess]);
      const changed = this.bodyOf(request, history, adapted);
      if (tried.some((earlier) => isDeepStrictEqual(earlier, changed))) continue;
      body = changed;
      tried.push(body);
      answer = await post(body);
    }
    return { answer, body, adapted };
  }

  private changesFor(error: ProviderError, body: Detail, { cutAt }: History): Adaptation[] {
    const { meaning, status, whole } = error;
    const aboutLimit = /max_?(completion_|output_?)?tokens|in the completion|output tokens/i.test(whole);
    // vLLM counts the limit on the reply against the context window, and that limit may be only our own.
    if (meaning === 'too-long') return aboutLimit ? ['no-bound'] : [];
    if (meaning === null && [500, 501].includes(status)) return namedAdaptations(error, body);
    if (!refusesParameter(error)) return [];
    // A limit that was raised after a cut-off reply may be more than the model allows.
    const raisedTooFar = cutAt !== null && aboutLimit && !/unsupported|not supported/i.test(whole);
    return [...(raisedTooFar ? (['no-bound'] as const) : []), ...namedAdaptations(error, body)];
  }

  private deadlineMs({ stalls }: History): number {
    const { shortestDeadline, localDeadline, remoteDeadline } = this.timeouts;
    const longest = this.judge.local || this.target.preset.local ? localDeadline : remoteDeadline;
    if (this.slowestMs === null) return longest;
    return Math.min(longest, Math.max(shortestDeadline, this.slowestMs * DEADLINE_OVER_SLOWEST) * 2 ** stalls);
  }

  private async post(body: Detail, history: History, signal: AbortSignal): Promise<Answer> {
    const obstacle = await this.lock.obstacle();
    if (obstacle) return obstacle;
    const { target } = this;
    const started = performance.now();
    const watch = { signal, deadlineMs: () => this.deadlineMs(history), stalledBodyMs: this.timeouts.stalledBody };
    const received = await exchange(this.network, target, body, watch);
    if (received.type === 'lost' || (received.status >= 300 && received.status < 400)) {
      return failureInTransit(received, target);
    }
    if (received.status >= 400) return { type: 'error', error: readError(received, target) };

    const secret = secretOf(target.key);
    const read = readCompletion(secret ? received.body.replaceAll(secret, '[key]') : received.body);
    if (read.type === 'error') return { type: 'error', error: readError(received, target, read.error) };
    if (read.type === 'foreign') {
      const reason = withDetail(failureMessages.notAModel(this.judge.host), summarise(received.body, target.key));
      return { type: 'passing', cause: 'error', waitMs: 0, reason };
    }
    this.slowestMs = Math.max(this.slowestMs ?? 0, performance.now() - started);
    return read;
  }
}
