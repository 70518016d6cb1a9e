import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Input } from '../../../../shared/api';
import type { Change, ItemView, ReviewInfo } from '../../../../shared/api/review';
import type { QueueId } from '../../../../shared/assessment';
import { reviewScreenMessages as m } from '../../../../shared/messages/review-screen';
import type { Decision } from '../../../../shared/model';
import { joinTexts, type Text } from '../../../../shared/text';
import { ensureReviewer, reviewerIn, showError, toast, useApp } from '../../../app';
import type { ReviewTarget, Selection } from '../../../app/store';
import { client } from '../../../client';
import type { ItemContext, MethodView, ReviewActions } from '../../method-view';
import { ActionQueue } from './action-queue';
import { Cursor, type ReviewState, type Sight } from './cursor';
import { type Draft, Drafts } from './drafts';
import { openAt } from './open-at';
import { confirmable, ownRecord } from './records';

/** Everything that a reviewer can do in Review. Each action takes its turn, and shows once it is on disk. */
export class ReviewSession {
  readonly cursor: Cursor;
  readonly drafts: Drafts;
  readonly actionQueue: ActionQueue = new ActionQueue(showError);
  readonly review: string;
  /** She closed the dialog that asks for her name, so saving a comment by itself must not open it again. */
  private nameDeclined = false;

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

  openSelection(selection: Selection): Promise<boolean> {
    return this.actionQueue.add(() => this.open({ selection }), { independent: true });
  }

  openAnswer(answerId: number, claimId?: number): Promise<boolean> {
    return this.actionQueue.add(async () =>
      this.cursor.show(
        await client.call('review.answer', { review: this.review, answerId }),
        claimId ?? this.cursor.state.claimId ?? undefined,
      ),
    );
  }

  step(direction: 1 | -1): Promise<boolean> {
    return this.actionQueue.add(() => this.cursor.step(direction));
  }

  stepAnswer(direction: 1 | -1): Promise<boolean> {
    return this.actionQueue.add(() => this.cursor.stepAnswer(direction));
  }

  /** Acts on whichever claim is current when its turn comes, provided that it was on screen when she asked. */
  private onCurrent(action: (context: ItemContext) => unknown, sight = this.cursor.sight): Promise<boolean> {
    return this.actionQueue.add(() => {
      const { item, state } = this.cursor;
      if (!item || !state.view) return false;
      const shown = sight.view?.items.some(({ claim, basis }) => claim.id === item.claim.id && basis === item.basis);
      if (!shown || !this.cursor.stillShows(sight)) return this.decline(m.notOnScreenYet);
      return action({ info: this.info, view: state.view, item });
    });
  }

  private decline(why: Text): false {
    this.cursor.store.setState({ lastAction: why });
    return false;
  }

  /**
   * Saves a change under the reviewer's name, and says what it did. Null if she gave no name, or nothing changed.
   * `move` begins before anything is drawn, so that the decision and the next claim cost one frame.
   */
  private async save(
    change: () => Promise<Change | null>,
    what: Text | ((changed: Change) => Text),
    move?: (changed: Change) => unknown,
  ): Promise<Change | null> {
    const wasDeclined = this.nameDeclined;
    this.nameDeclined = !(await ensureReviewer());
    if (this.nameDeclined) return null;
    if (wasDeclined) this.saveComments();
    const before = this.cursor.state.view;
    const changed = await change();
    if (!changed) return null;
    const { view, claimId } = changed;
    const from = view.answer.id === before?.answer.id ? before.score?.value.toFixed(2) : undefined;
    const to = view.score?.value.toFixed(2);
    const item = view.items.find(({ claim }) => claim.id === claimId);
    const number = item && this.numberOf({ info: this.info, view, item });
    const score = from && to && from !== to ? [m.scoreMoved(from, to)] : [];
    const done = typeof what === 'function' ? what(changed) : what;
    const said = joinTexts([done, m.whereSaved(view.case.position, number), ...score], ' · ');
    await this.cursor.accept(changed, said, () => move?.(changed));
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
    return (await this.record(context, { value, adjudicate, basis: context.item.basis }, what, moveOn)) !== null;
  }

  decideByKey(key: string): Promise<boolean> {
    return this.onCurrent((context) => {
      const choice = this.method.choices(context).find((each) => each.key === key);
      return choice ? this.decide(context, choice.value) : this.decline(m.keyDoesNotFit(key));
    });
  }

  /** Agrees with the verdict. A decision that already stands is left as it is. */
  confirm(sight: Sight): Promise<boolean> {
    return this.onCurrent((context) => {
      const { claim, ruling, verdict } = context.item;
      if (ruling.state === 'decided') return this.cursor.advance();
      if (ruling.state === 'none' && verdict !== null) {
        const noticed = sight.noticed.some((item) => item.claim.id === claim.id && item.verdict === verdict);
        return noticed ? this.decide(context, verdict) : this.decline(m.verdictJustArrived);
      }
      toast(ruling.state === 'conflict' ? m.conflictNeedsChoice : m.noVerdictToConfirm, 'neutral');
      return false;
    }, sight);
  }

