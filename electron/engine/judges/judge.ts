import type { ModelSettings } from '../../../shared/api/judges';
import type { Preset } from '../../../shared/judges/presets';
import type { Words } from '../../../shared/judges/read-reply';
import type { Detail, TokenCounts } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import type { FailureKind, ModelRequest } from './contract';

export interface Endpoint {
  url: URL;
  preset: Preset;
  key: string | undefined;
  workspace?: string;
  /** The variable that the key came from, or would, for messages. */
  keyVariable?: string;
}

/** A judge as it was set up. It can be described, and a run estimated, before it has a key. */
export interface Judge extends ModelSettings {
  id: string;
  host: string;
  /** A hash of the rest of its address. Null while it has none. */
  route: string | null;
  local: boolean;
  /** The built-in judge has none. */
  preset?: Preset;
  /** Its provider sets the temperature itself, so none is sent. */
  fixedTemperature?: boolean;
  /** Throws a `UserError` that names what is missing. */
  locate(): Promise<Endpoint | { modelFile: string }>;
}

export type AttemptFailure =
  | { type: 'halt'; reason: Text }
  | { type: 'no-vote'; kind: FailureKind; reason: Text }
  /** A 400 that says nothing we know. It may be this request's fault, or the judge's. */
  | { type: 'rejected'; reason: Text; detail: string }
  | { type: 'slow-down'; waitMs: number; overloaded: boolean; reason: Text }
  | { type: 'passing'; cause: 'unreachable' | 'stalled' | 'error'; waitMs: number; reason: Text };

export interface Attempt extends TokenCounts {
  result: ({ type: 'words' } & Words) | AttemptFailure;
  /** The model that the provider says has answered. */
  modelVersion?: string;
  requests: number;
  settings: Detail;
}

/** What went wrong with this request before, so that the next try can allow more. */
export interface History {
  stalls: number;
  cutOffs: number;
  /** The tokens in the longest reply that the server cut off, or null if it cut none. */
  cutAt: number | null;
}

/** One try at one judge, over the network or in the built-in worker. */
export interface Channel {
  /** Channels with the same name share a scheduler. */
  endpoint: string;
  concurrency: number | undefined;
  readonly learned?: ReadonlySet<string>;
  send(request: ModelRequest, history: History, signal: AbortSignal): Promise<Attempt>;
}

export function promptText(prompt: ModelRequest['prompt']): string {
  return typeof prompt === 'string' ? prompt : prompt.map((message) => message.content).join('\n');
}

const ROOM_TO_THINK = 16_384;
/** A free answer has no length that is too long, so it is bounded only against a loop. */
const ROOM_FOR_FREE_TEXT = 4096;

/** For models that would otherwise write without end. It doubles after each reply that it cut off. */
export function generousLimit(request: ModelRequest, history: History, thinks = false): number {
  const freeText = !request.schema && typeof request.prompt !== 'string';
  const limit = request.expectedOutputTokens * 2 + (freeText ? ROOM_FOR_FREE_TEXT : 512) + (thinks ? ROOM_TO_THINK : 0);
  return limit * 2 ** Math.min(history.cutOffs, 3);
}
