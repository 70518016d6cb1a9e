import type { Assessed, AssessedCase, Item } from '../../../shared/assessment';
import { sumOf } from '../../../shared/collections';
import type { Vote } from '../../../shared/model';
import { VotePatterns } from '../../../shared/vote-patterns';
import type { Database } from '../store/database';
import { type Marks, readAnswerText } from '../store/records';
import { type NeedsWords, NO_DETAIL } from '../store/vote-digests';

/** They take about 0.6 GB. The cases beyond them are read each time. */
const MOST_ITEMS = 1_000_000;

const hasNoDetail = ({ detail }: Vote): boolean => detail === NO_DETAIL || Object.keys(detail).length === 0;

/**
 * A review's cases as Results last assessed them, so that after a decision only that case is read again. To stay small,
 * an answer that no reviewer has touched keeps of its votes only who voted what, and under which set-up.
 */
export class KeptCases {
  private readonly cases = new Map<number, AssessedCase>();
  private readonly patterns = new VotePatterns();
  private items = 0;
  private lastDecision = 0;
  /** The connection of the job that is using them. */
  private db?: Database;

  /** `state` names everything in the review but its decisions. */
  constructor(
    readonly state: string,
    readonly needsWords: NeedsWords,
  ) {}

  readonly textOf = (answerId: number): string | null => readAnswerText(this.db as Database, answerId);

  /** Forgets the cases in which anything has been decided since the last time. */
  catchUp(db: Database, { decisions }: Marks): void {
    this.db = db;
    const decided = db.json<number[]>(
      'SELECT json_group_array(DISTINCT case_id) FROM decisions JOIN answers ON answers.id = answer_id WHERE decisions.id > ?',
      this.lastDecision,
    );
    for (const id of decided) {
      this.items -= itemsIn(this.cases.get(id));
      this.cases.delete(id);
    }
    this.lastDecision = decisions;
  }

  lacking(caseIds: readonly number[]): number[] {
    return caseIds.filter((id) => !this.cases.has(id));
  }

  get(id: number, assess: () => AssessedCase | null): AssessedCase | null {
    const kept = this.cases.get(id);
    if (kept) return kept;
    const found = assess();
    if (!found || this.items >= MOST_ITEMS) return found;
    for (const answer of found.answers) this.thin(answer);
    this.items += itemsIn(found);
    this.cases.set(id, found);
    return found;
  }

  private thin({ record, assessment }: Assessed): void {
    record.briefVotes = undefined;
    if (record.decisions.length > 0 || record.drawn.length > 0 || record.answer.detail.sameAs !== undefined) return;
    record.votes = [];
    for (const item of assessment.items) if (this.isPlain(item)) item.votes = this.patterns.add(item.votes).votes;
  }

  private isPlain({ claim, votes }: Item): boolean {
    return votes.every((vote) => !this.needsWords(claim, vote.value) && hasNoDetail(vote));
  }
}

function itemsIn(found: AssessedCase | undefined): number {
  return sumOf(found?.answers ?? [], ({ assessment }) => assessment.items.length);
}
