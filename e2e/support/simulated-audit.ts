import { readFileSync } from 'node:fs';
import { groupBy, meanOf, sumOf } from '../../shared/collections';
import { rubricSettingsSchema } from '../../shared/methods/rubric/model';
import { DEFAULT_PACE, readingSeconds, workSeconds } from '../../shared/reading-time';
import { type Interval, Z_95 } from '../../shared/statistics/intervals';
import { seededRandom } from '../../shared/statistics/random';
import { correctionFrom, drawChances } from '../../shared/statistics/sampling';
import { leads, sampledInterval, sampledScores } from '../../shared/statistics/timed-estimate';
import { timedOrder } from '../../shared/statistics/timed-order';
import { stretchOf } from '../../shared/statistics/timed-stretch';
import { generatedCases } from '../bench/generated-cases';

export interface Label {
  weight: number;
  /** The share of the judges who voted Met. */
  votes: number;
  doubt: number;
  truth: number;
}

export interface LabelledAnswer {
  modelId: number;
  reading: number;
  claims: Label[];
}

export interface SimulatedCase {
  question: string;
  claims: { points: number }[];
  answers: Record<string, string>;
}

interface Place {
  model: number;
  /** From 0 to 1, the same for all of an answer's claims. */
  luck: number;
  /** The answer's reading time, in seconds. */
  reading: number;
}

export interface Judging {
  /** The chances that all the judges credit a claim wrongly, and blame it wrongly. */
  credit(place: Place): number;
  blame(place: Place): number;
  /** The chance that one judge slips alone. */
  slip: number;
  /** The chance that an answer truly earns a merit. */
  merit?(place: Place): number;
  defect?: number;
}

export const judgings: Record<string, Judging> = {
  lenient: { credit: () => 0.3, blame: () => 0.01, slip: 0.05 },
  strict: { credit: () => 0.01, blame: () => 0.2, slip: 0.05 },
  'nearly perfect': { credit: () => 0.015, blame: () => 0.005, slip: 0.01 },
  'errors cluster by answer': {
    credit: ({ luck }) => (luck < 0.25 ? 0.8 : 0.05),
    blame: ({ luck }) => (luck > 0.9 ? 0.3 : 0.02),
    slip: 0.05,
  },
  'favour one model': {
    credit: ({ model }) => (model === 0 ? 0.5 : 0.05),
    blame: ({ model }) => (model === 0 ? 0 : 0.06),
    slip: 0.05,
  },
  'favour long answers': { credit: ({ reading }) => Math.min(0.7, reading / 500), blame: () => 0.02, slip: 0.05 },
  'many answers at 0': {
    credit: () => 0.2,
    blame: () => 0.02,
    slip: 0.05,
    merit: ({ luck }) => 0.05 + 0.5 * luck,
    defect: 0.35,
  },
};

/** Cases with the shape of GAPS's public workbook, and no real text. */
export function simulatedCases(): SimulatedCase[] {
  const { points } = rubricSettingsSchema.parse({});
  return generatedCases().map((found) => ({
    ...found,
    claims: found.claims.map(({ level }) => ({ points: points[level] ?? 0 })),
  }));
}

/** Invented truths and votes of three judges. They say nothing about the answers. */
export function inventLabels(cases: readonly SimulatedCase[], judging: Judging, seed: string): LabelledAnswer[] {
  const random = seededRandom(seed);
  return cases.flatMap(({ question, claims, answers }) => {
    const most = claims.reduce((sum, { points }) => sum + Math.max(0, points), 0);
    return Object.values(answers).map((answer, model) => {
      const place = { model, luck: random(), reading: readingSeconds(question, answer) };
      const labels = claims.map(({ points }) => {
        const good = random() < (points < 0 ? 1 - (judging.defect ?? 0.1) : (judging.merit?.(place) ?? 0.55));
        const seemsGood = good !== random() < (good ? judging.blame(place) : judging.credit(place));
        const met = [1, 2, 3].filter(() => (seemsGood === points >= 0) !== random() < judging.slip).length;
        const doubt = met % 3 === 0 ? 0.1 / 3 : 1 / 3;
        return { weight: points / most, votes: met / 3, doubt, truth: Number(good === points >= 0) };
      });
      return { modelId: model, reading: place.reading, claims: labels };
    });
  });
}

