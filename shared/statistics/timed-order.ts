import { groupBy, sum } from '../collections';
import { DEFAULT_PACE, workSeconds } from '../reading-time';
import { type Random, shuffled } from './random';
import type { Unit } from './sampling';

/** An answer with claims that nobody has decided. */
export interface OpenAnswer {
  answerId: number;
  modelId: number;
  /** Its `readingSeconds`. */
  reading: number;
  claims: (Unit & { claimId: number })[];
}

/** One answer in an audit's order, with the claims to decide on it. */
export interface Step {
  answerId: number;
  modelId: number;
  reading: number;
  /** Its chance of being among a model's first answers is this times the `nextRank` of the last of them, up to 1. */
  size: number;
  /** The rank of the model's next answer. Null after its last. */
  nextRank: number | null;
  /** Each claim's id, and the chance that it had of being drawn from this answer. */
  claims: [number, number][];
}

/** A guess at how far the judges' errors on one answer go together. A bad guess widens the interval, and adds no bias. */
const CORRELATION = 0.06;
const LEAST_CHANCE = 0.15;
/** So that an answer whose claims have no points today can still be drawn. */
const LEAST_SIZE = 1e-3;
/** More than a hundred hours' work. */
const LONGEST_ORDER = 1500;

/** How far a claim's decision is expected to move the score. Unanimous judges err too, so it is never small. */
function spreadOf({ weight, doubt }: Unit): number {
  return Math.abs(weight) * Math.sqrt(Math.max(0.1, doubt * (1 - doubt)));
}

/** The chances with the least variance for the time spent: the longer the reading, the more claims it should serve. */
function claimChances(spreads: readonly number[], reading: number): number[] {
  const total = sum(spreads);
  const wanted = Math.sqrt(Math.max(1, reading / DEFAULT_PACE.secondsPerClaim) / CORRELATION);
  const hundredths = (spread: number): number => Math.ceil((100 * wanted * spread) / total) / 100;
  return spreads.map((spread) => (total === 0 ? 1 : Math.min(1, Math.max(LEAST_CHANCE, hundredths(spread)))));
}

/** Systematic sampling in a random order: each claim has its chance, and their number hardly varies. */
function drawClaims({ claims }: OpenAnswer, chances: readonly number[], random: Random): Step['claims'] {
  const drawn = new Set<number>();
  let reach = random();
  for (const index of shuffled([...chances.keys()], random)) {
    reach += chances[index] ?? 1;
    if (reach < 1) continue;
    reach -= 1;
    drawn.add(index);
  }
  return claims.flatMap(({ claimId }, index) => (drawn.has(index) ? [[claimId, chances[index] ?? 1]] : []));
}

interface Ranked {
  answer: OpenAnswer;
  chances: number[];
  size: number;
  rank: number;
}

function ranked(answer: OpenAnswer, whole: boolean, random: Random): Ranked {
  const spreads = answer.claims.map(spreadOf);
  const chances = whole ? spreads.map(() => 1) : claimChances(spreads, answer.reading);
  const apart = sum(spreads.map((spread, index) => spread ** 2 / (chances[index] ?? 1)));
  const variance = apart + CORRELATION * sum(spreads) ** 2;
  const size = Math.max(LEAST_SIZE, Math.sqrt(variance / workSeconds(answer.reading, sum(chances))));
  return { answer, chances, size, rank: (1 - random()) / size };
}

/**
 * An order of which every beginning is a random sample of each model's answers, by priority sampling. The models take
 * turns, shuffled within each turn so that an answer's place does not give its model away. With `whole`, every claim of
 * an answer is asked. Otherwise the claims that were not drawn come after the last answer, so that the end is exact.
 */
export function timedOrder(answers: readonly OpenAnswer[], random: Random, whole = false): Step[] {
  const models = [...groupBy(answers, ({ modelId }) => modelId).values()].map((own) =>
    own.map((answer) => ranked(answer, whole, random)).sort((first, second) => first.rank - second.rank),
  );
  const steps: Step[] = [];
  const rest: Step[] = [];
  for (let turn = 0; steps.length < Math.min(LONGEST_ORDER, answers.length); turn++) {
    for (const own of shuffled(models, random)) {
      const next = own[turn];
      if (!next) continue;
      const { answerId, modelId, reading } = next.answer;
      const claims = drawClaims(next.answer, next.chances, random);
      const step = { answerId, modelId, reading, size: next.size, nextRank: own[turn + 1]?.rank ?? null, claims };
      steps.push(step);
      const left = next.answer.claims.filter(({ claimId }) => !claims.some(([drawn]) => drawn === claimId));
      if (left.length > 0) rest.push({ ...step, nextRank: null, claims: left.map(({ claimId }) => [claimId, 1]) });
    }
  }
  return steps.length === answers.length ? [...steps, ...rest] : steps;
}

/** What a beginning of the order holds of one answer. */
export interface SampledAnswer {
  /** The chance that the answer had of being in it. */
  chance: number;
  /** By id, each claim's chance once the answer was drawn. */
  claims: Map<number, number>;
}

/** By the answers' ids. */
export function sampleIn(beginning: readonly Step[]): Map<number, SampledAnswer> {
  const nextRanks = new Map(beginning.map(({ modelId, nextRank }) => [modelId, nextRank]));
  const sample = new Map<number, SampledAnswer>();
  for (const { answerId, modelId, size, claims } of beginning) {
    const chance = Math.min(1, size * (nextRanks.get(modelId) ?? Number.POSITIVE_INFINITY));
    // An answer that comes a second time has had all of its claims asked.
    const before = [...(sample.get(answerId)?.claims.keys() ?? [])].map((claimId) => [claimId, 1] as const);
    sample.set(answerId, { chance, claims: new Map([...before, ...claims]) });
  }
  return sample;
}
