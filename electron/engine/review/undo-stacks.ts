import type { ActionKind } from '../../../shared/model';
import type { Database } from '../store/database';
import { readPeople } from '../store/people';

export interface Action {
  id: number;
  reviewer: string;
  kind: ActionKind;
  blind: 0 | 1;
  answerId: number;
  claimId: number | null;
}

export type Direction = 'undo' | 'redo';

/** Each reviewer's undo and redo stacks, replayed from the stored actions, so they outlive a restart. */
export class UndoStacks {
  private readonly db: Database;
  private readonly stacks = new Map<string, Record<Direction, Action[]> & { lastNew: number }>();
  private replayed = 0;

  constructor(db: Database) {
    this.db = db;
  }

  /** The action that an undo or a redo would reverse. Call it outside any transaction, which might roll back. */
  top(reviewer: string, direction: Direction): Action | undefined {
    const actions = this.db.json<Action[]>(
      `SELECT json_group_array(json_object('id', id, 'reviewer', reviewer, 'kind', kind, 'blind', blind,
         'answerId', answer_id, 'claimId', claim_id) ORDER BY id) FROM actions WHERE id > ?`,
      this.replayed,
    );
    for (const action of actions) this.replay(action);
    // A person may have signed in several ways, each with its own stacks.
    const people = readPeople(this.db);
    const hers = [...this.stacks].filter(([signature]) => people.nameOf(signature) === reviewer).map(([, it]) => it);
    const since = direction === 'redo' ? Math.max(...hers.map(({ lastNew }) => lastNew)) : 0;
    const tops = hers.flatMap((stacks) => stacks[direction].slice(-1)).filter(({ id }) => id > since);
    return tops.sort((a, b) => b.id - a.id)[0];
  }

  private replay(action: Action): void {
    const stacks = this.stacks.get(action.reviewer) ?? { undo: [], redo: [], lastNew: 0 };
    this.stacks.set(action.reviewer, stacks);
    this.replayed = action.id;
    if (action.kind === 'undo') {
      stacks.undo.pop();
      stacks.redo.push(action);
      return;
    }
    if (action.kind === 'redo') stacks.redo.pop();
    else Object.assign(stacks, { redo: [], lastNew: action.id });
    stacks.undo.push(action);
  }
}
