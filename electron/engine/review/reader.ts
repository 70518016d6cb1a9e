import type { Assessed, AssessedCase } from '../../../shared/assessment';
import { categoryNamer } from '../../../shared/categories';
import type { Detail, Model, Notice, Panel } from '../../../shared/model';
import { openDatabase } from '../store/format';
import { hashOf } from '../store/hash';
import type { Rows } from '../store/recorded-rows';
import {
  type CaseRecord,
  type ClaimEdit,
  type Marks,
  readCase,
  readCaseIds,
  readCategories,
  readClaimEdits,
  readMarks,
  readModels,
} from '../store/records';
import { Store } from '../store/store';
import { KeptCases } from './kept-cases';
import type { ReviewJob, ReviewMethod } from './method';
import { ReadAhead } from './read-ahead';
import { noticesOf, type RuleChange, type Rules, rulesOf } from './rules';

/** A review of up to so many cases is kept between passes, in a few tens of megabytes. */
const KEPT_CASES = 250;
/** With fewer cases to read, a second thread would hardly have started by the end. */
const READ_AHEAD_CASES = 500;

/** What the calls to one judge with one set of settings came to. */
export interface CallSummary {
  judge: string;
  model: string;
  host: string;
  promptVersion: string;
  settings: Detail;
  requests: number;
  inputTokens: number;
  outputTokens: number;
  cachedTokens: number;
  reasoningTokens: number;
}

/**
 * A review as it stood at one moment, however often it is walked. Each case is read in a short transaction of its
 * own, so a long export never makes a decision wait.
 */
export class ReviewReader<Method extends ReviewMethod = ReviewMethod> {
  readonly store: Store;
  readonly marks: Marks;
  readonly id: string;
  readonly title: string;
  readonly sample: boolean;
  readonly source: Detail;
  readonly notices: Notice[];
  readonly method: Method;
  readonly settings: Detail;
  readonly panel: Panel;
  readonly models: Model[];
  readonly caseIds: number[];
  /** How many times the caller will walk the review, so that its progress only rises. */
  passes = 1;
  /** A small review's cases, where it is walked more than once. */
  kept = new Map<number, AssessedCase>();
  private readonly rules: Rules<Method>;
  readonly job: ReviewJob<Method>;
  private forFigures?: KeptCases;
  private ahead?: ReadAhead;
  private casesRead = 0;
  private namer?: (name: string) => string;

  constructor(store: Store, job: ReviewJob<Method>, change?: RuleChange) {
    this.store = store;
    this.job = job;
    this.rules = rulesOf(store, job.methods, change);
    this.marks = readMarks(store.db);
    this.id = store.meta('id');
    this.title = store.meta('title');
    this.sample = store.meta('sample');
    this.source = store.meta('source');
    this.notices = noticesOf(store, this.rules);
    this.method = this.rules.method;
    this.settings = this.rules.settings;
    this.panel = this.rules.panel;
    this.models = readModels(store.db);
    this.caseIds = readCaseIds(store.db);
  }

  get isSmall(): boolean {
    return this.caseIds.length <= KEPT_CASES;
  }

  *cases(only?: ReadonlySet<number>): Generator<AssessedCase> {
    for (const id of this.caseIds) {
      this.job.progress(Math.min(1, this.casesRead++ / (this.caseIds.length * this.passes)));
      if (only?.has(id) === false) continue;
      const found = this.forFigures
        ? this.forFigures.get(id, () => this.assessCase(id, this.models, this.ahead?.take(id)))
        : (this.kept.get(id) ?? this.assessCase(id));
      if (!found) continue;
      if (this.passes > 1 && this.isSmall) this.kept.set(id, found);
      yield found;
    }
  }

  /**
   * From now on its cases serve for figures alone: most votes lack their words, and what this worker assessed under the
   * same `revision` of the open review is not assessed again.
   */
  keepForFigures(revision: string): void {
    const { needsWords } = this.method;
    if (!needsWords) return;
    const state = hashOf(revision, this.settings, this.panel, this.models, { ...this.marks, decisions: 0 });
    const earlier = this.job.memory?.kept;
    this.forFigures =
      earlier instanceof KeptCases && earlier.state === state ? earlier : new KeptCases(state, needsWords);
    this.forFigures.catchUp(this.store.db, this.marks);
    if (this.job.memory) this.job.memory.kept = this.forFigures;
    const caseIds = this.forFigures.lacking(this.caseIds);
    if (caseIds.length < READ_AHEAD_CASES || !this.job.workerFile) return;
    const { store, models, marks } = this;
    this.ahead = new ReadAhead(this.job.workerFile, { path: store.db.path, caseIds, models, marks });
  }

