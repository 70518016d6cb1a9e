import type { Timeouts } from './timeouts';

/** So many different requests failing in a row point at the judge, not at what was asked. */
const widespread = 8;
const REFUSALS_BEFORE_GIVING_UP = 5;
/** Higher than `widespread`, since one awkward answer may have each of its requests rejected alike. */
const SAME_REJECTIONS_BEFORE_PAUSE = 20;

/** Tells a judge that is down from a request that fails on its own. Requests are known by identity. */
export class Health {
  private answered = false;
  private readonly onTheWire = new Map<object, number>();
  private readonly failing = new Set<object>();
  private failingSince: number | null = null;
  private refusals = 0;
  private refusedSince: number | null = null;
  private rejections = 0;
  private sameRejections = { wording: '', count: 0 };

  constructor(private readonly timeouts: Timeouts) {}

  async watch<T>(request: object, sending: Promise<T>): Promise<T> {
    this.onTheWire.set(request, performance.now());
    try {
      return await sending;
    } finally {
      this.onTheWire.delete(request);
    }
  }

  served(): void {
    this.answered = true;
    this.failing.clear();
    this.failingSince = null;
    this.refusals = 0;
    this.refusedSince = null;
    this.sameRejections.count = 0;
  }

  get failingWidely(): boolean {
    return this.failing.size >= widespread;
  }

  /** `doubtful`: the judge may be down, so the failure is not held against the request. */
  failed(request: object, unreachable: boolean): 'well' | 'doubtful' | 'down' {
    const now = performance.now();
    this.failing.add(request);
    this.failingSince ??= now;
    if (this.answered && !unreachable && !this.failingWidely) return 'well';
    const allowed = this.answered ? this.timeouts.outage : this.timeouts.firstContact;
    const workingOnOne = [...this.onTheWire].some(([other, at]) => !this.failing.has(other) && now - at > allowed / 2);
    return now - this.failingSince > allowed && !workingOnOne ? 'down' : 'doubtful';
  }

  /** Whether the judge has now been refused for too long to go on. */
  throttled(): boolean {
    const now = performance.now();
    this.refusedSince ??= now;
    const stuck = ++this.refusals >= REFUSALS_BEFORE_GIVING_UP && now - this.refusedSince > this.timeouts.throttled;
    return stuck && this.onTheWire.size === 0;
  }

  /** Whether the judge has rejected every request so far, or has begun to reject them all in the same words. */
  rejected(detail: string): 'rejectsAll' | 'keepsRejecting' | null {
    if (!this.answered) return ++this.rejections >= widespread ? 'rejectsAll' : null;
    // A request's id or the time may be all that differs.
    const wording = detail.replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '#' : word));
    if (wording !== this.sameRejections.wording) this.sameRejections = { wording, count: 0 };
    return ++this.sameRejections.count >= SAME_REJECTIONS_BEFORE_PAUSE ? 'keepsRejecting' : null;
  }
}
