const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 15_000;
const FIRST_PROBE_WAIT_MS = 1000;
const LONGEST_PROBE_WAIT_MS = 60_000;
/** A probe that fails costs one wait. Probing ten waits apart keeps that loss under a tenth. */
const WAITS_BETWEEN_PROBES = 10;

/**
 * How many requests may be in flight. It starts at the ceiling, so a generous endpoint is full at once. Each refusal
 * takes one away, which leaves exactly the number that was accepted, and each round of replies adds some back.
 */
export class Pace {
  inFlight = 0;
  private limit: number;
  private step = 1;
  private replies = 0;
  /** The limit that the last wave of refusals left, and the last request that was sent before that wave. */
  private lastCut: number | null = null;
  private waveEndsAt = -1;
  /** A limit that seems to be the endpoint's own. It is passed only now and then, to see if it still holds. */
  private wall = 0;
  private probeAt = 0;
  private probeWaitMs = FIRST_PROBE_WAIT_MS;
  private backoffMs = FIRST_BACKOFF_MS;

  constructor(private readonly ceiling: number) {
    this.limit = ceiling;
  }

  get hasRoom(): boolean {
    return this.inFlight < this.limit;
  }

  served(now: number): void {
    this.backoffMs = FIRST_BACKOFF_MS;
    if (++this.replies < this.limit) return;
    this.replies = 0;
    const top = now < this.probeAt ? this.wall : this.ceiling;
    if (this.limit >= top) return;
    this.limit = Math.min(top, this.limit + this.step);
    this.step = this.limit === top ? 1 : this.step * 2;
  }

  /** `request` and `latest` count requests in the order sent. Returns how long to send nothing. */
  refused(request: number, latest: number, askedMs: number, now: number): number {
    const others = this.inFlight - 1;
    const newWave = request > this.waveEndsAt;
    const left = newWave ? Math.min(this.limit, others) : this.limit - 1;
    if (newWave) {
      this.waveEndsAt = latest;
      if (this.lastCut === null || this.lastCut === left) {
        this.wall = left;
        this.probeAt =
          now + Math.max(this.probeWaitMs, Math.min(askedMs * WAITS_BETWEEN_PROBES, LONGEST_PROBE_WAIT_MS));
        this.probeWaitMs = Math.min(this.probeWaitMs * 2, LONGEST_PROBE_WAIT_MS);
      }
    } else if (this.wall === this.lastCut) this.wall = left;
    this.lastCut = left;
    this.limit = Math.max(1, left);
    this.step = 1;
    if (others > 0) return askedMs;

    // Refused with nothing else in flight: the limit is on time, so wait, and then grow freely.
    this.probeAt = 0;
    const waitMs = Math.max(askedMs, this.backoffMs);
    this.backoffMs = Math.min(this.backoffMs * 2, LONGEST_BACKOFF_MS);
    return waitMs;
  }
}
