import type { Assessed, Item } from '../../../assessment';
import { lessonsOf } from '../../../lessons';
import type { AnswerRecord, Panel } from '../../../model';
import { countedVotes, majorityVerdict, valuesOf } from '../../../panel';
import { type AgreementChange, agreementChange, type PairedDecision } from '../../../statistics/paired-agreement';
import { hashText } from '../../../statistics/random';
import { quorumOf } from '../items';
import { wordingOf } from '../learning/precedents';
import type { RubricSettings } from '../model';
import { familyOf } from '../variants';
import { blindingOf } from './blinding';
import type { SampledClaim } from './draw';

/** What the judges were taught, and whether it helped. */
export interface Learning {
  /** Claims times answers whose verdict rests on a vote with lessons, and those of them with precedents. */
  claims: number;
  withPrecedents: number;
  /** The versions of the guidance behind those votes. */
  guidance: number[];
  /** Some claim was judged both with and without lessons. */
  comparable: boolean;
  /** The blind decisions of the audit that test the lessons, and their cases. */
  decisions: number;
  cases: number;
  /** Null while those are too few. */
  change: AgreementChange | null;
}

export interface LessonHistory extends Pick<Learning, 'comparable'> {
  /** By `itemKey`, the row of the first decision that gave an item a value. */
  firstDecisions: ReadonlyMap<string, number>;
}

export const itemKey = (answerId: number, claimId: number): string => `${answerId} ${claimId}`;

interface Candidate extends Omit<PairedDecision, 'weight'> {
  /** The claim with the answer's words, which identical answers share. */
  subject: string;
}

/** Takes every answer once, and compares the verdicts with and without lessons on decisions that were no lesson. */
export class LearningTally {
  private readonly counts = { claims: 0, withPrecedents: 0 };
  private readonly guidance = new Set<number>();
  private readonly candidates = new Map<string, Candidate>();
  private readonly firstOfSubject = new Map<string, number>();
  private lastLesson = 0;

  constructor(
    private readonly history: LessonHistory,
    private readonly settings: RubricSettings,
    private readonly panel: Panel,
  ) {}

  add({ record, assessment }: Assessed): void {
    const wording = record.decisions.length > 0 ? hashText(wordingOf(record.answer.text)) : 0;
    for (const item of assessment.items) {
      const key = itemKey(record.answer.id, item.claim.id);
      const subject = `${item.claim.id} ${wording}`;
      const first = this.history.firstDecisions.get(key);
      if (first !== undefined)
        this.firstOfSubject.set(subject, Math.min(first, this.firstOfSubject.get(subject) ?? first));
      if (!this.countLessons(item)) continue;
      const { state, value } = item.ruling;
      if (state !== 'decided' || blindingOf(item, record.decisions) !== 'blind') continue;
      const before = this.verdictWithout(item, record);
      if (before === null || item.verdict === null) continue;
      this.candidates.set(key, {
        subject,
        family: familyOf(record.case),
        before: before === value,
        after: item.verdict === value,
      });
    }
  }

  /** Undefined where no vote with lessons counts. */
  finish(sample: readonly SampledClaim[]): Learning | undefined {
    if (this.counts.claims === 0) return undefined;
    // Leaving out only the decisions that were shown would keep those on which the judges were right, and so tilt the test.
    const tests = sample.flatMap(({ answerId, claimId, chance }) => {
      const found = this.candidates.get(itemKey(answerId, claimId));
      const isNew = found && (this.firstOfSubject.get(found.subject) ?? 0) > this.lastLesson;
      return isNew ? [{ ...found, weight: 1 / chance }] : [];
    });
    return {
      ...this.counts,
      comparable: this.history.comparable,
      guidance: [...this.guidance].sort((first, second) => first - second),
      decisions: tests.length,
      cases: new Set(tests.map(({ family }) => family)).size,
      change: agreementChange(tests),
    };
  }

  private countLessons({ votes }: Item): boolean {
    const lessons = votes.flatMap((vote) => lessonsOf(vote) ?? []);
    if (lessons.length === 0) return false;
    this.counts.claims++;
    if (lessons.some(({ precedents }) => precedents.length > 0)) this.counts.withPrecedents++;
    for (const { guidance, lastDecision } of lessons) {
      if (guidance !== null) this.guidance.add(guidance);
      this.lastLesson = Math.max(this.lastLesson, lastDecision);
    }
    return true;
  }

  /** Null also where judges who never voted without lessons could have turned it, since that would compare two panels. */
  private verdictWithout({ claim, basis, votes }: Item, record: AnswerRecord): string | null {
    const members = this.panel.judge ?? [];
    const plain = record.votes.filter((vote) => vote.claimId === claim.id && !lessonsOf(vote));
    const values = valuesOf(countedVotes(plain, members, basis));
    const verdict = majorityVerdict(values, quorumOf(members, this.settings));
    const lead = 2 * values.filter((value) => value === verdict).length - values.length;
    return lead > valuesOf(votes).length - values.length ? verdict : null;
  }
}
