import type { Assessed, Item } from '../../../assessment';
import { entry, sumOf } from '../../../collections';
import { lessonsOf } from '../../../lessons';
import { hashText, seededRandom } from '../../../statistics/random';
import { drawChances, expectedMargin, type Unit } from '../../../statistics/sampling';
import type { Step } from '../../../statistics/timed-order';
import { claimKinds } from '../model';

export interface AuditItem {
  answerId: number;
  claimId: number;
  chance: number;
  /** As it stood at the draw. */
  verdict: string | null;
  /** False for a claim that was decided before the draw. Its chance is 1, so it represents no other claim. */
  drawn: boolean;
}

/** A summary of a model's claims and verdicts at the draw, by which a later change is noticed. */
export interface Population {
  modelId: number;
  fingerprint: number;
}

/** A timed audit's order is fixed at the draw, and its queue grows along it. */
export interface TimedOrder {
  order: Step[];
  /** How many of its steps are in the queue. */
  queued: number;
}

export interface Draw {
  seed: number;
  share: number;
  populations: Population[];
  items: AuditItem[];
  timed?: TimedOrder;
}

/** A drawn claim that counts, with the chance that it had of doing so. */
export type SampledClaim = Pick<AuditItem, 'answerId' | 'claimId' | 'chance'>;

export interface Audit extends Draw {
  at: string;
}

export interface AuditForecast {
  share: number;
  /** About how many claims would be drawn. */
  decisions: number;
  /** About half the width of the widest model's interval. */
  margin: number;
}

/** The claims that an audit can draw from one answer, and the most that they can earn. */
export function auditable({ assessment }: Assessed): { items: Item[]; maxPoints: number } {
  if (assessment.judgesScore === null) return { items: [], maxPoints: 0 };
  const items = assessment.items.filter((item) => item.claim.kind === claimKinds.rubric);
  return { items, maxPoints: sumOf(items, (item) => Math.max(0, item.points)) };
}

/** Adds one claim to a model's fingerprint. The order of the claims makes no difference. */
export function addToFingerprint(fingerprint: number, caseKey: string, { claim, basis, verdict, votes }: Item): number {
  // The audit's own decisions may be among a vote's lessons, so other lessons outdate it even if no verdict changes.
  let lessons = 0;
  for (const vote of votes) if (lessonsOf(vote)) lessons += hashText(`${vote.judge}\n${lessonsOf(vote)?.hash}`);
  return (fingerprint + lessons + hashText(`${caseKey}\n${claim.key}\n${basis}\n${verdict}`)) % Number.MAX_SAFE_INTEGER;
}

/** Whether claims or verdicts have changed since the draw. A model that was set aside does not outdate the others. */
export function isOutdated(populations: readonly Population[], fingerprints: ReadonlyMap<number, number>): boolean {
  const present = populations.filter(({ modelId }) => fingerprints.has(modelId));
  return present.length === 0 || present.some(({ modelId, fingerprint }) => fingerprints.get(modelId) !== fingerprint);
}

export function isUnjudged({ assessment }: Assessed): boolean {
  return assessment.judgesScore === null && assessment.items.some((item) => item.verdict === null);
}

interface Candidate extends Unit, Pick<AuditItem, 'answerId' | 'claimId' | 'verdict'> {}

interface Stratum {
  name: string;
  answers: number;
  fingerprint: number;
  decidedFingerprint: number;
  open: Candidate[];
}

/** Everything that could be drawn. Each model is sampled on its own, so that each gets its share. */
export class AuditFrame {
  /** Answers that have no verdict yet, and so cannot be drawn from. */
  unjudgedAnswers = 0;
  private readonly strata = new Map<number, Stratum>();
  private readonly decided: AuditItem[] = [];

  constructor(answers: Iterable<Assessed>) {
    for (const answer of answers) this.add(answer);
  }

  get openClaims(): number {
    return sumOf(this.strata.values(), ({ open }) => open.length);
  }

  get decidedClaims(): number {
    return this.decided.length;
  }

  forecast(share: number): AuditForecast {
    const margins = [...this.strata.values()].map(
      ({ open, answers }) => expectedMargin(open, drawChances(open, share)) / answers,
    );
    return { share, decisions: Math.round(share * this.openClaims), margin: Math.max(0, ...margins) };
  }

  draw(share: number, seed: number): Draw {
    const items = [...this.decided];
    for (const { name, open, fingerprint, decidedFingerprint } of this.strata.values()) {
      // A seed that is used again after more decisions must not favour the claims that it drew before.
      const random = seededRandom(`${seed}:${name}:${fingerprint}:${decidedFingerprint}`);
      const chances = drawChances(open, share);
      open.forEach(({ answerId, claimId, verdict }, index) => {
        const chance = chances[index] ?? 1;
        if (random() < chance) items.push({ answerId, claimId, chance, verdict, drawn: true });
      });
    }
    const populations = [...this.strata].map(([modelId, { fingerprint }]) => ({ modelId, fingerprint }));
    return { seed, share, populations, items };
  }

  private add(assessed: Assessed): void {
    const { record } = assessed;
    if (isUnjudged(assessed)) this.unjudgedAnswers++;
    if (assessed.assessment.judgesScore === null) return;
    const { items, maxPoints } = auditable(assessed);
    const stratum = entry<number, Stratum>(this.strata, record.model.id, () => ({
      name: record.model.name,
      answers: 0,
      fingerprint: 0,
      decidedFingerprint: 0,
      open: [],
    }));
    stratum.answers++;
    for (const item of items) {
      const place = { answerId: record.answer.id, claimId: item.claim.id, verdict: item.verdict };
      stratum.fingerprint = addToFingerprint(stratum.fingerprint, record.case.key, item);
      if (item.ruling.state === 'decided') {
        stratum.decidedFingerprint = addToFingerprint(stratum.decidedFingerprint, record.case.key, item);
        this.decided.push({ ...place, chance: 1, drawn: false });
      } else {
        stratum.open.push({ ...place, weight: maxPoints && item.points / maxPoints, doubt: item.doubt });
      }
    }
  }
}
