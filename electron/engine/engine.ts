import { type ApiEvent, type Caller, type CallName, calls } from '../../shared/api';
import { encodingName } from '../../shared/encoding-name';
import { type Result, toResult, UserError } from '../../shared/errors';
import { callMessages, reviewMessages } from '../../shared/messages/engine';
import { handErrors } from '../../shared/messages/hand';
import { validated } from '../../shared/validation';
import { type Access, ChosenFiles } from './app/chosen-files';
import { completeHost } from './app/default-host';
import { appHandlers } from './app/handlers';
import { AppState } from './app/state';
import { batchHandlers } from './batches/handlers';
import type { Context } from './context';
import { encodingHandlers } from './encodings/handlers';
import { evidenceHandlers } from './evidence/handlers';
import { checkOutput } from './files/files';
import { handHandlers } from './hand/handlers';
import { homeHandlers } from './home/handlers';
import type { Host } from './host';
import { Jobs } from './jobs/jobs';
import { judgeHandlers } from './judges/handlers';
import { JudgeService } from './judges/service';
import { maskHandlers } from './masks/handlers';
import type { Method } from './methods/method';
import { methods } from './methods/table';
import { resultHandlers } from './results/handlers';
import { reviewHandlers } from './review/handlers';
import { OpenReviews } from './review/open-reviews';
import { runHandlers } from './runs/handlers';
import { Runs } from './runs/runs';
import { scoringHandlers } from './runs/scoring-handlers';
import { teamHandlers } from './team/handlers';

export interface Engine {
  readonly host: Host;
  call: Caller;
  /** The same as `call`, for a transport: the name and the input are untrusted, and a failure is a value. */
  dispatch(name: unknown, input: unknown): Promise<Result<unknown>>;
  /** Returns the way to stop listening. */
  subscribe(listener: (event: ApiEvent) => void): () => void;
  /** Lets calls name a file that the user chose, where `fileAccess` is `granted`. */
  grant(path: string, access: Access): void;
  /** Ends runs and jobs, and closes every review. */
  close(): Promise<void>;
}

const handlers: Method['handlers'] = Object.assign(
  {
    ...appHandlers,
    ...homeHandlers,
    ...reviewHandlers,
    ...runHandlers,
    ...batchHandlers,
    ...scoringHandlers,
    ...judgeHandlers,
    ...resultHandlers,
    ...teamHandlers,
    ...handHandlers,
    ...evidenceHandlers,
    ...encodingHandlers,
    ...maskHandlers,
  },
  ...methods.all.map((method) => method.handlers),
);

interface CheckedInput {
  review?: string;
  path?: string;
  paths?: string[];
  encoding?: string;
  output?: string;
}

/** The one door: blindness and the user's choice of files are checked here for every call. */
function guard(name: CallName, input: CheckedInput, { reviews, files, app }: Context): void {
  if (input.review !== undefined && name !== 'review.close') {
    const { blind } = reviews.get(input.review);
    if (blind && !calls[name].allowedWhileBlind)
      throw new UserError(blind === 'hand' ? handErrors.withheld : reviewMessages.withheld);
  }
  if (input.encoding !== undefined) encodingName(input.encoding);
  const inputs = [input.path ?? [], input.paths ?? []].flat();
  for (const path of inputs) {
    const listedOnHome =
      (name === 'review.open' || name in homeHandlers) && app.recent().some((review) => review.path === path);
    if (!listedOnHome) files.check(path, 'read');
  }
  if (input.output === undefined) return;
  files.check(input.output, 'write');
  checkOutput(input.output, calls[name].updatesOutput ? inputs : [...inputs, ...reviews.paths()]);
}

function createContext(host: Host, emit: (event: ApiEvent) => void): Context {
  const jobs = new Jobs(host.buildFolder, emit, host.firstWorker);
  const parts = {
    host,
    methods,
    jobs,
    judges: new JudgeService(host, emit),
    app: new AppState(host),
    files: new ChosenFiles(host.fileAccess),
    runs: new Runs(emit),
  };
  return { ...parts, reviews: new OpenReviews({ ...parts, emit }) };
}

export function createEngine(options: Partial<Host> = {}): Engine {
  const listeners = new Set<(event: ApiEvent) => void>();
  const context = createContext(completeHost(options), (event) => {
    // Later, so that a listener neither runs inside a transaction nor fails a write that succeeded.
    for (const listener of listeners) queueMicrotask(() => listener(event));
  });

  async function perform(name: unknown, given: unknown): Promise<unknown> {
    if (typeof name !== 'string' || !Object.hasOwn(calls, name))
      throw new UserError(callMessages.unknown(String(name)));
    const known = name as CallName;
    const input = validated(calls[known].input, given ?? {}, known);
    guard(known, input as CheckedInput, context);
    return (handlers[known] as (input: unknown, context: Context) => unknown)(input, context);
  }

  return {
    host: context.host,
    call: perform as Caller,
    dispatch: (name, input) => toResult(() => perform(name, input)),
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    grant: (path, access) => context.files.grant(path, access),
    async close() {
      await context.jobs.close();
      await context.reviews.closeAll();
      await context.judges.close();
    },
  };
}
