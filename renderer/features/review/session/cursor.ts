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

/** A verdict that appears on an answer which is already open needs this long to be noticed. */
const NOTICING_MS = 1000;

/** What was on screen at one moment, such as when a key was pressed. */
export interface Sight extends Pick<ReviewState, 'scope' | 'view' | 'claimId'> {
  /** The view's claims, but for those whose verdict had only just appeared. */
  noticed: ItemView[];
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

  /** When each claim of this answer last had its verdict changed by new votes. */
  private readonly arrivals = new Map<number, number>();
  /** The claim that was current when another was picked out of turn, and whether to go straight back to it. */
  private detour: { from: number; returns: boolean } | null = null;
  /** The answer that was last left because it was finished, and the claim on which that was. */
  private finished: Pick<ReviewState, 'view' | 'claimId'> | null = null;

  constructor(private readonly method: MethodView) {}

  get state(): ReviewState {
    return this.store.getState();
  }

  get item(): ItemView | null {
    return this.state.items.find(({ claim }) => claim.id === this.state.claimId) ?? null;
  }

  get sight(): Sight {
    const { scope, view, claimId } = this.state;
    const isNoticed = ({ claim }: ItemView): boolean =>
      performance.now() - (this.arrivals.get(claim.id) ?? -NOTICING_MS) >= NOTICING_MS;
    return { scope, view, claimId, noticed: view?.items.filter(isNoticed) ?? [] };
  }

  /** False once another answer has come up, or another queue has made another claim current. */
  stillShows(sight: Sight): boolean {
    const { scope, view, claimId } = this.state;
    return view?.answer.id === sight.view?.answer.id && (scope === sight.scope || claimId === sight.claimId);
  }

  /** Goes back to the answer that was in sight, if finishing it is what took it away. */
  returnTo(sight: Sight): void {
    const { view = null, claimId } = this.finished ?? {};
    if (view?.answer.id === sight.view?.answer.id && !this.stillShows(sight)) this.show(view, claimId);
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
    if (!staying) {
      this.arrivals.clear();
      this.detour = null;
      this.finished = null;
    }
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

  /** Makes a claim of this answer current, out of turn. */
  pick(claimId: number, { returns = false }: { returns?: boolean } = {}): void {
    const { view, claimId: current } = this.state;
    if (claimId === current) return;
    const from = this.detour && (this.detour.returns || !returns) ? this.detour.from : current;
    this.detour = from === null || from === claimId ? null : { from, returns };
    this.show(view, claimId);
  }

  /** Takes in newer data without moving. */
  refresh(view: AnswerView): void {
    const { view: before, claimId } = this.state;
    if (view.answer.id !== before?.answer.id) return;
    const verdicts = new Map(before.items.map(({ claim, verdict }) => [claim.id, verdict]));
    const votesOn = new Map(before.items.map(({ claim, votes }) => [claim.id, votes.map(({ id }) => id).join()]));
    for (const { claim, verdict, votes } of view.items) {
      const voted = votes.map(({ id }) => id).join() !== (votesOn.get(claim.id) ?? '');
      if (voted && verdict !== verdicts.get(claim.id)) this.arrivals.set(claim.id, performance.now());
    }
    this.show(view, claimId);
  }

  /** Shows a change, and then where `move` leads. The counts change with the move, so that they never run ahead of it. */
  async accept({ view, queues, canUndo, canRedo }: Change, lastAction: Text, move?: () => unknown): Promise<void> {
    this.refresh(view);
    try {
      await move?.();
    } finally {
      this.store.setState({ progress: { queues, canUndo, canRedo }, lastAction });
    }
  }

  /** The scope's claims, or the answer's other claims when the current one is among those. */
  private neighbours(): ItemView[] {
    const { items, scopeClaimIds, claimId } = this.state;
    const inside = claimId === null || scopeClaimIds.includes(claimId);
    return items.filter(({ claim }) => scopeClaimIds.includes(claim.id) === inside);
  }

  async step(direction: 1 | -1): Promise<void> {
    this.detour = null;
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
    const left = items.find(({ claim }) => claim.id === this.detour?.from);
    const inTurn =
      claimId === null || scopeClaimIds.includes(claimId) ? later.find(waits) : (later[0] ?? items.find(waits));
    const next = left && (this.detour?.returns || (!inTurn && waits(left))) ? left : inTurn;
    if (next === left) this.detour = null;
    if (next) this.store.setState({ claimId: next.claim.id });
    else await this.leaveAnswer();
  }

  async leaveAnswer(): Promise<void> {
    const { scope, view, claimId } = this.state;
    const seen = new Set<number>();
    let next = await scope?.seek({ from: view?.answer.id, openOnly: true });
    while (scope && next && !seen.has(next.answer.id)) {
      const found = next;
      if (this.arranged(found).some((item) => scope.holds(found, item) && scope.waits(found, item))) {
        this.show(found);
        this.finished = { view, claimId };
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
