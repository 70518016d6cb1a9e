import { create } from 'zustand';
import type { Preferences } from '../../shared/api/app';
import { client } from '../client';
import { refreshReview } from './navigation';
import { useApp } from './store';

export async function setPreferences(changes: Partial<Preferences>): Promise<void> {
  useApp.setState({ preferences: await client.call('app.setPreferences', changes) });
  if (changes.reviewer !== undefined) await refreshReview();
}

/** With `same`, she is correcting her name and her work stays hers. Without it, someone else is taking over. */
export async function changeOwnName(name: string, same: boolean): Promise<void> {
  useApp.setState({ preferences: await client.call('team.changeOwnName', { name, same }) });
  await refreshReview();
}

/** While the dialog asks for the reviewer's name, `answer` is the function that ends the wait. */
export const useNameQuestion = create<{ answer: ((named: boolean) => void) | null }>(() => ({ answer: null }));

/** Asks for the reviewer's name if there is none yet. Resolves to false if she declines to give one. */
export async function ensureReviewer(): Promise<boolean> {
  if (useApp.getState().preferences.reviewer) return true;
  useNameQuestion.getState().answer?.(false);
  const named = await new Promise<boolean>((answer) => useNameQuestion.setState({ answer }));
  useNameQuestion.setState({ answer: null });
  return named;
}
