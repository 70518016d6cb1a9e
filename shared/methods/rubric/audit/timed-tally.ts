import type { Assessed, Item } from '../../../assessment';
import { entry, sumOf } from '../../../collections';
import {
  leads,
  type SampledScore,
  sampledDifference,
  sampledInterval,
  sampledScores,
} from '../../../statistics/timed-estimate';
import { type Step, sampleIn } from '../../../statistics/timed-order';
import type { RubricAssessment, RubricSettings } from '../model';
import type { AuditFigures, AuditStatus, CorrectedDifference, CorrectedScore, Withheld } from './audit-tally';
import { type Blinding, blindingOf, isSettledBlind } from './blinding';
import {
  type Audit,
  type AuditItem,
  addToFingerprint,
  auditable,
  isOutdated,
  type SampledClaim,
  type TimedOrder,
} from './draw';
import { type JudgeQuality, PanelQuality } from './judge-quality';
import { type TimedAnswer, timedAnswer } from './timed-draw';

/** A claim that the audit has asked for, or that was decided before the draw. */
interface Seen {
  item: Item;
  blinding: Blinding;
}

const isDecided = (seen?: Seen): boolean => seen?.item.ruling.state === 'decided';

function shownInterval(score: SampledScore): CorrectedScore['interval'] {
  const { estimate, low, high } = sampledInterval(score);
  return { estimate: Math.max(0, estimate), low: Math.max(0, low), high: Math.max(0, high) };
}

/** Adds up a timed audit's figures, one answer at a time. Ask for them only once every answer is added. */
export class TimedTally implements AuditFigures {
  readonly reopened: AuditItem[] = [];
  /** Of the models that the audit was drawn from. */
  readonly answers: TimedAnswer[] = [];
  private readonly picked = new Map<number, Map<number, AuditItem>>();
  private readonly seen = new Map<number, Map<number, Seen>>();
  private readonly fingerprints = new Map<number, number>();
  private readonly earlier: Item[] = [];
  private estimated?: Map<number, SampledScore>;

  constructor(
    private readonly audit: Audit,
    private readonly timed: TimedOrder,
    private readonly settings: RubricSettings,
  ) {
    // A claim that has lost its earlier decision is listed twice, and stays an earlier one.
    for (const item of audit.items.toReversed())
      entry(this.picked, item.answerId, () => new Map()).set(item.claimId, item);
  }

  add(assessed: Assessed<RubricAssessment>): void {
    const { record, assessment } = assessed;
    const modelId = record.model.id;
    if (assessment.judgesScore === null || !this.wasDrawnFrom(modelId)) return;
    const picked = this.picked.get(record.answer.id);
    let fingerprint = this.fingerprints.get(modelId) ?? 0;
    for (const item of auditable(assessed).items) {
      fingerprint = addToFingerprint(fingerprint, record.case.key, item);
      const own = picked?.get(item.claim.id);
      if (own?.drawn) {
        const blinding = blindingOf(item, record.decisions);
        entry(this.seen, record.answer.id, () => new Map()).set(item.claim.id, { item, blinding });
      } else if (own) {
        this.earlier.push(item);
        if (item.ruling.state !== 'decided') this.reopened.push(own);
      }
    }
    this.fingerprints.set(modelId, fingerprint);
    this.answers.push(timedAnswer(assessed, this.settings, ({ claim }) => picked?.get(claim.id)?.drawn === false));
  }

  /** The longest wholly decided beginning of the order. Only it counts, so that a hard answer cannot be skipped. */
  beginning(): Step[] {
    const queued = this.queued();
    const gap = queued.findIndex((step) => !this.seenIn(step).every(isDecided));
    return gap < 0 ? queued : queued.slice(0, gap);
  }

