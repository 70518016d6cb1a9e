import { z } from 'zod';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import type { Prompt, Setup } from '../../../shared/setup';
import { canonical, setupSchema } from '../../../shared/setup';
import type { Database } from './database';
import { hashOf } from './hash';

/** Returns the set-up's key, which comes from its content and so is the same in every review. */
export function addSetup(db: Database, setup: Setup): string {
  // It starts with a letter, so that a spreadsheet never takes it for a number.
  const key = `s${hashOf(canonical(setup)).slice(0, 10)}`;
  // Looking first spares the user's file a write for each reply.
  if (!db.get('SELECT 1 FROM setups WHERE key = ?', key))
    db.run('INSERT INTO setups VALUES (?, ?)', key, JSON.stringify(setup));
  return key;
}

/** By key, oldest first. */
export function readSetups(db: Database): Map<string, Setup> {
  const stored = db.json('SELECT json_group_array(json_array(key, json(content)) ORDER BY rowid) FROM setups');
  const parsed = z.array(z.tuple([z.string(), setupSchema])).safeParse(stored);
  if (!parsed.success) throw new UserError(fileMessages.damaged(db.shownPath));
  return new Map(parsed.data);
}

export function hasHadLessons(db: Database): boolean {
  return db.get("SELECT 1 FROM setups WHERE content -> 'lessons' IS NOT NULL") !== undefined;
}

export function addPrompt(db: Database, { version, text }: Prompt): void {
  if (!db.get('SELECT 1 FROM prompts WHERE version = ? AND text = ?', version, text))
    db.run('INSERT INTO prompts (version, text) VALUES (?, ?)', version, text);
}

export function readPrompts(db: Database): Prompt[] {
  return db.json(
    "SELECT json_group_array(json_object('version', version, 'text', text) ORDER BY version, id) FROM prompts",
  );
}
