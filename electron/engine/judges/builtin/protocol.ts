import type { Detail } from '../../../../shared/model';
import type { ChatMessage } from '../contract';

export interface Generation {
  modelFile: string;
  prompt: ChatMessage[] | string;
  schema: Detail | undefined;
  temperature: number;
  maxTokens: number;
  /** The least room that must be left for the reply. */
  expectedOutputTokens: number;
}

export interface WorkerSettings {
  /** Left to llama.cpp when undefined. */
  threads: number | undefined;
}

export type ToWorker = { type: 'generate'; generation: Generation } | { type: 'abort' } | { type: 'close' };

export type FromWorker =
  | { type: 'words'; content: string; cutOff: boolean; inputTokens: number; outputTokens: number }
  | { type: 'too-long' }
  | { type: 'failed'; cause: string };