/** The public DevAI labels: three systems' tasks, each requirement labelled by people and by one agent judge. */
export function devAiLabels(path: string): LabelledAnswer[] {
  const [, ...rows] = readFileSync(path, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const systems = [...new Set(rows.map(([, system]) => system))];
  return [...groupBy(rows, ([task, system]) => `${task} ${system}`).values()].map((own) => ({
    modelId: systems.indexOf(own[0]![1]),
    reading: 2.7 * 60,
    claims: own.map(([, , , human, judge]) => ({
      weight: 1 / own.length,
      votes: Number(judge),
      doubt: 0.1,
      truth: Number(human),
    })),
  }));
}

const scoreBy = (answers: readonly LabelledAnswer[], met: (label: Label) => number): number =>
  meanOf(
    answers.map(({ claims }) =>
      Math.max(
        0,
        sumOf(claims, (label) => label.weight * met(label)),
      ),
    ),
  ) ?? 0;
const byModel = (answers: readonly LabelledAnswer[]) => groupBy(answers, ({ modelId }) => modelId);

/** One model's interval in one simulated audit. A model that got none has no outcome. */
export interface Outcome {
  modelId: number;
  halfWidth: number;
  covered: boolean;
  hours: number;
}

function outcomeOf(modelId: number, { low, high }: Interval, truth: number, hours: number): Outcome {
  return { modelId, halfWidth: (high - low) / 2, covered: low - 1e-9 <= truth && truth <= high + 1e-9, hours };
}

export function populationOf(labelled: readonly LabelledAnswer[]) {
  return labelled.map((answer, answerId) => ({
    ...{ ...answer, answerId, known: 0 },
    claims: answer.claims.map(({ weight, votes, doubt, truth }, claimId) => ({
      claimId,
      weight,
      votes,
      doubt,
      decision: truth,
    })),
  }));
}

/** Draws a timed audit with each seed, and stops it after each of these times. */
export function timedAudits(labelled: readonly LabelledAnswer[], hours: readonly number[], seeds: string[]): Outcome[] {
  const answers = populationOf(labelled);
  const truths = new Map([...byModel(labelled)].map(([id, own]) => [id, scoreBy(own, ({ truth }) => truth)]));
  return seeds.flatMap((seed) => {
    const order = timedOrder(answers, seededRandom(seed));
    return hours.flatMap((time) => {
      const { to } = stretchOf(order, { from: 0, seconds: time * 3600, pace: DEFAULT_PACE });
      return [...sampledScores(answers, order.slice(0, to), true)].map(([modelId, score]) =>
        outcomeOf(modelId, sampledInterval(score), truths.get(modelId)!, time),
      );
    });
  });
}

/** Draws a tenth of the claims with each seed. */
export function shareAudits(labelled: readonly LabelledAnswer[], seeds: string[]): Outcome[] {
  const verdict = ({ votes }: Label): number => Math.round(votes);
  const models = byModel(labelled);
  return [...models].flatMap(([modelId, own]) => {
    const claims = own.flatMap((answer) => answer.claims.map((label) => ({ ...label, answer })));
    const chances = drawChances(claims, 0.1);
    const [raw, truth] = [scoreBy(own, verdict), scoreBy(own, (label) => label.truth)];
    return seeds.map((seed) => {
      const random = seededRandom(`${seed}:${modelId}`);
      const drawn = claims.flatMap((claim, at) =>
        random() < chances[at]! ? [{ ...claim, chance: chances[at]! }] : [],
      );
      const { shift, variance } = correctionFrom(
        drawn.map((claim) => ({ ...claim, error: claim.truth - verdict(claim) })),
      );
      const [value, margin] = [raw + shift / own.length, (Z_95 * Math.sqrt(variance)) / own.length];
      const seconds = sumOf(
        groupBy(drawn, ({ answer }) => answer),
        ([{ reading }, asked]) => workSeconds(reading, asked.length),
      );
      const interval = { low: Math.max(0, value - margin), high: Math.min(1, value + margin) };
      return outcomeOf(modelId, interval, truth, (seconds * models.size) / 3600);
    });
  });
}

/** Whether a reviewer who looks after every answer is ever told that one of two models with the same answers leads. */
export function claimsFalseLead(oneModel: readonly LabelledAnswer[], hours: number, seed: string): boolean {
  const answers = populationOf([0, 1].flatMap((modelId) => oneModel.map((answer) => ({ ...answer, modelId }))));
  const order = timedOrder(answers, seededRandom(seed));
  const { to } = stretchOf(order, { from: 0, seconds: hours * 3600, pace: DEFAULT_PACE });
  return order.slice(0, to).some((_, last) => {
    const [first, second] = sampledScores(answers, order.slice(0, last + 1), true).values();
    return first !== undefined && second !== undefined && (leads(first, second) || leads(second, first));
  });
}

export function summaryOf(outcomes: readonly Outcome[]) {
  const coverage = (some: readonly Outcome[]): number => some.filter(({ covered }) => covered).length / some.length;
  return {
    hours: sumOf(outcomes, ({ hours }) => hours) / outcomes.length,
    halfWidth: sumOf(outcomes, ({ halfWidth }) => halfWidth) / outcomes.length,
    coverage: coverage(outcomes),
    leastCoverage: Math.min(...[...groupBy(outcomes, ({ modelId }) => modelId).values()].map(coverage)),
  };
}

export const seedsFor = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${name}:${at}`);
