import { randomUUID } from 'node:crypto';
import type { Entrant } from '../../../../../shared/methods/rubric/scorecard/model';
import { canonical } from '../../../../../shared/setup';
import type { Usage } from '../../../runs/spending';
import type { Database } from '../../../store/database';
import { hashOf } from '../../../store/hash';
import type { Store } from '../../../store/store';

/**
 * One request of a trial. It is kept apart from the review's own calls and votes, so that no score, export or queue
 * can come to count it. It holds none of the judge's words, which could quote the answer.
 */
export interface TrialCall {
  entrant: string;
  usage: Usage;
  latencyMs: number;
  modelVersion: string;
  /** By basis. Null where the judge could not judge. */
  votes: Record<string, string | null>;
}

export function entrantKey({ judge, model, setup }: Entrant): string {
  return hashOf(canonical([judge, model, setup]));
}

export function saveTrialCall(store: Store, entrant: Entrant, call: Omit<TrialCall, 'entrant'>): void {
  const key = entrantKey(entrant);
  if (!store.attachment('trialEntrant', key)) store.setAttachment('trialEntrant', key, entrant);
  store.setAttachment('trialCall', randomUUID(), { entrant: key, ...call });
}

/** Oldest first. */
export function readTrials(db: Database): { entrants: Entrant[]; calls: TrialCall[] } {
  const read = <Value>(kind: string): Value[] =>
    db.json('SELECT json_group_array(json(value) ORDER BY rowid) FROM attachments WHERE kind = ?', kind);
  return db.transaction(() => ({ entrants: read('trialEntrant'), calls: read('trialCall') }), 'DEFERRED');
}