  status(): AuditStatus {
    const { seed, at, populations } = this.audit;
    const [queued, beginning] = [this.queued(), this.beginning()];
    const drawn = queued.flatMap((step) => this.seenIn(step));
    const counted = beginning.flatMap((step) => this.seenIn(step));
    const answersIn = (steps: Step[]): number => new Set(steps.map(({ answerId }) => answerId)).size;
    const afterGap = queued.slice(beginning.length).filter((step) => this.seenIn(step).every(isDecided));
    const finished = beginning.length === queued.length && this.reopened.length === 0;
    return {
      state: isOutdated(populations, this.fingerprints) ? 'outdated' : finished ? 'complete' : 'open',
      seed,
      share: drawn.length / (sumOf(this.answers, ({ claims }) => claims.length) || 1),
      at,
      drawn: drawn.length,
      decided: drawn.filter(isDecided).length,
      conflicts: [...drawn.map((seen) => seen?.item), ...this.earlier].filter(
        (item) => item?.ruling.state === 'conflict',
      ).length,
      sighted: counted.filter((seen) => seen?.blinding !== 'blind').length,
      settledInSight: counted.filter((seen) => seen?.blinding === 'settledInSight').length,
      settledBlind: counted.filter((seen) => seen?.blinding === 'blind' && isSettledBlind(seen.item)).length,
      earlier: this.earlier.length,
      reopened: this.reopened.length,
      timed: {
        answers: answersIn(queued),
        countedAnswers: answersIn(beginning),
        countedClaims: counted.length,
        afterGap: answersIn(afterGap),
        scored: this.scores().size,
        margin: this.margin(),
        lead: this.lead(),
      },
    };
  }

  corrected(modelId: number): CorrectedScore | Withheld {
    const score = this.scores().get(modelId);
    if (score) return { value: score.value, interval: shownInterval(score) };
    const { state } = this.status();
    if (state !== 'outdated' && !this.fingerprints.has(modelId)) return 'not-drawn';
    return state === 'complete' ? 'too-few' : state;
  }

  difference(firstId: number, secondId: number): CorrectedDifference | null {
    const [first, second] = [firstId, secondId].map((id) => this.scores().get(id));
    if (!first || !second) return null;
    const lead = leads(first, second) ? 'first' : leads(second, first) ? 'second' : null;
    return { interval: sampledInterval(sampledDifference(first, second)), lead };
  }

  sampled(modelId: number): number | null {
    const own = this.beginning().filter((step) => step.modelId === modelId);
    return this.scores().get(modelId)?.variance ? sumOf(own, ({ claims }) => claims.length) : null;
  }

  judgeQuality(): JudgeQuality[] {
    if (this.scores().size < Math.max(1, this.fingerprints.size)) return [];
    const quality = new PanelQuality();
    for (const item of this.earlier) quality.add(item, 1);
    for (const [answerId, { chance, claims }] of sampleIn(this.beginning())) {
      for (const [claimId, within] of claims) {
        const seen = this.seen.get(answerId)?.get(claimId);
        if (seen) quality.add(seen.item, chance * within, answerId);
      }
    }
    return quality.finish(this.settings.judgeThreshold);
  }

  sampledClaims(): SampledClaim[] {
    return [...sampleIn(this.beginning())].flatMap(([answerId, { chance, claims }]) =>
      [...claims].map(([claimId, within]) => ({ answerId, claimId, chance: chance * within })),
    );
  }

  private margin(): number | null {
    const intervals = [...this.scores().values()].map(shownInterval);
    if (intervals.length < Math.max(1, this.fingerprints.size)) return null;
    // An interval that is cut at what is possible is lopsided, and "±" must hold on its longer side.
    return Math.max(...intervals.flatMap(({ estimate, low, high }) => [estimate - low, high - estimate]));
  }

  private lead(): 'settled' | 'open' | null {
    const scores = [...this.scores().values()].sort((first, second) => second.value - first.value);
    const [best, ...others] = scores;
    if (!best || others.length === 0 || scores.length < this.fingerprints.size) return null;
    if (others.every((other) => leads(best, other))) return 'settled';
    return scores.every(({ variance }) => variance === 0) ? null : 'open';
  }

  private scores(): Map<number, SampledScore> {
    const withheld = this.reopened.length > 0 || isOutdated(this.audit.populations, this.fingerprints);
    this.estimated ??= sampledScores(withheld ? [] : this.answers, this.beginning(), this.settings.scoring === 'gaps');
    return this.estimated;
  }

  private wasDrawnFrom(modelId: number): boolean {
    return this.audit.populations.some((population) => population.modelId === modelId);
  }

  /** A model that has since been set aside holds nothing up. */
  private queued(): Step[] {
    return this.timed.order.slice(0, this.timed.queued).filter(({ modelId }) => this.fingerprints.has(modelId));
  }

  private seenIn({ answerId, claims }: Step): (Seen | undefined)[] {
    return claims.map(([claimId]) => this.seen.get(answerId)?.get(claimId));
  }
}
