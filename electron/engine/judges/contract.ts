import type { BatchSupport } from '../../../shared/judges/presets';
import type { CallRecord, Detail } from '../../../shared/model';
import type { Price } from '../../../shared/money';
import type { Text } from '../../../shared/text';

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** Plain data, so that it can be written down and sent later. */
export interface ModelRequest {
  /** Chat messages, or a raw prompt for a base model at `/completions`. */
  prompt: ChatMessage[] | string;
  /** Asks for JSON of this shape, in the strictest format that the endpoint accepts. */
  schema?: { name: string; schema: Detail };
  /** The ids that the reply's list should hold. Local grammars enforce them; hosted schemas stay the same, for caching. */
  ids?: number[];
  /** The most entries that a list without ids should have. Only local grammars enforce it. */
  mostEntries?: number;
  /** Used where the user has chosen no temperature. A request with a schema has 0 without saying so. */
  defaultTemperature?: number;
  /** The method's own limit, which beats the judge's. */
  maxTokens?: number;
  /** About how long a good reply is, for estimates and for servers that need a bound. */
  expectedOutputTokens: number;
}

export interface ModelReply {
  /** Without any thinking. */
  text: string;
  /** The JSON value found in the reply, for a request with a schema. Of a cut-off reply, only its whole elements. */
  json: unknown;
  /** The thinking, where the model returned it. */
  reasoning: string;
  cutOff: boolean;
}

/** `unreadable` and `too-long` may pass with a smaller request; `unavailable` ran out of retries. */
export type FailureKind = 'filtered' | 'refused' | 'too-long' | 'unreadable' | 'unavailable';

export type Outcome<T> =
  | { type: 'reply'; value: T; call: CallRecord }
  | { type: 'failure'; kind: FailureKind; reason: Text; call: CallRecord };

/** The judge cannot go on (key, balance, model name, endpoint down) until someone acts. */
export interface Halt {
  type: 'halt';
  reason: Text;
}

/** Turns a reply into a value, or returns null to reject it and have it asked again. */
export type ReplyReader<T> = (reply: ModelReply) => T | null;

export interface AskOptions<T> {
  read: ReplyReader<T>;
  /** Aborts waiting and requests in flight; `ask` then rejects with the signal's reason. */
  signal: AbortSignal;
  /** Awaited once a slot is free, just before each request, so that a pause or a budget holds queued requests. */
  beforeSend(): Promise<void>;
  /** Saves the outcome. The endpoint's slot is held meanwhile, so a kill repeats only what was in flight. */
  keep(outcome: Outcome<T>): Promise<void>;
}

export interface JudgeDescription {
  id: string;
  model: string;
  /** Who receives the text. */
  host: string;
  /** A hash of the rest of its address. Null while it has none. */
  route: string | null;
  /** What the user chose, under the provider's names. */
  settings: Detail;
  /** Its provider sets the temperature itself, so none is sent. */
  fixedTemperature?: boolean;
  /** It runs on this computer. */
  local?: boolean;
  /** Whether it can be asked through a batch service. */
  batch?: BatchSupport;
  /** The one that the user gave, or else the listed one. */
  price: Price | null;
}

/** The judges of one run. Judges that share an endpoint share its scheduler. */
export interface JudgePool {
  /** Waits for a slot, retries within bounds, and adapts parameters. A halted judge answers `halt` at once. */
  ask<T>(judge: string, request: ModelRequest, options: AskOptions<T>): Promise<Outcome<T> | Halt>;
  /** The changes to a request's body that this judge's replies and refusals have called for so far. */
  adaptations(judge: string): string[];
  /** Clears every halt and reads the judges' settings and keys again. */
  revive(): Promise<void>;
  close(): Promise<void>;
}

/** The review whose text a pool sends. */
export interface TextOwner {
  /** Whether it is locked to this computer, now. */
  readonly localOnly: boolean;
}

export interface JudgeDirectory {
  /** Throws a `UserError` for an id that nobody has set up. */
  describe(id: string): JudgeDescription;
  /** Throws a `UserError` when one of the judges lacks its key or address, or is one that the owner's lock forbids. */
  openPool(
    ids: string[],
    limits: { concurrency: number; maxRetries: number },
    owner: TextOwner | null,
  ): Promise<JudgePool>;
}
