import type { Assessed, Item } from '../../../assessment';
import { sumOf } from '../../../collections';
import { valuesOf } from '../../../panel';
import { type Pace, readingSeconds, workSeconds } from '../../../reading-time';
import { seededRandom } from '../../../statistics/random';
import { type OpenAnswer, timedOrder } from '../../../statistics/timed-order';
import type { OpenClaim, ScoredAnswer } from '../../../statistics/timed-sample';
import { MET, type RubricAssessment, type RubricSettings } from '../model';
import { deductionsOf } from './audit-tally';
import { type Audit, type AuditItem, addToFingerprint, auditable, isUnjudged, type TimedOrder } from './draw';

export interface TimedClaim extends OpenClaim, Pick<Item, 'doubt' | 'verdict'> {
  /** Nobody has decided it. A claim on which reviewers differ neither waits nor has a decision. */
  waits: boolean;
}

export interface TimedAnswer extends ScoredAnswer {
  claims: TimedClaim[];
}

function timedClaim({ claim, points, votes, doubt, verdict, ruling }: Item, maxPoints: number): TimedClaim {
  const values = valuesOf(votes);
  return {
    claimId: claim.id,
    weight: maxPoints && points / maxPoints,
    votes: values.length > 0 ? values.filter((value) => value === MET).length / values.length : 0.5,
    decision: ruling.state === 'decided' ? Number(ruling.value === MET) : null,
    doubt,
    verdict,
    waits: ruling.state === 'none',
  };
}

/** A judged answer as the estimate needs it. `isEarlier` says which claims were decided before the draw. */
export function timedAnswer(
  assessed: Assessed<RubricAssessment>,
  settings: RubricSettings,
  isEarlier: (item: Item) => boolean,
): TimedAnswer {
  const { items, maxPoints } = auditable(assessed);
  const earned = sumOf(items, (item) => (isEarlier(item) && item.outcome === MET ? item.points : 0));
  return {
    answerId: assessed.record.answer.id,
    modelId: assessed.record.model.id,
    known: maxPoints && (earned - deductionsOf(assessed, settings)) / maxPoints,
    claims: items.filter((item) => !isEarlier(item)).map((item) => timedClaim(item, maxPoints)),
  };
}

/** Everything that a timed audit could be drawn from. */
export class TimedFrame {
  readonly answers: (TimedAnswer & OpenAnswer)[] = [];
  /** Answers that have no verdict yet, and so cannot be drawn from. */
  unjudgedAnswers = 0;
  private readonly earlier: AuditItem[] = [];
  private readonly fingerprints = new Map<number, number>();
  private decidedFingerprint = 0;

  constructor(answers: Iterable<Assessed>, settings: RubricSettings) {
    for (const assessed of answers) this.add(assessed as Assessed<RubricAssessment>, settings);
  }

  secondsForAll(pace: Pace): number {
    return sumOf(this.answers, ({ reading, claims }) => workSeconds(reading, claims.length, pace));
  }

  /** With `whole`, every claim of an answer is asked. Nothing is in the audit's queue yet. */
  draw(seed: number, whole: boolean): Audit & { timed: TimedOrder } {
    // A seed that is used again after more decisions must not favour the answers that it drew before.
    const random = seededRandom(`${seed}:${[...this.fingerprints.values()]}:${this.decidedFingerprint}`);
    const open = this.answers.filter(({ claims }) => claims.length > 0);
    return {
      seed,
      share: 0,
      at: '',
      populations: [...this.fingerprints].map(([modelId, fingerprint]) => ({ modelId, fingerprint })),
      items: this.earlier,
      timed: { order: timedOrder(open, random, whole), queued: 0 },
    };
  }

  private add(assessed: Assessed<RubricAssessment>, settings: RubricSettings): void {
    const { record, assessment } = assessed;
    if (isUnjudged(assessed)) this.unjudgedAnswers++;
    if (assessment.judgesScore === null) return;
    const isDecided = ({ ruling }: Item): boolean => ruling.state === 'decided';
    let fingerprint = this.fingerprints.get(record.model.id) ?? 0;
    for (const item of auditable(assessed).items) {
      fingerprint = addToFingerprint(fingerprint, record.case.key, item);
      if (!isDecided(item)) continue;
      this.decidedFingerprint = addToFingerprint(this.decidedFingerprint, record.case.key, item);
      const place = { answerId: record.answer.id, claimId: item.claim.id };
      this.earlier.push({ ...place, verdict: item.verdict, chance: 1, drawn: false });
    }
    this.fingerprints.set(record.model.id, fingerprint);
    const reading = readingSeconds(record.case.question, record.answer.text);
    this.answers.push({ ...timedAnswer(assessed, settings, isDecided), reading });
  }
}