  /** The button stays once the queue is finished, for the answer's claims that are in other queues. */
  confirmRestByButton(): Promise<boolean> {
    this.cursor.ensureCurrentClaim();
    return this.confirmRest(this.cursor.sight);
  }

  /** Confirms the verdicts that were in sight. If others have arrived since, it stays on the answer to show them. */
  confirmRest(sight: Sight): Promise<boolean> {
    return this.onCurrent(async ({ info, view }) => {
      const waiting = new Set(confirmable(view.items).map(({ claim }) => claim.id));
      if (info.blind || waiting.size === 0) return false;
      const shown = sight.noticed.flatMap(({ claim, basis, verdict }) =>
        verdict !== null && waiting.has(claim.id) ? [{ claimId: claim.id, basis, verdict }] : [],
      );
      const unseen = (items: ItemView[]): ItemView[] =>
        confirmable(items).filter(
          ({ claim, verdict }) => !shown.some((it) => it.claimId === claim.id && it.verdict === verdict),
        );
      const answerId = view.answer.id;
      const call = (): Promise<Change> => client.call('review.confirmRest', { review: this.review, answerId, shown });
      const say = ({ view: { items } }: Change): Text => {
        const done = items.filter(({ claim, ruling }) => waiting.has(claim.id) && ruling.state === 'decided');
        const arrived = unseen(items).length;
        return joinTexts([m.confirmedRest(done.length), ...(arrived > 0 ? [m.newVerdictsWait(arrived)] : [])], ' · ');
      };
      const moveOn = (): unknown => {
        const { items, scope } = this.cursor.state;
        for (const { claim, ruling } of items) if (ruling.state === 'decided') scope?.markDecided(answerId, claim.id);
        const left = unseen(items)[0] ?? items.find((item) => scope?.holds(view, item) && scope.waits(view, item));
        return left ? this.cursor.store.setState({ claimId: left.claim.id }) : this.cursor.leaveAnswer();
      };
      return (await this.save(call, say, moveOn)) !== null;
    }, sight);
  }

  withdraw(): Promise<boolean> {
    return this.onCurrent((context) => !this.own(context.item)?.value || this.decide(context, null));
  }

  toggleFlag(): Promise<boolean> {
    return this.onCurrent((context) => this.flag(context));
  }

  private async flag(context: ItemContext): Promise<boolean> {
    const flagged = !this.own(context.item)?.flagged;
    return (await this.record(context, { flagged }, flagged ? m.flagged : m.unflagged)) !== null;
  }

  private own(item: ItemView): Decision | undefined {
    return ownRecord(item, reviewerIn(useApp.getState()));
  }

  /** Only a save that she `asked` for opens the name dialog a second time. */
  saveComments({ asked = false }: { asked?: boolean } = {}): void {
    if (asked) this.nameDeclined = false;
    for (const draft of this.drafts.store.getState())
      void this.actionQueue.add(() => this.saveComment(draft), { independent: true });
  }

  private async saveComment(draft: Draft): Promise<void> {
    if (!this.drafts.store.getState().includes(draft)) return;
    if (this.nameDeclined && !useApp.getState().preferences.reviewer) return;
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
    const onClaim = (claimId: number, action: (context: ItemContext) => unknown): Promise<boolean> =>
      take(() => {
        const { view, items } = this.cursor.state;
        const item = items.find(({ claim }) => claim.id === claimId);
        return view !== null && item !== undefined && action({ info: this.info, view, item });
      });
    const changeClaims = (change: () => Promise<Change>, what: (changed: Change) => Text): Promise<boolean> =>
      take(async () => {
        const show = ({ claimId, view }: Change): void => {
          const decided = view.items.some(({ claim, ruling }) => claim.id === claimId && ruling.state === 'decided');
          if (claimId) this.cursor.pick(claimId, { returns: decided });
        };
        return (await this.save(change, what, show)) !== null;
      });
    return {
      select: (claimId) => take(() => this.cursor.pick(claimId)),
      visit: (claimId) => take(() => this.cursor.pick(claimId, { returns: true })),
      toggleFlag: (claimId) => onClaim(claimId, (context) => this.flag(context)),
      decide: (claimId, value) =>
        onClaim(claimId, (context) => {
          this.cursor.show(context.view, claimId);
          return this.decide(context, value);
        }),
      addClaim: (claim, said = m.claimAdded) => {
        const known = this.cursor.state.view?.items ?? [];
        return changeClaims(
          () => client.call('review.addClaim', { ...claim, review, answerId }),
          ({ claimId }) => (known.some((item) => item.claim.id === claimId) ? m.alreadyThere : said),
        );
      },
      editClaim: (change) =>
        changeClaims(
          () => client.call('review.editClaim', { ...change, review, answerId }),
          () => (change.retired ? m.claimRetired : m.claimEdited),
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
