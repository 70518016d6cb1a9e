import { open } from 'node:fs/promises';
import { customPreset } from '../../../shared/judges/presets';
import type { AnswerRecord, Detail } from '../../../shared/model';
import { withoutSecrets } from '../judges/chosen-settings';
import type { JudgeDescription, ModelRequest } from '../judges/contract';
import { type Adaptation, buildBody, settingsOf } from '../judges/endpoint/request-body';
import type { Judge } from '../judges/judge';
import type { OpenReview } from '../review/open-review';
import type { Task, WrittenRequest } from '../runs/contract';
import { connectionOf } from '../runs/lane';
import type { Planning } from '../runs/plan';
import { requestFor, stepOf } from '../runs/requests';
import { addUsage, expectedUse, noUsage, type Usage } from '../runs/spending';
import { hashOf } from '../store/hash';
import { readMarks } from '../store/records';
import type { AskedRequest, Ledger, Retry, Shape, Way } from './ledger';
import { retryOf } from './retries';

export interface FileLimits {
  requests: number;
  bytes: number;
}

/** The least that any of the batch services allows. */
export const serviceLimits: FileLimits = { requests: 50_000, bytes: 100_000_000 };

const WRITTEN_TOGETHER = 100;

export interface RequestWriting {
  ledger: Ledger;
  planning: Planning;
  judge: Judge;
  way: Way;
  limits: FileLimits;
  signal: AbortSignal;
}

export interface RequestFile {
  /** The `url` of all its lines. */
  url: string;
  expected: Usage;
  /** The tasks that did not fit. */
  rest: Task[];
}

/** What a live request has shown holds for one address and its settings, and only for replies of the same sort. */
export function bodyKeyOf(judge: JudgeDescription, { schema, prompt }: ModelRequest): string {
  return hashOf(connectionOf(judge), schema !== undefined, typeof prompt);
}

export function claimsHashOf({ rules }: OpenReview, { answer, claims }: AnswerRecord, { claimIds }: Task): string {
  return hashOf(claims.filter(({ id }) => claimIds.includes(id)).map((claim) => rules.basis(answer, claim)));
}

/** Null where nothing is missing any more. */
export async function requestOf(
  { store }: OpenReview,
  planning: Planning,
  task: Task,
): Promise<{ request: WrittenRequest; record: AnswerRecord } | null> {
  const own = stepOf(planning.planner, task).needsOnlyItsClaims ? task.claimIds : undefined;
  const record = store.findRecord(task.answerId, own);
  const request = record && (await requestFor(planning.planner, task, planning.view(record), planning));
  return record && request && !('repeat' in request) ? { request, record } : null;
}

function bodyOf({ ledger, planning, judge }: RequestWriting, ask: ModelRequest, retry: Retry): Detail {
  const learned = ledger.get('batch-body', bodyKeyOf(planning.describe(judge.id), ask)) ?? [];
  const adapted = new Set(learned.filter((it) => it !== 'stream') as Adaptation[]);
  const keyless = { ...judge, extraBody: judge.extraBody && withoutSecrets(judge.extraBody) };
  return buildBody(ask, { ...retry, stalls: 0 }, { judge: keyless, preset: judge.preset ?? customPreset, adapted });
}

/** Some readers take these characters for the end of a line. */
const asLine = (value: unknown): string =>
  `${JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`)}\n`;

/** Writes one model's tasks as lines of a batch, a few at a time, and records in the review how to read each reply. */
export async function writeRequests(path: string, tasks: Task[], writing: RequestWriting): Promise<RequestFile> {
  const { ledger, planning, judge, way, limits, signal } = writing;
  const { review } = ledger;
  const description = planning.describe(judge.id);
  const afterVote = readMarks(review.store.db).votes;
  const written: RequestFile = { url: '', expected: noUsage, rest: [] };
  const shapes = new Map<string, Shape>();
  const group = new Map<string, { asked: AskedRequest; line: string }>();
  let [bytes, full] = [0, false];

  const file = await open(path, 'w');
  async function flush(): Promise<void> {
    ledger.commit(() => {
      for (const [key, shape] of shapes) ledger.set('batch-shape', key, shape);
      for (const [id, { asked }] of group) {
        ledger.set('batch-request', id, { ...asked, seen: ledger.get('batch-request', id)?.seen ?? [] });
      }
    });
    await file.writeFile([...group.values()].map(({ line }) => line).join(''));
    shapes.clear();
    group.clear();
    signal.throwIfAborted();
  }

  async function add(task: Task): Promise<boolean> {
    const made = await requestOf(review, planning, task);
    if (!made) return true;
    const { ask, about, setup, prompt, answerHash } = made.request;
    const root = (way === 'service' && judge.preset?.batchPath) || '/v1';
    const url = `${root}${typeof ask.prompt === 'string' ? '' : '/chat'}/completions`;
    written.url ||= url;
    if (url !== written.url) return false;

    const retry = retryOf(ledger, task);
    const body = bodyOf(writing, ask, retry);
    const { maxRetries } = planning.options;
    const shape: Shape = { way, judge: description, setup, prompt, schema: ask.schema, maxRetries };
    const { recipient: _, ...expected } = expectedUse(judge.id, ask);
    const asked: AskedRequest = {
      ...{ task: made.request.task, about, ids: ask.ids, answerHash, expected, afterVote },
      ...{ shape: hashOf(shape), settings: settingsOf(body), tries: retry.tries, seen: [] },
      claimsHash: claimsHashOf(review, made.record, task),
      promptHash: hashOf(ask.prompt),
    };
    // The same request has the same id however often it is written, and in no other copy of the review another's.
    const id = ledger.prefix + hashOf(made.record.answer.key, way, asked.task, about, asked.promptHash, setup, retry);
    const line = asLine({ custom_id: id, method: 'POST', url, body });
    bytes += Buffer.byteLength(line);
    full = written.expected.requests > 0 && (bytes > limits.bytes || written.expected.requests >= limits.requests);
    if (full) return false;
    shapes.set(asked.shape, shape);
    group.set(id, { asked, line });
    written.expected = addUsage(written.expected, expected);
    return true;
  }

  try {
    for (const task of tasks) {
      if (full || !(await add(task))) written.rest.push(task);
      if (group.size >= WRITTEN_TOGETHER) await flush();
    }
    await flush();
  } finally {
    await file.close();
  }
  return written;
}
