import { entry, groupBy, sumOf } from '../collections';
import { type Step, sampleIn } from './timed-order';

/** A claim that nobody had decided at the draw. */
export interface OpenClaim {
  claimId: number;
  /** What it adds to its answer's score when it is Met. */
  weight: number;
  /** The share of its votes that say Met, or a half with no votes. */
  votes: number;
  /** The reviewer's Met (1) or Not met (0). It is read only where the claim is in the sample. */
  decision: number | null;
}

export interface ScoredAnswer {
  answerId: number;
  modelId: number;
  /** The part of its score that is not in doubt: earlier decisions and deductions. */
  known: number;
  claims: OpenClaim[];
}

export interface DrawnClaim {
  claim: OpenClaim;
  /** Within its answer. */
  chance: number;
}

export interface DrawnAnswer {
  answer: ScoredAnswer;
  chance: number;
  drawn: DrawnClaim[];
}

/** A model has an interval from so many of its answers. */
export const FEWEST_ANSWERS = 3;
/** The votes count for so many audited claims. */
const PRIOR_CLAIMS = 5;

export const stakeOf = ({ weight }: OpenClaim): number => Math.abs(weight);

/** One model's answers, those of them that were drawn, and how many undrawn claims each drawn one stands for. */
export class ModelSample {
  readonly drawn: DrawnAnswer[] = [];
  readonly undrawn: OpenClaim[] = [];
  /** Makes the drawn claims stand for exactly the points that were not drawn, which steadies a small sample. */
  readonly scale: number;

  constructor(
    readonly answers: readonly ScoredAnswer[],
    sample: ReturnType<typeof sampleIn>,
  ) {
    for (const answer of answers) {
      const found = sample.get(answer.answerId);
      const drawn: DrawnClaim[] = [];
      for (const claim of answer.claims) {
        const chance = found?.claims.get(claim.claimId);
        if (chance !== undefined) drawn.push({ claim, chance });
        else if (claim.weight !== 0) this.undrawn.push(claim);
      }
      if (found) this.drawn.push({ answer, chance: found.chance, drawn });
    }
    const represented = sumOf(this.drawn, (answer) =>
      sumOf(answer.drawn, ({ claim, chance }) => (1 / (answer.chance * chance) - 1) * stakeOf(claim)),
    );
    this.scale = represented && sumOf(this.undrawn, stakeOf) / represented;
  }

  get isEnough(): boolean {
    const open = this.answers.filter(({ claims }) => claims.length > 0).length;
    return this.undrawn.length === 0 || (this.scale > 0 && this.drawn.length >= Math.min(FEWEST_ANSWERS, open));
  }

  standsFor(answer: DrawnAnswer, { chance }: DrawnClaim): number {
    return this.scale * (1 / (answer.chance * chance) - 1);
  }
}

/** By the models' ids. */
export function modelSamples(answers: readonly ScoredAnswer[], beginning: readonly Step[]): Map<number, ModelSample> {
  const sample = sampleIn(beginning);
  const models = groupBy(answers, ({ modelId }) => modelId);
  return new Map([...models].map(([modelId, own]) => [modelId, new ModelSample(own, sample)]));
}

const groupOf = ({ weight, votes }: OpenClaim): number => (weight < 0 ? 2000 : 0) + Math.round(1000 * votes);

/** How often the reviewer finds a claim Met, among all models' audited claims with the same sign and the same votes. */
export class Calibration {
  private readonly groups = new Map<number, { claims: number; met: number }>();

  constructor(models: Iterable<ModelSample>) {
    for (const { claim } of [...models].flatMap((model) => model.drawn.flatMap(({ drawn }) => drawn))) {
      const group = entry(this.groups, groupOf(claim), () => ({ claims: 0, met: 0 }));
      group.claims++;
      group.met += claim.decision ?? 0;
    }
  }

  /** `without` are the drawn claims of the claim's own answer, which must not vouch for themselves. */
  chanceOfMet(claim: OpenClaim, without: readonly DrawnClaim[]): number {
    const key = groupOf(claim);
    let { claims, met } = this.groups.get(key) ?? { claims: 0, met: 0 };
    for (const own of without) {
      if (groupOf(own.claim) !== key) continue;
      claims--;
      met -= own.claim.decision ?? 0;
    }
    return (met + PRIOR_CLAIMS * claim.votes) / (claims + PRIOR_CLAIMS);
  }

  /** Of what the claim adds to the score. It allows for half a decision more of each kind, so it is never 0. */
  variance(claim: OpenClaim): number {
    const group = this.groups.get(groupOf(claim));
    const met = ((group?.met ?? 0) + PRIOR_CLAIMS * claim.votes + 0.5) / ((group?.claims ?? 0) + PRIOR_CLAIMS + 1);
    return claim.weight ** 2 * met * (1 - met);
  }

  /** What the reviewer's decision added to the score, beyond what the votes led one to expect. */
  surprise({ claim }: DrawnClaim, { drawn }: DrawnAnswer): number {
    return claim.weight * ((claim.decision ?? 0) - this.chanceOfMet(claim, drawn));
  }
}
