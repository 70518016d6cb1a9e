import { sumOf } from '../../../collections';
import type { Pace } from '../../../reading-time';
import { marginForecaster } from '../../../statistics/timed-estimate';
import type { Step } from '../../../statistics/timed-order';
import { type Stretch, stretchOf } from '../../../statistics/timed-stretch';
import type { AuditItem, TimedOrder } from './draw';
import { type TimeForecast, USEFUL_MARGIN } from './time-forecast';
import type { TimedAnswer, TimedClaim } from './timed-draw';

const OFFERED_MINUTES = [15, 30, 60, 120, 240, 480];
/** Checking everything is offered up to this long. */
const LONGEST_MINUTES = 600;
/** A sample that takes more than this share of the time for everything saves too little. */
const WORTH_SAMPLING = 0.75;

/** The work that waits in a timed audit's order, and what doing it would give. */
export class TimedPlan {
  private readonly byId: Map<number, TimedAnswer>;

  constructor(
    private readonly answers: readonly TimedAnswer[],
    private readonly timed: TimedOrder,
  ) {
    this.byId = new Map(answers.map((answer) => [answer.answerId, answer]));
  }

  /** The work from a place in the order that fits into so many minutes. */
  stretch(from: number, minutes: number, pace: Pace): Stretch {
    return stretchOf(this.timed.order, { from, seconds: minutes * 60, pace, waiting: (step) => this.waiting(step) });
  }

  /** The work that waits in the audit's queue, without the places that are with a colleague. */
  left(pace: Pace, handed: readonly number[]): Stretch {
    const own = this.timed.order.slice(0, this.timed.queued).filter((_, place) => !handed.includes(place));
    const seconds = Number.POSITIVE_INFINITY;
    return stretchOf(own, { from: 0, seconds, pace, waiting: (step) => this.waiting(step) });
  }

  /** How many answers have claims at these places that nobody has decided. */
  waitingAmong(places: readonly number[]): number {
    const waiting = places.flatMap((place) => this.timed.order[place] ?? []).filter((step) => this.waiting(step) > 0);
    return new Set(waiting.map(({ answerId }) => answerId)).size;
  }

  /** The claims that join the queue when it grows to `to`, each with its place in the order. */
  additions(to: number): (Omit<AuditItem, 'drawn'> & { place: number })[] {
    const { order, queued } = this.timed;
    return order.slice(queued, to).flatMap(({ answerId, claims }, index) =>
      claims.map(([claimId, chance]) => {
        const verdict = this.claim(answerId, claimId)?.verdict ?? null;
        return { answerId, claimId, chance, verdict, place: queued + index };
      }),
    );
  }

  /** For the times that are worth offering beyond the present queue, shortest first. `decided` is what counts so far. */
  forecasts(decided: readonly Step[], pace: Pace): TimeForecast[] {
    const { order, queued } = this.timed;
    const rest = this.stretch(queued, Number.POSITIVE_INFINITY, pace);
    if (rest.to === queued) return [];
    const marginAt = marginForecaster(this.answers, decided);
    const whole = sumOf(order, ({ claims }) => claims.length) >= sumOf(this.answers, ({ claims }) => claims.length);
    const forecast = (minutes: number): TimeForecast => {
      const { to, answers, claims } = this.stretch(queued, minutes, pace);
      const everything = whole && to === order.length;
      return { minutes, answers, claims, margin: marginAt(order.slice(0, to)), everything };
    };
    const restMinutes = Math.max(1, Math.ceil(rest.seconds / 60));
    const last = restMinutes <= LONGEST_MINUTES ? [forecast(restMinutes)] : [];
    const samples = OFFERED_MINUTES.filter((minutes) => minutes < WORTH_SAMPLING * restMinutes).map(forecast);
    const useful = [...samples.filter(({ margin }) => margin !== null && margin <= USEFUL_MARGIN), ...last];
    return useful.length > 0 ? useful : samples;
  }

  private claim(answerId: number, claimId: number): TimedClaim | undefined {
    return this.byId.get(answerId)?.claims.find((claim) => claim.claimId === claimId);
  }

  private waiting({ answerId, claims }: Step): number {
    return claims.filter(([claimId]) => this.claim(answerId, claimId)?.waits).length;
  }
}
