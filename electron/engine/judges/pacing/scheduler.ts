import { Pace } from './pace';

export interface Slot {
  served(): void;
  /** The endpoint turned the request away, perhaps saying how long to wait. */
  refused(askedMs: number): void;
  release(): void;
}

interface Waiter {
  signal: AbortSignal;
  resolve(slot: Slot | null): void;
}

/** One judge's queue. Providers often limit each model apart, so it has a pace of its own too. */
interface Lane {
  waiters: Waiter[];
  pace: Pace;
  heldUntil: number;
  lastSent: number;
}

/** A long wait may be meant for one model only. The others sit out this much of it, then find out for themselves. */
const LONGEST_SHARED_WAIT_MS = 10_000;
const REFUSALS_THAT_SINGLE_OUT = 3;

/** Shares one endpoint between its judges. A free slot goes to the judge that holds the fewest. */
export class Scheduler {
  private readonly lanes = new Map<string, Lane>();
  private readonly pace: Pace;
  private readonly watched = new WeakSet<AbortSignal>();
  private heldUntil = 0;
  private sent = 0;
  private streak: { lane: Lane; refusals: number; othersServed: boolean } | null = null;
  private timer: NodeJS.Timeout | undefined;
  private dispatchQueued = false;

  constructor(private readonly concurrency: number) {
    this.pace = new Pace(concurrency);
  }

  /** Resolves to null when the signal aborts or the judge is dismissed. A retry goes to the front. */
  acquire(judge: string, signal: AbortSignal, retry: boolean): Promise<Slot | null> {
    if (signal.aborted) return Promise.resolve(null);
    if (!this.watched.has(signal)) {
      this.watched.add(signal);
      signal.addEventListener('abort', () => this.turnAway((waiter) => waiter.signal === signal), { once: true });
    }
    const lane = this.lanes.get(judge) ?? { waiters: [], pace: new Pace(this.concurrency), heldUntil: 0, lastSent: 0 };
    this.lanes.set(judge, lane);
    return new Promise((resolve) => {
      if (retry) lane.waiters.unshift({ signal, resolve });
      else lane.waiters.push({ signal, resolve });
      this.dispatchSoon();
    });
  }

  dismiss(judge: string): void {
    this.turnAway((_waiter, owner) => owner === judge);
  }

  private turnAway(chosen: (waiter: Waiter, judge: string) => boolean): void {
    for (const [judge, lane] of this.lanes) {
      for (const waiter of lane.waiters) if (chosen(waiter, judge)) waiter.resolve(null);
      lane.waiters = lane.waiters.filter((waiter) => !chosen(waiter, judge));
    }
    this.dispatch();
  }

  /** Lets every judge join the queue first, so that the first to ask does not take all the slots. */
  private dispatchSoon(): void {
    if (this.dispatchQueued) return;
    this.dispatchQueued = true;
    setImmediate(() => {
      this.dispatchQueued = false;
      this.dispatch();
    });
  }

  private dispatch(): void {
    clearTimeout(this.timer);
    const now = performance.now();
    const opensAt = (lane: Lane): number => Math.max(lane.heldUntil, this.heldUntil);
    while (this.pace.hasRoom) {
      const waiting = [...this.lanes.values()].filter((lane) => lane.waiters.length > 0 && lane.pace.hasRoom);
      const [next] = waiting
        .filter((lane) => opensAt(lane) <= now)
        .sort((a, b) => a.pace.inFlight - b.pace.inFlight || a.lastSent - b.lastSent);
      if (!next) {
        if (waiting.length > 0)
          this.timer = setTimeout(() => this.dispatch(), Math.min(...waiting.map(opensAt)) - now + 1);
        return;
      }
      next.waiters.shift()?.resolve(this.occupy(next));
    }
  }

  private occupy(lane: Lane): Slot {
    const request = ++this.sent;
    lane.lastSent = request;
    const paces = [this.pace, lane.pace];
    for (const pace of paces) pace.inFlight += 1;
    return {
      served: () => {
        if (this.streak && this.streak.lane !== lane) this.streak.othersServed = true;
        for (const pace of paces) pace.served(performance.now());
      },
      refused: (askedMs) => this.slowDown(lane, request, askedMs),
      release: () => {
        for (const pace of paces) pace.inFlight -= 1;
        this.dispatchSoon();
      },
    };
  }

  /** A refusal slows the whole endpoint, until refusals keep falling on one judge while the others are served. */
  private slowDown(lane: Lane, request: number, askedMs: number): void {
    const now = performance.now();
    if (this.streak?.lane !== lane) this.streak = { lane, refusals: 0, othersServed: false };
    const singledOut = ++this.streak.refusals >= REFUSALS_THAT_SINGLE_OUT && this.streak.othersServed;
    const waitMs = (singledOut ? lane.pace : this.pace).refused(request, this.sent, askedMs, now);
    lane.heldUntil = Math.max(lane.heldUntil, now + waitMs);
    if (!singledOut) this.heldUntil = Math.max(this.heldUntil, now + Math.min(waitMs, LONGEST_SHARED_WAIT_MS));
  }
}