  async close(): Promise<void> {
    await this.ahead?.end();
  }

  /** The one name under which this review shows every spelling of a category. */
  categoryName(spelling: string): string {
    this.namer ??= categoryNamer(readCategories(this.store.db));
    return this.namer(spelling);
  }

  private assessCase(id: number, models = this.models, rows?: Rows): AssessedCase | null {
    const { db } = this.store;
    const scope = { briefly: this.forFigures, rows };
    const read = (): CaseRecord | null => readCase(db, id, models, this.marks, scope);
    const found = rows ? read() : db.transaction(read, 'DEFERRED');
    if (found) found.case.category = this.categoryName(found.case.category);
    return found && { ...found, answers: found.answers.map(this.rules.assess) };
  }

  *answers(): Generator<Assessed> {
    for (const { answers } of this.cases()) yield* answers;
  }

  /** Spares reading the other models' votes. */
  *answersOf(models: Model[]): Generator<Assessed> {
    for (const [place, id] of this.caseIds.entries()) {
      this.job.progress(place / this.caseIds.length);
      yield* this.assessCase(id, models)?.answers ?? [];
    }
  }

  /** The ids of the cases in which a reviewer has decided or edited anything. */
  reviewedCases(): Set<number> {
    return new Set(
      this.store.db.json<number[]>(
        `SELECT json_group_array(DISTINCT case_id) FROM claims
         WHERE id IN (SELECT claim_id FROM decisions UNION SELECT claim_id FROM claim_edits)`,
      ),
    );
  }

  /** Oldest first. */
  claimEdits(): ClaimEdit[] {
    return readClaimEdits(this.store.db, 'id <= ?', this.marks.claimEdits);
  }

  calls(): CallSummary[] {
    const rows = this.store.db.all<Omit<CallSummary, 'settings'> & { settings: string }>(
      `SELECT judge, model, host, prompt_version AS promptVersion, settings, sum(requests) AS requests,
         sum(input_tokens) AS inputTokens, sum(output_tokens) AS outputTokens,
         sum(cached_tokens) AS cachedTokens, sum(reasoning_tokens) AS reasoningTokens
       FROM calls WHERE id <= ? GROUP BY judge, model, host, prompt_version, settings`,
      this.marks.calls,
    );
    return rows.map((row) => ({ ...row, settings: JSON.parse(row.settings) }));
  }
}

/** Reads a review that the engine has open, from a job, which reports its progress and can be cancelled. */
export async function readReview<Result, Method extends ReviewMethod>(
  path: string,
  read: (reader: ReviewReader<Method>) => Result | Promise<Result>,
  job: ReviewJob<Method>,
  change?: RuleChange,
): Promise<Result> {
  const db = openDatabase(path, { readOnly: true });
  try {
    return await read(db.transaction(() => new ReviewReader(new Store(db), job, change), 'DEFERRED'));
  } finally {
    db.close();
  }
}

/** What `OpenReview.forFigures` gives a job. */
export interface FiguresSource {
  path: string;
  revision: string;
}

/** Reads a review for the figures of Results. Run the job with `remembers`, so that the next one starts from this. */
export function readFigures<Result, Method extends ReviewMethod>(
  { path, revision }: FiguresSource,
  read: (reader: ReviewReader<Method>) => Result | Promise<Result>,
  job: ReviewJob<Method>,
): Promise<Result> {
  return readReview(
    path,
    async (reader) => {
      reader.keepForFigures(revision);
      try {
        return await read(reader);
      } finally {
        await reader.close();
      }
    },
    job,
  );
}

/** The same job, for a part of it whose progress is not shown. */
export function quietly<Method extends ReviewMethod>({ methods }: ReviewJob<Method>): ReviewJob<Method> {
  return { methods, progress: () => undefined };
}
