import type { Blindness, ChangeEvent } from '../../../shared/api/review';
import type { Assessed } from '../../../shared/assessment';
import { UserError } from '../../../shared/errors';
import { fileMessages, jobLabels } from '../../../shared/messages/engine';
import { samePerson } from '../../../shared/person-key';
import type { AppState } from '../app/state';
import type { Jobs } from '../jobs/jobs';
import { hashOf, newKey } from '../store/hash';
import { readPeople } from '../store/people';
import { type Marks, readMarks } from '../store/records';
import type { Store } from '../store/store';
import { indexEntryOf, keepingPlace, RULES_VERSION, removeIndexEntry, replaceIndexEntry } from './answer-index';
import { reviewJobs } from './jobs';
import type { Methods } from './method';
import type { FiguresSource } from './reader';
import { differsOnlyInVoters, type RuleChange, type Rules, rulesOf } from './rules';
import { UndoStacks } from './undo-stacks';

/** A review that this engine has open: the one door for writes, which keeps the answer index in step with the rows. */
export class OpenReview {
  readonly handle: string;
  /** What jobs read: a private copy, which no other program changes. The user's own file is `shownPath`. */
  readonly path: string;
  readonly store: Store;
  readonly undoStacks: UndoStacks;
  private readonly app: AppState;
  /** The read-only file of which this is a private copy. */
  private original: string | null = null;
  private presentRules: Rules;
  private readonly opening = newKey();
  /** How many of the rows that this connection has changed were decisions, or followed from them. */
  private changedByDeciding = 0;
  private lastDerivation: Promise<unknown> = Promise.resolve();
  private readonly jobs: Jobs;
  private readonly methods: Methods;
  private readonly emit: (event: ChangeEvent) => void;

  constructor(
    store: Store,
    handle: string,
    { jobs, methods, app }: { jobs: Jobs; methods: Methods; app: AppState },
    emit: (event: ChangeEvent) => void,
  ) {
    this.store = store;
    this.path = store.db.path;
    this.handle = handle;
    this.undoStacks = new UndoStacks(store.db);
    this.presentRules = rulesOf(store, methods);
    this.methods = methods;
    this.jobs = jobs;
    this.app = app;
    this.emit = emit;
  }

  get rules(): Rules {
    return this.presentRules;
  }

  get blind(): Blindness | null {
    const blind = this.store.meta('blind');
    return blind === 'hand' && !this.rules.byHand ? null : blind;
  }

  get localOnly(): boolean {
    return this.store.meta('localOnly');
  }

  get secondReading(): boolean {
    return this.blind === 'audit' && this.store.meta('secondReading') && !this.settling;
  }

  /** Only for the reviewer who began it, so that the next one at this computer is not shown her colleagues' decisions. */
  get settling(): boolean {
    const settler = this.store.meta('settler');
    return settler !== null && this.blind !== null && samePerson(settler, this.signature);
  }

  /** She is grading by hand, and sees only her own work. */
  get gradingAlone(): boolean {
    return this.rules.byHand !== null && this.blind !== null && !this.settling;
  }

  /** The name that the person at this computer gave, with which her records are signed. */
  get signature(): string {
    return this.app.preferences.reviewer;
  }

  /** The name under which this review shows her work. */
  get reviewer(): string {
    return readPeople(this.store.db).nameOf(this.signature);
  }

  /** The file that the user opened, or the one that the review was recovered in. */
  get shownPath(): string {
    return this.original ?? this.store.db.shownPath;
  }

  /** Its revision stays the same for as long as nothing is written but decisions. */
  get forFigures(): FiguresSource {
    const { db } = this.store;
    const byOthers = db.value<number>('PRAGMA data_version');
    return { path: this.path, revision: `${this.opening} ${byOthers} ${db.changedRows - this.changedByDeciding}` };
  }

  noteDeciding(changedRows: number): void {
    this.changedByDeciding += changedRows;
  }

  standInFor(original: string): void {
    this.original = original;
  }

  setAuditing(auditing: boolean, secondReading = false): void {
    if (this.blind !== 'hand') this.setBlind(auditing ? 'audit' : null, secondReading);
  }

  /** Stored in the file, so that a restart reveals nothing. A blind packet stays blind. */
  setBlind(blind: 'audit' | 'hand' | null, secondReading = false): void {
    if (this.blind === 'packet') return;
    this.checkWritable();
    this.store.setMeta({ blind, secondReading, settler: null });
    this.announce(null);
  }

  setSettling(settling: boolean): void {
    this.checkWritable();
    this.store.setMeta({ settler: settling ? this.signature : null });
    this.announce(null);
  }

