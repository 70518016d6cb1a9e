import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { type Problem, toResult } from '../../../../shared/errors';
import { isBlocked, nextOpen, type Stop, stopsOf } from '../../../../shared/methods/rubric/draft-stops';
import { type DraftList, depths } from '../../../../shared/methods/rubric/drafting/model';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { ensureReviewer, refreshReview, showError, toast } from '../../../app';
import { createRefresher } from '../../../app/refresher';
import { client } from '../../../client';
import { ActionQueue } from '../../../features/review/session/action-queue';

interface ApprovalState {
  list: DraftList | undefined;
  error: Problem | null;
  stops: Stop[];
  /** Null once nothing waits. */
  currentId: string | null;
  /** `soon` from the key press until the dialog opens, so that what she types meanwhile decides nothing. */
  editing: Stop | 'soon' | null;
}

export interface Edits {
  text?: string;
  level?: string;
}

/** One review's drafts and her place in them. Keys and reloads take turns, so each key acts on what the last one left. */
export class Approval {
  readonly use: UseBoundStore<StoreApi<ApprovalState>> = create<ApprovalState>(() => ({
    list: undefined,
    error: null,
    stops: [],
    currentId: null,
    editing: null,
  }));
  private readonly queue = new ActionQueue(showError);

  constructor(private readonly review: string) {}

  get current(): Stop | undefined {
    const { stops, currentId } = this.use.getState();
    return stops.find(({ id }) => id === currentId);
  }

  /** Follows the review until the returned function is called. */
  follow(): () => void {
    const refresher = createRefresher(() => this.reload());
    refresher.request();
    const unsubscribe = client.subscribe((event) => {
      if (event.type === 'change' && event.review === this.review) refresher.request();
    });
    return () => {
      refresher.stop();
      unsubscribe();
      this.use.setState({ editing: null });
    };
  }

  async reload(): Promise<void> {
    await this.queue.add(() => this.load(), { independent: true });
  }

  select(id: string): void {
    void this.queue.add(() => this.use.setState({ currentId: id }), { independent: true });
  }

  step(by: 1 | -1, wholeQuestion = false): void {
    void this.queue.add(() => {
      const { stops } = this.use.getState();
      const { current } = this;
      const ordered = by === 1 ? stops : stops.toReversed();
      const later = ordered.slice(current ? ordered.indexOf(current) + 1 : 0);
      const found = later.find((stop) => !wholeQuestion || stop.case !== current?.case);
      if (found) this.use.setState({ currentId: wholeQuestion ? this.startOf(found.case.key) : found.id });
    });
  }

  /** A question's first open draft, or else its first. */
  startOf(caseKey: string): string | null {
    const own = this.use.getState().stops.filter((stop) => stop.case.key === caseKey);
    return (own.find(({ open }) => open) ?? own[0])?.id ?? null;
  }

  /** `editsOf` gives null where the key means nothing for this draft. */
  accept(editsOf: (stop: Stop) => Edits | null = () => ({}), clicked?: Stop): void {
    this.decide(clicked, (stop) => {
      const edits = editsOf(stop);
      if (!edits) return false;
      if (!isBlocked(stop)) return this.save(stop, edits);
      toast(m.mustRewrite, 'warning');
      return false;
    });
  }

  /** Rejects with the engine's refusal, for the dialog to show. */
  async acceptEdited(stop: Stop, edits: Edits): Promise<void> {
    const saved = await new Promise<boolean>((resolve, reject) => {
      void this.queue.add(() => this.save(stop, edits).then(resolve, reject), { independent: true });
    });
    if (saved) this.stopEditing();
  }

  reject(clicked?: Stop): void {
    this.decide(clicked, async (stop) => {
      if (!(await ensureReviewer())) return false;
      if (stop.state !== 'rejected') await client.call('drafting.reject', { review: this.review, id: stop.id });
      await this.moveOn(stop, { state: 'rejected' });
    });
  }

  undo(): void {
    void this.queue.add(async () => {
      if (!(await ensureReviewer())) return false;
      const undone = await client.call('drafting.undo', { review: this.review });
      await Promise.all([this.load(), refreshReview()]);
      if (undone) this.use.setState({ currentId: undone.id });
    });
  }

  edit(): void {
    this.use.setState({ editing: 'soon' });
    void this.queue
      .add(() => this.use.setState({ editing: this.current?.state ? this.current : null }))
      .then((opened) => opened || this.stopEditing());
  }

  stopEditing(): void {
    this.use.setState({ editing: null });
  }

  /** Keys never run on into a question that was not on screen when she pressed them, nor a click into another draft. */
  private decide(clicked: Stop | undefined, act: (stop: Stop) => unknown): void {
    const seen = this.current?.case.key;
    void this.queue.add(() => {
      const stop = this.current;
      return stop?.state && stop.case.key === seen && stop.id === (clicked ?? stop).id ? act(stop) : false;
    });
  }

  private async save(stop: Stop, { text, level }: Edits): Promise<boolean> {
    if (!(await ensureReviewer())) return false;
    const chosen = stop.kind === 'claim' ? { level } : { depth: depths.find((depth) => depth === level) };
    const same = stop.state === 'accepted' && (text ?? stop.text) === stop.text && (level ?? stop.level) === stop.level;
    if (!same) await client.call('drafting.accept', { review: this.review, id: stop.id, text, ...chosen });
    await this.moveOn(stop, { state: 'accepted', text: text ?? stop.text, level: level ?? stop.level });
    return true;
  }

  /** A claim is changed in place, so the next key need not wait for the whole list. A question changes more than itself. */
  private async moveOn(stop: Stop, changes: Edits & { state: 'accepted' | 'rejected' }): Promise<void> {
    const { list } = this.use.getState();
    if (stop.kind !== 'claim' || !list) await Promise.all([this.load(), refreshReview()]);
    else {
      const changed = (item: Stop['case']): Stop['case'] => ({
        ...item,
        claims: item.claims.map((claim) => (claim.id === stop.id ? { ...claim, ...changes } : claim)),
      });
      const cases = list.cases.map((item) => (item.key === stop.case.key ? changed(item) : item));
      this.use.setState({ list: { ...list, cases, canUndo: true }, stops: stopsOf(cases) });
    }
    this.use.setState(({ stops }) => ({ currentId: nextOpen(stops, stop.id)?.id ?? null }));
  }

  private async load(): Promise<void> {
    const result = await toResult(() => client.call('drafting.list', { review: this.review }));
    if (!result.ok) return this.use.setState({ error: result.problem });
    this.use.setState({ list: result.value, error: null, stops: stopsOf(result.value.cases) });
    if (!this.current) this.use.setState(({ stops }) => ({ currentId: nextOpen(stops, null)?.id ?? null }));
  }
}
