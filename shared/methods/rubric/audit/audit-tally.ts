import type { Assessed, Item } from '../../../assessment';
import { entry } from '../../../collections';
import type { Decision } from '../../../model';
import { type Estimate, Z_95 } from '../../../statistics/intervals';
import { correctionFrom, type Observation } from '../../../statistics/sampling';
import { MET, type RubricAssessment, type RubricSettings } from '../model';
import { blindingOf, isSettledBlind } from './blinding';
import { type Audit, type AuditItem, addToFingerprint, auditable, isOutdated, type SampledClaim } from './draw';
import { type JudgeQuality, PanelQuality } from './judge-quality';

export interface AuditStatus {
  /** `outdated`: claims or verdicts have changed since the draw. */
  state: 'open' | 'complete' | 'outdated';
  seed: number;
  share: number;
  at: string;
  drawn: number;
  /** Of the drawn claims. */
  decided: number;
  /** Drawn claims on which reviewers differ, and which nobody has settled. */
  conflicts: number;
  /** Drawn claims whose outcome depends on a decision made with the votes in sight. */
  sighted: number;
  /** Those of them on which blind readers had differed. */
  settledInSight: number;
  /** Drawn claims on which blind readers differed, and that an adjudicator settled blind. */
  settledBlind: number;
  /** Claims that were decided before the draw. */
  earlier: number;
  /** Those of them that no longer have a decision. The audit waits for these too. */
  reopened: number;
  /** Only for a timed audit. There `sighted` is among the claims that count, and `share` is what has been drawn so far. */
  timed?: TimedStatus;
}

export interface TimedStatus {
  /** The answers that have been drawn so far. */
  answers: number;
  /** The longest wholly decided beginning, on which the scores rest. */
  countedAnswers: number;
  countedClaims: number;
  /** Decided answers that do not count yet, since an earlier one is unfinished. */
  afterGap: number;
  /** How many models have a corrected score. */
  scored: number;
  /** The furthest that any interval reaches from its score. Null until every model has one. */
  margin: number | null;
  /** Whether more work could still change which model leads. Null where the question does not arise. */
  lead: 'settled' | 'open' | null;
}

/** Why a model has no corrected score. */
export type Withheld = 'no-audit' | 'open' | 'outdated' | 'not-drawn' | 'too-few';

export interface CorrectedScore {
  /** Unclipped. */
  value: number;
  interval: Estimate;
}

export interface CorrectedDifference {
  interval: Estimate;
  /** Which model the audit shows to be ahead on these cases. */
  lead: 'first' | 'second' | null;
}

/** What an audit of either kind adds up to, once it has been given every answer. */
export interface AuditFigures {
  /** Claims that have lost the decision which they had at the draw. */
  readonly reopened: AuditItem[];
  add(assessed: Assessed<RubricAssessment>): void;
  status(): AuditStatus;
  corrected(modelId: number): CorrectedScore | Withheld;
  difference(firstId: number, secondId: number): CorrectedDifference | null;
  /** How many claims the sample holds for a model's uncertain part, or null when nothing is uncertain. */
  sampled(modelId: number): number | null;
  /** The panel, then each judge. Empty until the decisions are a random sample. */
  judgeQuality(): JudgeQuality[];
  /** The drawn claims whose decisions are a random sample. */
  sampledClaims(): SampledClaim[];
}

interface Corrected {
  /** Unclipped, for differences between models. */
  value: number;
  variance: number;
}

interface ModelSample {
  answers: number;
  fingerprint: number;
  /** Claims whose true value is estimated from the sample. */
  uncertain: number;
  /** The sum of the answers' scores, with the decisions that were not left to chance applied. */
  baseline: number;
  observations: Observation[];
}

const met = (value: string | null): number => Number(value === MET);
const clipped = (score: number): number => Math.min(1, Math.max(0, score));

function intervalOf({ value, variance }: Corrected, clip = clipped): Estimate {
  const margin = Z_95 * Math.sqrt(variance);
  return { estimate: clip(value), low: clip(value - margin), high: clip(value + margin) };
}

/** Adds up the figures of an audit of a share of the claims, one answer at a time. */
export class AuditTally implements AuditFigures {
  readonly reopened: AuditItem[] = [];
  private readonly sample = new Map<number, Map<number, AuditItem>>();
  private readonly models = new Map<number, ModelSample>();
  private readonly quality = new PanelQuality();
  private readonly counts = {
    drawn: 0,
    decided: 0,
    conflicts: 0,
    sighted: 0,
    settledInSight: 0,
    settledBlind: 0,
    earlier: 0,
  };

