import { createStore, type StoreApi } from 'zustand';
import type { AnswerView, Change, ItemView, ReviewProgress } from '../../../../shared/api/review';
import type { Text } from '../../../../shared/text';
import type { MethodView } from '../../method-view';
import type { Scope } from './scope';

export interface ReviewState {
  scope: Scope | null;
  progress: ReviewProgress | null;
  /** Null when the scope holds nothing. */
  view: AnswerView | null;
  /** The view's claims as the method arranges them. */
  items: ItemView[];
  /** Ids of the claims that have been in the scope at any time since this answer was opened. */
  scopeClaimIds: number[];
  /** Null once nothing waits any more, so that one key too many decides nothing. */
  claimId: number | null;
  /** The message that says what the last action did. */
  lastAction: Text | null;
}

/** Each reply from the engine has new objects. Reusing the old ones that are equal lets React skip their rows. */
function reuseUnchanged(items: ItemView[], before: ItemView[]): ItemView[] {
  const known = new Map(before.map((item) => [item.claim.id, item]));
  return items.map((item) => {
    const old = known.get(item.claim.id);
    return old && (old === item || JSON.stringify(old) === JSON.stringify(item)) ? old : item;
  });
}

/** Where the reviewer is, and every way of moving. It shows only what the engine has returned. */
export class Cursor {
  readonly store: StoreApi<ReviewState> = createStore<ReviewState>(() => ({
    scope: null,
    progress: null,
    view: null,
    items: [],
    scopeClaimIds: [],
    claimId: null,
    lastAction: null,
  }));

  /** The claim on which the scope was finished. */
  private lastClaimId: number | null = null;

  constructor(private readonly method: MethodView) {}

  get state(): ReviewState {
    return this.store.getState();
  }

  get item(): ItemView | null {
    return this.state.items.find(({ claim }) => claim.id === this.state.claimId) ?? null;
  }

  private arranged(view: AnswerView): ItemView[] {
    return this.method.arrange?.(view) ?? view.items;
  }

  /** Shows an answer at the claim wanted, or else at the first that waits. */
  show(view: AnswerView | null, wanted?: number | 'first' | 'last' | null, scope = this.state.scope): void {
    const before = this.state;
    if (!view || !scope) {
      this.store.setState({ scope, view: null, items: [], scopeClaimIds: [], claimId: null });
      return;
    }
    const staying = scope === before.scope && view.answer.id === before.view?.answer.id;
    const items = reuseUnchanged(this.arranged(view), before.items);
    // The current claim stays in its list, since moving it would remove its comment box while the reviewer types.
    const held = items.filter((item) =>
      staying
        ? before.scopeClaimIds.includes(item.claim.id) || (item.claim.id !== before.claimId && scope.holds(view, item))
        : scope.holds(view, item),
    );
    const candidates = {
      first: held[0],
      last: held.at(-1),
      named: items.find(({ claim }) => claim.id === wanted),
    };
    const current =
      candidates[typeof wanted === 'string' ? wanted : 'named'] ??
      held.find((item) => scope.waits(view, item)) ??
      held[0] ??
      items[0];
    this.store.setState({
      scope,
      view,
      items,
      scopeClaimIds: held.map(({ claim }) => claim.id),
      claimId: wanted === null ? null : (current?.claim.id ?? null),
    });
  }

  /** Takes in newer data without moving. */
  refresh(view: AnswerView): void {
    if (view.answer.id === this.state.view?.answer.id) this.show(view, this.state.claimId);
  }

  accept({ view, queues, canUndo, canRedo }: Change, lastAction: Text): void {
    this.store.setState({ progress: { queues, canUndo, canRedo }, lastAction });
    this.refresh(view);
  }

  /** The scope's claims, or the answer's other claims when the current one is among those. */
  private neighbours(): ItemView[] {
    const { items, scopeClaimIds, claimId } = this.state;
    const inside = claimId === null || scopeClaimIds.includes(claimId);
    return items.filter(({ claim }) => scopeClaimIds.includes(claim.id) === inside);
  }

  async step(direction: 1 | -1): Promise<void> {
    const list = this.neighbours();
    const index = list.findIndex(({ claim }) => claim.id === this.state.claimId);
    const next = index < 0 ? list.at(direction === 1 ? 0 : -1) : list[index + direction];
    if (next) this.store.setState({ claimId: next.claim.id });
    else await this.stepAnswer(direction, direction === 1 ? 'first' : 'last');
  }

  async stepAnswer(direction: 1 | -1, wanted?: 'first' | 'last'): Promise<void> {
    const { scope, view } = this.state;
    const next = await scope?.seek({ from: view?.answer.id, backwards: direction === -1 });
    if (next) this.show(next, wanted);
  }

  /** Moves on after a decision: to the next claim that waits, here or in a later answer. */
  async advance(): Promise<void> {
    const { scope, view, items, scopeClaimIds, claimId } = this.state;
    if (!scope || !view) return;
    const waits = (item: ItemView): boolean => scope.holds(view, item) && scope.waits(view, item);
    const list = this.neighbours();
    const later = list.slice(list.findIndex(({ claim }) => claim.id === claimId) + 1);
    const next =
      claimId === null || scopeClaimIds.includes(claimId) ? later.find(waits) : (later[0] ?? items.find(waits));
    if (next) this.store.setState({ claimId: next.claim.id });
    else await this.leaveAnswer();
  }

  async leaveAnswer(): Promise<void> {
    const { scope, view } = this.state;
    const seen = new Set<number>();
    let next = await scope?.seek({ from: view?.answer.id, openOnly: true });
    while (scope && next && !seen.has(next.answer.id)) {
      const found = next;
      if (this.arranged(found).some((item) => scope.holds(found, item) && scope.waits(found, item))) {
        this.show(found);
        return;
      }
      seen.add(found.answer.id);
      next = await scope.seek({ from: found.answer.id, openOnly: true });
    }
    this.lastClaimId = this.state.claimId;
    this.store.setState({ claimId: null });
  }

  /** When nothing is left in the scope, no claim is current. This makes the last one current again. */
  ensureCurrentClaim(): void {
    this.show(this.state.view, this.state.claimId ?? this.lastClaimId ?? undefined);
  }
}
