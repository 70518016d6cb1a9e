import { resolve } from 'node:path';
import type { Page } from '@playwright/test';

export const buildFolder = resolve(__dirname, '../../dist/node');
export const viewport = { width: 1280, height: 720 };

export type Action = () => Promise<unknown>;

export interface Launch {
  env: Record<string, string>;
  /** The working folder. */
  folder: string;
  file?: string;
  /** The system's language, such as `zh-CN`. */
  locale: string;
  /** Called before the page loads, where the host allows. */
  watch(page: Page): void;
}

/** One launch of the app, on either host. */
export interface RunningHost {
  page: Page;
  stop(how: 'quit' | 'kill'): Promise<void>;
  choose(files: string[], action: Action): Promise<void>;
  /** Saves into the folder under the suggested name, and gives the path. */
  save(folder: string, action: Action): Promise<string>;
}