  setLocalOnly(localOnly: boolean): void {
    this.checkWritable();
    this.store.setMeta({ localOnly });
    this.announce(null);
  }

  assess(answerId: number): Assessed {
    return this.presentRules.assess(this.store.record(answerId));
  }

  /** Changes rows of the given answers. When it returns, the change is on disk. The answer `inPlace` keeps its order. */
  write<Result>(
    answerIds: number[],
    change: (store: Store) => Result,
    { announce = true, inPlace }: { announce?: boolean; inPlace?: number } = {},
  ): Result {
    this.checkWritable();
    const result = this.store.db.transaction(() => {
      const changed = change(this.store);
      const refresh = (): void => this.refresh(answerIds);
      if (inPlace === undefined) refresh();
      else keepingPlace(this.store.db, inPlace, refresh);
      return changed;
    });
    if (announce) this.announce(answerIds);
    return result;
  }

  /** Indexes the answers that a run has left for later. Where the file cannot be written, they stay listed for next time. */
  catchUp(): void {
    try {
      const answerIds = this.store.meta('unindexed');
      if (answerIds.length > 0) this.write(answerIds, (store) => store.setMeta({ unindexed: [] }), { announce: false });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }

  /** Changes rows of many answers at once, and then rebuilds the answer index in a worker. */
  async writeMany<Result>(change: (store: Store) => Result): Promise<Result> {
    this.checkWritable();
    const result = this.store.db.transaction(() => {
      this.store.setMeta({ derivedBy: null });
      return change(this.store);
    });
    await this.derive({}, false);
    return result;
  }

  /** Changes the settings or the panel, and every score with them, whole or not at all. */
  async changeRules(change: RuleChange): Promise<void> {
    await this.derive(change, true);
  }

  announce(answerIds: number[] | null): void {
    this.emit({ type: 'change', review: this.handle, answerIds });
  }

  answersOfCase(caseId: number): number[] {
    return this.store.db.json('SELECT json_group_array(id) FROM answers WHERE case_id = ?', caseId);
  }

  private checkWritable(): void {
    if (this.original) throw new UserError(fileMessages.unwritable(this.original), 'stopped');
  }

  /** One derivation at a time, so that a slow one cannot overwrite a later one. */
  private derive(change: RuleChange, optional: boolean): Promise<void> {
    const derivation = this.lastDerivation.then(async () => {
      const rules = rulesOf(this.store, this.methods, change);
      const { settings, panel } = rules;
      const same = hashOf(settings, panel) === hashOf(this.presentRules.settings, this.presentRules.panel);
      const isCurrent = optional && this.store.meta('derivedBy') === RULES_VERSION;
      if (isCurrent && same) return;
      this.checkWritable();
      if (isCurrent && differsOnlyInVoters(this.presentRules, rules) && readMarks(this.store.db).votes === 0) {
        this.write([], (store) => store.setMeta({ settings, panel }), { announce: false });
        this.presentRules = rules;
        return this.announce(null);
      }
      const marks = await this.jobs.run(
        reviewJobs.rescore,
        { path: this.path, change: { settings, panel } },
        // Rows that are already written must be indexed, so that case offers no way to cancel.
        optional ? { label: jobLabels.rescoring } : {},
      );
      this.presentRules = rules;
      this.store.db.transaction(() => {
        this.refresh(this.answersChangedSince(marks));
        this.store.setMeta({ derivedBy: RULES_VERSION });
      });
      this.announce(null);
    });
    this.lastDerivation = derivation.catch(() => undefined);
    return derivation;
  }

  private answersChangedSince(marks: Marks): number[] {
    return this.store.db.json(
      `SELECT json_group_array(answer_id) FROM (
         SELECT answer_id FROM calls WHERE id > ? UNION SELECT answer_id FROM votes WHERE id > ?
         UNION SELECT answer_id FROM decisions WHERE id > ?
         UNION SELECT id FROM answers WHERE case_id IN (SELECT case_id FROM claims
           WHERE id > ? OR id IN (SELECT claim_id FROM claim_edits WHERE id > ?)))`,
      marks.calls,
      marks.votes,
      marks.decisions,
      marks.claims,
      marks.claimEdits,
    );
  }

  private refresh(answerIds: number[]): void {
    for (const answerId of new Set(answerIds)) {
      const record = this.store.findRecord(answerId);
      if (record)
        replaceIndexEntry(this.store.db, indexEntryOf(this.presentRules.assess(record), this.presentRules.method));
      else removeIndexEntry(this.store.db, answerId);
    }
  }
}
