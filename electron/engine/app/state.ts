import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import {
  type Place,
  type Preferences,
  placeSchema,
  preferencesSchema,
  type RecentReview,
} from '../../../shared/api/app';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { realPath, writeSettings } from '../files/files';
import { namesIn } from '../files/leftovers';
import type { Host } from '../host';

const VERSION = 1;
const RECENT_LIMIT = 50;

const nameSwitchSchema = z.object({ from: z.string(), to: z.string(), same: z.boolean() });
/** The name at this computer changed. `same` says that it is still the same person's. */
export type NameSwitch = z.infer<typeof nameSwitchSchema>;

const recentSchema = z.object({
  path: z.string(),
  title: z.string(),
  method: z.string(),
  openedAt: z.string(),
  place: placeSchema.optional(),
  /** The file's size and times when this app last closed it. */
  stamp: z.string().optional(),
  /** Those made while the review was closed, which it follows when it is next opened. */
  nameSwitches: z.array(nameSwitchSchema).optional(),
});
type RecentEntry = z.infer<typeof recentSchema>;

const storedSchema = z.object({
  version: z.number().catch(VERSION),
  preferences: preferencesSchema.catch({ reviewer: '', language: 'system', theme: 'system' }),
  recent: z.array(recentSchema).catch([]),
});
type Stored = z.infer<typeof storedSchema>;

/** The preferences and the recent reviews, in `preferences.json`. */
export class AppState {
  private readonly path: string;
  private readonly reviewsFolder: string;
  private stored: Stored;

  constructor(host: Host) {
    this.path = join(host.dataFolder, 'preferences.json');
    this.reviewsFolder = host.reviewsFolder;
    this.stored = this.read();
  }

  get preferences(): Preferences {
    return this.stored.preferences;
  }

  setPreferences(change: Partial<Preferences>): Preferences {
    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    this.update((stored) => ({ ...stored, preferences: { ...this.preferences, ...given } }));
    return this.preferences;
  }

  recentEntry(path: string): RecentEntry | undefined {
    return this.stored.recent.find((entry) => entry.path === path);
  }

  /** Reviews that were opened before and still exist, and any others in the reviews folder; newest first. */
  recent(): RecentReview[] {
    const opened = this.read().recent.filter((entry) => existsSync(entry.path));
    const others = namesIn(this.reviewsFolder)
      .filter((name) => name.endsWith('.review') && !name.startsWith('.'))
      .map((name) => realPath(join(this.reviewsFolder, name)))
      .filter((path) => existsSync(path) && !opened.some((entry) => entry.path === path))
      .map((path) => ({
        path,
        title: basename(path, '.review'),
        method: null,
        openedAt: statSync(path).mtime.toISOString(),
      }));
    return [...opened, ...others]
      .map(({ path, title, method, openedAt }) => ({ path, title, method, openedAt }))
      .sort((a, b) => b.openedAt.localeCompare(a.openedAt));
  }

  remember(review: Pick<RecentEntry, 'path' | 'title' | 'method'>): void {
    this.changeRecent((recent) => [
      { ...recent.find((entry) => entry.path === review.path), ...review, openedAt: new Date().toISOString() },
      ...recent.filter((entry) => entry.path !== review.path && existsSync(entry.path)).slice(0, RECENT_LIMIT - 1),
    ]);
  }

  updateRecent(path: string, change: { stamp: string } | { place: Place } | { nameSwitches: [] }): void {
    this.changeRecent((recent) => recent.map((entry) => (entry.path === path ? { ...entry, ...change } : entry)));
  }

  /** Keeps her place in a review whose file has a new name. */
  moveRecent(from: string, to: string): void {
    this.changeRecent((recent) =>
      recent.filter(({ path }) => path !== to).map((entry) => (entry.path === from ? { ...entry, path: to } : entry)),
    );
  }

  rememberNameSwitch(change: NameSwitch, followed: readonly string[]): void {
    this.changeRecent((recent) =>
      recent.map((entry) =>
        followed.includes(entry.path) ? entry : { ...entry, nameSwitches: [...(entry.nameSwitches ?? []), change] },
      ),
    );
  }

  /** The list is a convenience: a review must still open when it cannot be saved. */
  private changeRecent(change: (recent: RecentEntry[]) => RecentEntry[]): void {
    try {
      this.update((stored) => ({ ...stored, recent: change(stored.recent) }));
    } catch {
      this.stored = { ...this.stored, recent: change(this.stored.recent) };
    }
  }

  /** Reads the file again first, since the app and a command may run side by side. */
  private update(change: (stored: Stored) => Stored): void {
    const stored = this.read();
    if (stored.version > VERSION) throw new UserError(fileMessages.newerSettings(this.path));
    const changed = change(stored);
    writeSettings(this.path, changed);
    // Another process's change of name must not sign this window's decisions.
    this.stored = changed.preferences === stored.preferences ? { ...changed, preferences: this.preferences } : changed;
  }

  private read(): Stored {
    try {
      return storedSchema.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      return storedSchema.parse({});
    }
  }
}
