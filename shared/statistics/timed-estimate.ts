import tQuantile from '@stdlib/stats-base-dists-t-quantile';
import { meanOf, sumOf } from '../collections';
import type { Estimate } from './intervals';
import type { Step } from './timed-order';
import {
  Calibration,
  type DrawnClaim,
  type ModelSample,
  modelSamples,
  type ScoredAnswer,
  stakeOf,
} from './timed-sample';

interface Uncertainty {
  variance: number;
  /** The degrees of freedom of that variance. */
  freedom: number;
}

/** A model's mean score, as the sample gives it. */
export interface SampledScore extends Uncertainty {
  value: number;
  /** The least and the most that the score could be, however the other claims were decided. */
  least: number;
  most: number;
}

/** How many times more the answers' errors vary than they would if every decision were independent. */
interface Dispersion {
  ratio: number;
  freedom: number;
}

type Part = 'value' | 'lift' | 'least' | 'most';

/** The most degrees of freedom that a model takes from the others' answers. */
const MOST_BORROWED = 20;
/** Two more answers than were seen, on which the errors went together. */
const GUARD: Dispersion = { ratio: 2.5, freedom: 2 };
/** What a forecast assumes of the dispersion until it has been measured. */
const EXPECTED_RATIO = 1.5;
/** A tenth of the usual 5%, so that a lead can be looked for after every answer. */
const LEAD_RISK = 0.005;

function ownDispersion({ drawn }: ModelSample, calibration: Calibration): Dispersion {
  const totals = drawn
    .map((answer) => ({
      error: sumOf(answer.drawn, (own) => calibration.surprise(own, answer) / own.chance),
      stake: sumOf(answer.drawn, (own) => stakeOf(own.claim) / own.chance),
      variance: sumOf(answer.drawn, (own) => calibration.variance(own.claim) / own.chance ** 2),
    }))
    .filter(({ variance }) => variance > 0);
  const freedom = totals.length - 1;
  if (freedom < 1) return { ratio: 1, freedom: 0 };
  const lean =
    sumOf(totals, ({ error, stake, variance }) => (error * stake) / variance) /
    sumOf(totals, ({ stake, variance }) => stake ** 2 / variance);
  const squares = sumOf(totals, ({ error, stake, variance }) => (error - lean * stake) ** 2 / variance);
  return { ratio: squares / freedom, freedom };
}

function freedomWith(own: number, all: number): number {
  return Math.max(1, own + Math.min(MOST_BORROWED, all - own));
}

/**
 * A few answers often miss the rare one on which the judges went far wrong. So a model's dispersion is never taken to
 * be less than that of all models together, or than that of independent decisions.
 */
function dispersions(models: Map<number, ModelSample>, calibration: Calibration): Map<number, Dispersion> {
  const own = [...models].map(([modelId, model]) => ({ modelId, ...ownDispersion(model, calibration) }));
  const all = sumOf(own, ({ freedom }) => freedom);
  const pooled = all && sumOf(own, ({ ratio, freedom }) => ratio * freedom) / all;
  return new Map(
    own.map(({ modelId, ...measured }) => {
      const freedom = freedomWith(measured.freedom, all);
      const squares = Math.max(pooled, measured.ratio) * freedom + GUARD.ratio * GUARD.freedom;
      return [modelId, { ratio: Math.max(1, squares / (freedom + GUARD.freedom)), freedom }];
    }),
  );
}

/** The variance of a model's score if every decision were independent of the others. */
function independentVariance(model: ModelSample, calibration: Calibration): number {
  const drawn = sumOf(model.drawn, (answer) =>
    sumOf(answer.drawn, (own) => model.standsFor(answer, own) ** 2 * calibration.variance(own.claim)),
  );
  return (drawn + sumOf(model.undrawn, (claim) => calibration.variance(claim))) / model.answers.length ** 2;
}

/** What holding a score at 0 adds on average. A logistic curve stands in for the normal one, and agrees with it at 0. */
function liftToZero(mean: number, variance: number): number {
  const width = Math.sqrt(variance / (2 * Math.PI)) / Math.LN2;
  return Math.max(0, -mean) + (width && width * Math.log1p(Math.exp(-Math.abs(mean) / width)));
}

