import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Input } from '../../../../shared/api';
import type { Change, ItemView, ReviewInfo } from '../../../../shared/api/review';
import type { QueueId } from '../../../../shared/assessment';
import { reviewScreenMessages as m } from '../../../../shared/messages/review-screen';
import type { Decision } from '../../../../shared/model';
import { joinTexts, type Text } from '../../../../shared/text';
import { ensureReviewer, reviewerIn, showError, toast, useApp } from '../../../app';
import type { ReviewTarget } from '../../../app/store';
import { client } from '../../../client';
import type { ItemContext, MethodView, ReviewActions } from '../../method-view';
import { ActionQueue } from './action-queue';
import { Cursor, type ReviewState } from './cursor';
import { type Draft, Drafts } from './drafts';
import { openAt } from './open-at';
import { confirmable, ownRecord } from './records';

/** Everything that a reviewer can do in Review. Each action takes its turn, and shows once it is on disk. */
export class ReviewSession {
  readonly cursor: Cursor;
  readonly drafts: Drafts;
  readonly actionQueue: ActionQueue = new ActionQueue(showError);
  readonly review: string;

  constructor(
    private readonly opened: ReviewInfo,
    readonly method: MethodView,
  ) {
    this.review = opened.review;
    this.cursor = new Cursor(method);
    this.drafts = new Drafts(opened.path);
  }

  private get info(): ReviewInfo {
    const { review } = useApp.getState();
    return review?.review === this.review ? review : this.opened;
  }

  open(target?: ReviewTarget): Promise<void> {
    return openAt(this.cursor, this.info, target);
  }

  openQueue(queue: QueueId, at: Pick<ReviewTarget, 'answerId' | 'claimId'> = {}): Promise<boolean> {
    return this.actionQueue.add(() => this.open({ queue, ...at }), { independent: true });
  }

  openAnswer(answerId: number): Promise<boolean> {
    return this.actionQueue.add(async () =>
      this.cursor.show(
        await client.call('review.answer', { review: this.review, answerId }),
        this.cursor.state.claimId ?? undefined,
      ),
    );
  }

  step(direction: 1 | -1): Promise<boolean> {
    return this.actionQueue.add(() => this.cursor.step(direction));
  }

  stepAnswer(direction: 1 | -1): Promise<boolean> {
    return this.actionQueue.add(() => this.cursor.stepAnswer(direction));
  }

  /** Acts on whichever claim is current when its turn comes. */
  private onCurrent(action: (context: ItemContext) => unknown): Promise<boolean> {
    return this.actionQueue.add(() => {
      const { item, state } = this.cursor;
      return item && state.view ? action({ info: this.info, view: state.view, item }) : false;
    });
  }

  /**
   * Saves a change under the reviewer's name, and says what it did. Null if she gave no name, or nothing changed.
   * `move` begins before anything is drawn, so that the decision and the next claim cost one frame.
   */
  private async save(
    change: () => Promise<Change | null>,
    what: Text,
    move?: () => Promise<void>,
  ): Promise<Change | null> {
    if (!(await ensureReviewer())) return null;
    const before = this.cursor.state.view;
    const changed = await change();
    if (!changed) return null;
    const { view, claimId } = changed;
    const from = view.answer.id === before?.answer.id ? before.score?.value.toFixed(2) : undefined;
    const to = view.score?.value.toFixed(2);
    const item = view.items.find(({ claim }) => claim.id === claimId);
    const number = item && this.numberOf({ info: this.info, view, item });
    const score = from && to && from !== to ? [m.scoreMoved(from, to)] : [];
    this.cursor.accept(changed, joinTexts([what, m.whereSaved(view.case.position, number), ...score], ' · '));
    await move?.();
    return changed;
  }

  private record(
    { view, item }: ItemContext,
    fields: Partial<Input<'review.decide'>>,
    what: Text,
    move?: () => Promise<void>,
  ): Promise<Change | null> {
    const place = { review: this.review, answerId: view.answer.id, claimId: item.claim.id };
    return this.save(() => client.call('review.decide', { ...fields, ...place }), what, move);
  }

  /** A claim's number as the list shows it. A tree's node has a label instead, and an item with a title has none. */
  private numberOf(context: ItemContext): number | string | undefined {
    const { detail, claim } = context.item;
    if (typeof detail.label === 'string') return detail.label;
    return this.method.caption?.(context).title ? undefined : claim.number;
  }

  private async decide(context: ItemContext, value: string | null): Promise<boolean> {
    const { scope } = this.cursor.state;
    const adjudicate = scope?.queue === 'conflict' && context.item.ruling.disputed;
    const what = value === null ? m.withdrawn : m.saved(this.method.word(value, context).label);
    const moveOn = async (): Promise<void> => {
      if (value === null) return;
      scope?.markDecided(context.view.answer.id, context.item.claim.id);
      await this.cursor.advance();
    };
    return (await this.record(context, { value, adjudicate }, what, moveOn)) !== null;
  }

