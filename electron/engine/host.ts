import type { Worker } from 'node:worker_threads';

/** Where API keys are kept. They never reach a review file, an export, a log or the renderer. */
export interface KeyStore {
  /** `system` outlives the launch; `launch` does not. */
  kind: 'system' | 'launch';
  get(name: string): Promise<string | undefined>;
  set(name: string, key: string): Promise<void>;
  delete(name: string): Promise<void>;
}

/** What the engine needs from the program around it. */
export interface Host {
  /** Preferences, saved judges, snapshots and downloaded models. */
  dataFolder: string;
  /** Where new reviews are made, unless a call names another place. */
  reviewsFolder: string;
  env: Readonly<Record<string, string | undefined>>;
  keys: KeyStore;
  /** Replaces the engine's own proxy-aware fetch, as Electron's `net.fetch` does. */
  fetch?: typeof fetch;
  /** Moves a file to the system's bin. Without it, a removed review goes to a folder beside its file. */
  moveToBin?(path: string): Promise<void>;
  /** Shows a file, or its folder, in the system's file manager. */
  reveal?(path: string): Promise<void>;
  /** `granted` lets calls name only files that the host has granted, since they come from a window. */
  fileAccess: 'any' | 'granted';
  /** The folder that holds the built workers. */
  buildFolder: string;
  /** A worker that the command started while it was loading. */
  firstWorker?: Worker;
  assetsFolder: string;
}
