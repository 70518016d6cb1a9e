import type { ApiEvent } from './api';
import type { Result } from './errors';
import type { Text } from './text';

export type MenuCommand = 'home' | 'sample' | 'export' | 'settings' | 'shortcuts';

/** An event from the desktop shell or the web host, as opposed to one from the engine. */
export type HostEvent =
  /** Files named on the command line, double-clicked or picked from the native menu. They are already granted. */
  | { type: 'open'; paths: string[] }
  | { type: 'menu'; command: MenuCommand }
  | { type: 'notice'; text: Text }
  /** Events may have been missed while the connection was lost. */
  | { type: 'connection'; connected: boolean };

/** Everything that is pushed to the window. */
export type Pushed = { from: 'engine'; event: ApiEvent } | { from: 'host'; event: HostEvent };

export interface FileChoice {
  /** With or without the dot. None means any file. */
  extensions?: readonly string[];
  multiple?: boolean;
}

/** What each host gives the renderer. `DroppedFile` is the DOM's `File`, which this folder cannot name. */
export interface Bridge<DroppedFile> {
  call(name: string, input: unknown): Promise<Result<unknown>>;
  listen(listener: (pushed: Pushed) => void): void;
  chooseFiles(choice: FileChoice): Promise<Result<string[]>>;
  pathsOfDropped(files: DroppedFile[]): Promise<Result<string[]>>;
  /** A path that one call may write to, or null if the user cancels. */
  chooseOutput(suggestedName: string): Promise<Result<string | null>>;
  /** Hands a written file to the user, and gives the name or path to tell her. */
  deliver(output: string): Promise<Result<string>>;
}

export const routes = {
  call: '/api/call',
  events: '/api/events',
  upload: '/api/upload',
  output: '/api/output',
  download: '/api/download',
} as const;

export const channels = {
  call: 'second-opinion:call',
  listen: 'second-opinion:listen',
  pushed: 'second-opinion:pushed',
  chooseFiles: 'second-opinion:choose-files',
  grantDropped: 'second-opinion:grant-dropped',
  chooseOutput: 'second-opinion:choose-output',
} as const;