function scoreOf(model: ModelSample, calibration: Calibration, dispersion: Dispersion, floored: boolean): SampledScore {
  /** An answer's score, from the decisions on `decided` and the calibrated votes on its other claims. */
  function expected(answer: ScoredAnswer, decided: readonly DrawnClaim[], drawn = decided): Record<Part, number> {
    const certain = answer.known + sumOf(decided, ({ claim }) => claim.weight * (claim.decision ?? 0));
    let [mean, least, most, variance] = [certain, certain, certain, 0];
    for (const claim of answer.claims) {
      if (decided.some((own) => own.claim === claim)) continue;
      mean += claim.weight * calibration.chanceOfMet(claim, drawn);
      variance += calibration.variance(claim);
      if (claim.weight < 0) least += claim.weight;
      else most += claim.weight;
    }
    if (!floored || least >= 0) return { value: mean, lift: 0, least, most };
    const lift = liftToZero(mean, dispersion.ratio * variance);
    return { value: mean + lift, lift, least: 0, most: Math.max(0, most) };
  }
  const drawnFrom = new Map(model.drawn.map(({ answer, drawn }) => [answer, drawn]));
  const answers = model.answers.map((answer) => expected(answer, drawnFrom.get(answer) ?? []));
  const correction = sumOf(model.drawn, (each) => {
    const { answer, drawn, chance } = each;
    const lift = expected(answer, drawn).lift - expected(answer, [], drawn).lift;
    const linear = sumOf(drawn, (own) => model.standsFor(each, own) * calibration.surprise(own, each));
    return linear + model.scale * (1 / chance - 1) * lift;
  });
  const mean = (part: Part): number => sumOf(answers, (answer) => answer[part]) / answers.length;
  const [least, most] = [mean('least'), mean('most')];
  return {
    value: Math.min(most, Math.max(least, mean('value') + correction / answers.length)),
    variance: dispersion.ratio * independentVariance(model, calibration),
    freedom: dispersion.freedom,
    least,
    most,
  };
}

/**
 * Each model's score from a wholly decided beginning of the order. A model with too few answers in it has none.
 * `floored` says whether an answer's score is held at 0.
 */
export function sampledScores(
  answers: readonly ScoredAnswer[],
  beginning: readonly Step[],
  floored: boolean,
): Map<number, SampledScore> {
  const models = modelSamples(answers, beginning);
  const calibration = new Calibration(models.values());
  const scores = new Map<number, SampledScore>();
  for (const [modelId, dispersion] of dispersions(models, calibration)) {
    const model = models.get(modelId);
    if (model?.isEnough) scores.set(modelId, scoreOf(model, calibration, dispersion, floored));
  }
  return scores;
}

function marginOf({ variance, freedom }: Uncertainty, risk = 0.05): number {
  return tQuantile(1 - risk / 2, freedom) * Math.sqrt(variance);
}

/** The 95% interval, which is never wider than what is possible. */
export function sampledInterval(score: SampledScore): Estimate {
  const { value, least, most } = score;
  const margin = marginOf(score);
  return { estimate: value, low: Math.max(least, value - margin), high: Math.min(most, value + margin) };
}

/** `first` minus `second`. Each model's answers are drawn on their own, so the variances add. */
export function sampledDifference(first: SampledScore, second: SampledScore): SampledScore {
  const uncertain = [first, second].filter(({ variance }) => variance > 0);
  return {
    value: first.value - second.value,
    variance: first.variance + second.variance,
    freedom: uncertain.length > 0 ? Math.min(...uncertain.map(({ freedom }) => freedom)) : 1,
    least: first.least - second.most,
    most: first.most - second.least,
  };
}

/** Whether `first` is ahead by enough to say so, however often the reviewer has looked. */
export function leads(first: SampledScore, second: SampledScore): boolean {
  const difference = sampledDifference(first, second);
  return Math.max(difference.least, difference.value - marginOf(difference, LEAD_RISK)) > 1e-9;
}

/**
 * Gives the mean half-width to expect of the intervals at a longer beginning, from what `decided` has shown of the
 * judges. It gives null where a model would have no interval.
 */
export function marginForecaster(
  answers: readonly ScoredAnswer[],
  decided: readonly Step[],
): (beginning: readonly Step[]) => number | null {
  const soFar = modelSamples(answers, decided);
  const calibration = new Calibration(soFar.values());
  const measured = [...soFar.values()].every((model) => model.isEnough) ? dispersions(soFar, calibration) : null;
  return (beginning) => {
    const models = [...modelSamples(answers, beginning)];
    if (!models.every(([, model]) => model.isEnough)) return null;
    const ownFreedom = ({ drawn }: ModelSample): number => Math.max(0, drawn.length - 1);
    const all = sumOf(models, ([, model]) => ownFreedom(model));
    return meanOf(
      models.map(([modelId, model]) =>
        marginOf({
          variance: (measured?.get(modelId)?.ratio ?? EXPECTED_RATIO) * independentVariance(model, calibration),
          freedom: freedomWith(ownFreedom(model), all),
        }),
      ),
    );
  };
}