  decideByKey(key: string): Promise<boolean> {
    return this.onCurrent((context) => {
      const choice = this.method.choices(context).find((each) => each.key === key);
      if (choice) return this.decide(context, choice.value);
      this.cursor.store.setState({ lastAction: m.keyDoesNotFit(key) });
      return false;
    });
  }

  /** Agrees with the verdict. A decision that already stands is left as it is. */
  confirm(): Promise<boolean> {
    return this.onCurrent((context) => {
      const { ruling, verdict } = context.item;
      if (ruling.state === 'decided') return this.cursor.advance();
      if (ruling.state === 'none' && verdict !== null) return this.decide(context, verdict);
      toast(ruling.state === 'conflict' ? m.conflictNeedsChoice : m.noVerdictToConfirm, 'neutral');
      return false;
    });
  }

  confirmRest(): Promise<boolean> {
    return this.onCurrent(async ({ info, view }) => {
      const count = confirmable(view.items);
      if (info.blind || count === 0) return false;
      const call = (): Promise<Change> =>
        client.call('review.confirmRest', { review: this.review, answerId: view.answer.id });
      if (!(await this.save(call, m.confirmedRest(count)))) return false;
      const { items, scope } = this.cursor.state;
      for (const { claim, ruling } of items)
        if (ruling.state === 'decided') scope?.markDecided(view.answer.id, claim.id);
      const left = items.find((item) => scope?.holds(view, item) && scope.waits(view, item));
      return left ? this.cursor.store.setState({ claimId: left.claim.id }) : this.cursor.leaveAnswer();
    });
  }

  withdraw(): Promise<boolean> {
    return this.onCurrent((context) => !this.own(context.item)?.value || this.decide(context, null));
  }

  toggleFlag(): Promise<boolean> {
    return this.onCurrent(async (context) => {
      const flagged = !this.own(context.item)?.flagged;
      return (await this.record(context, { flagged }, flagged ? m.flagged : m.unflagged)) !== null;
    });
  }

  private own(item: ItemView): Decision | undefined {
    return ownRecord(item, reviewerIn(useApp.getState()));
  }

  saveComments(): void {
    for (const draft of this.drafts.store.getState())
      void this.actionQueue.add(() => this.saveComment(draft), { independent: true });
  }

  private async saveComment(draft: Draft): Promise<void> {
    if (!this.drafts.store.getState().includes(draft)) return;
    const { answerId, claimId, text: comment } = draft;
    const call = (): Promise<Change> =>
      client.call('review.decide', { review: this.review, answerId, claimId, comment });
    if (await this.save(call, m.commentSaved)) this.drafts.forget(draft);
  }

  /** Undoes or redoes, and returns to the claim concerned. */
  undoOrRedo(name: 'review.undo' | 'review.redo'): Promise<boolean> {
    return this.actionQueue.add(async () => {
      if (!useApp.getState().preferences.reviewer) return false;
      const change = await this.save(
        () => client.call(name, { review: this.review }),
        name === 'review.undo' ? m.undone : m.redone,
      );
      if (change) this.cursor.show(change.view, change.claimId ?? undefined);
      return change !== null;
    });
  }

  /** The actions of the mouse. Each is dropped if another answer is on screen by the time that it runs. */
  actionsFor(answerId: number): ReviewActions {
    const { review } = this;
    const take = (action: () => unknown): Promise<boolean> =>
      this.actionQueue.add(() => this.cursor.state.view?.answer.id === answerId && action());
    const select = (claimId: number): void => this.cursor.show(this.cursor.state.view, claimId);
    const changeClaims = (change: () => Promise<Change>, what: Text): Promise<boolean> =>
      take(async () => {
        const changed = await this.save(change, what);
        if (changed?.claimId) select(changed.claimId);
        return changed !== null;
      });
    return {
      select: (claimId) => take(() => select(claimId)),
      decide: (claimId, value) =>
        take(() => {
          select(claimId);
          const { item, state } = this.cursor;
          return (
            item?.claim.id === claimId &&
            state.view !== null &&
            this.decide({ info: this.info, view: state.view, item }, value)
          );
        }),
      addClaim: (claim) =>
        changeClaims(() => client.call('review.addClaim', { ...claim, review, answerId }), m.claimAdded),
      editClaim: (change) =>
        changeClaims(
          () => client.call('review.editClaim', { ...change, review, answerId }),
          change.retired ? m.claimRetired : m.claimEdited,
        ),
    };
  }
}

export const SessionContext = createContext<ReviewSession | null>(null);

export function useSession(): ReviewSession {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This belongs inside Review');
  return session;
}

export function useReviewState<Part>(pick: (state: ReviewState) => Part): Part {
  return useStore(useSession().cursor.store, pick);
}