  constructor(
    private readonly audit: Audit,
    private readonly settings: RubricSettings,
  ) {
    for (const item of audit.items) entry(this.sample, item.answerId, () => new Map()).set(item.claimId, item);
  }

  add(assessed: Assessed<RubricAssessment>): void {
    const { record, assessment } = assessed;
    if (assessment.judgesScore === null) return;
    const { items, maxPoints } = auditable(assessed);
    const model = entry<number, ModelSample>(this.models, record.model.id, () => ({
      answers: 0,
      fingerprint: 0,
      uncertain: 0,
      baseline: 0,
      observations: [],
    }));
    let points = -deductionsOf(assessed, this.settings);
    for (const item of items) {
      model.fingerprint = addToFingerprint(model.fingerprint, record.case.key, item);
      const picked = this.sample.get(record.answer.id)?.get(item.claim.id);
      if (picked) this.observe(item, picked, record.decisions);
      const certain = picked?.chance === 1;
      points += item.points * met(certain ? item.outcome : item.verdict);
      if (certain) continue;
      model.uncertain++;
      if (!picked) continue;
      const error = met(item.outcome) - met(item.verdict);
      model.observations.push({ weight: maxPoints && item.points / maxPoints, chance: picked.chance, error });
    }
    model.answers++;
    model.baseline += maxPoints && (this.settings.scoring === 'gaps' ? Math.max(0, points) : points) / maxPoints;
  }

  status(): AuditStatus {
    const { seed, share, at, populations } = this.audit;
    const fingerprints = new Map([...this.models].map(([modelId, { fingerprint }]) => [modelId, fingerprint]));
    const reopened = this.reopened.length;
    const waiting = this.counts.decided < this.counts.drawn || reopened > 0;
    const progress = waiting ? 'open' : 'complete';
    const state = isOutdated(populations, fingerprints) ? 'outdated' : progress;
    return { state, seed, share, at, reopened, ...this.counts };
  }

  corrected(modelId: number): CorrectedScore | Withheld {
    const score = this.estimate(modelId);
    return typeof score === 'string' ? score : { value: score.value, interval: intervalOf(score) };
  }

  /** Each model's claims are drawn independently, so the variances add. */
  difference(firstId: number, secondId: number): CorrectedDifference | null {
    const [first, second] = [this.estimate(firstId), this.estimate(secondId)];
    if (typeof first === 'string' || typeof second === 'string') return null;
    const difference = { value: first.value - second.value, variance: first.variance + second.variance };
    const interval = intervalOf(difference, (value) => Math.min(1, Math.max(-1, value)));
    return { interval, lead: interval.low > 0 ? 'first' : interval.high < 0 ? 'second' : null };
  }

  private estimate(modelId: number): Corrected | Withheld {
    const { state } = this.status();
    if (state !== 'complete') return state;
    const model = this.models.get(modelId);
    if (!model || !this.audit.populations.some((population) => population.modelId === modelId)) return 'not-drawn';
    if (model.uncertain > 0 && !model.observations.some(({ weight }) => weight !== 0)) return 'too-few';
    const { shift, variance } = correctionFrom(model.observations);
    return { value: (model.baseline + shift) / model.answers, variance: variance / model.answers ** 2 };
  }

  sampled(modelId: number): number | null {
    const model = this.models.get(modelId);
    return model && model.uncertain > 0 ? model.observations.length : null;
  }

  judgeQuality(): JudgeQuality[] {
    return this.status().state === 'complete' ? this.quality.finish(this.settings.judgeThreshold) : [];
  }

  sampledClaims(): SampledClaim[] {
    return this.counts.decided < this.counts.drawn ? [] : this.audit.items.filter(({ drawn }) => drawn);
  }

  private observe(item: Item, picked: AuditItem, decisions: readonly Decision[]): void {
    const { drawn, chance } = picked;
    const { state } = item.ruling;
    this.counts[drawn ? 'drawn' : 'earlier']++;
    if (state !== 'decided') {
      if (!drawn) this.reopened.push(picked);
      else if (state === 'conflict') this.counts.conflicts++;
      return;
    }
    if (drawn) this.counts.decided++;
    const blinding = drawn && blindingOf(item, decisions);
    if (blinding && blinding !== 'blind') this.counts.sighted++;
    if (blinding === 'settledInSight') this.counts.settledInSight++;
    if (blinding === 'blind' && isSettledBlind(item)) this.counts.settledBlind++;
    this.quality.add(item, chance);
  }
}

/** What an answer loses for irrelevant content, with the reviewer's grades. */
export function deductionsOf({ assessment }: Assessed<RubricAssessment>, settings: RubricSettings): number {
  return settings.countIrrelevant ? (assessment.gaps?.irrelevant_total_penalty ?? 0) : 0;
}
