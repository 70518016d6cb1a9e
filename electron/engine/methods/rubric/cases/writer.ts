import { UserError } from '../../../../../shared/errors';
import { reviewMessages } from '../../../../../shared/messages/engine';
import { caseErrors } from '../../../../../shared/methods/rubric/messages/cases';
import { claimKinds, type RubricSource } from '../../../../../shared/methods/rubric/model';
import type { ActionKind, ClaimContent, Detail } from '../../../../../shared/model';
import { IS_NUMBERED } from '../../../review/added-rows';
import { editedSince, inheritClaims, lastEdit } from '../../../review/inherited-claims';
import { giveSharedClaims, type SharedClaim, setSharedClaim } from '../../../review/shared-claims';
import { hashOf, newKey } from '../../../store/hash';
import { readCaseIds, readClaim, readModels } from '../../../store/records';
import type { Store } from '../../../store/store';
import { screeningClaim } from '../import/claims';
import { turnsOf } from '../import/conversation';
import { keyMaker, tidy } from '../import/keys';
import { type AnswerContent, type CaseContent, nextChangeId, recordChange, type Step } from './change-log';

export interface NewRubricClaim {
  key?: string;
  text: string;
  level: string;
  detail?: Detail;
}

export interface NewCase {
  key?: string;
  question: string;
  category?: string;
  detail?: Detail;
  claims?: readonly NewRubricClaim[];
}

export function readCaseContent({ db }: Store, caseId: number): CaseContent {
  const found = db.get<CaseContent>(
    `SELECT question, category, iif(included, 'included', iif(detail ->> 'retired', 'retired', 'absent')) AS state
     FROM cases WHERE id = ?`,
    caseId,
  );
  if (!found) throw new UserError(caseErrors.noSuchCase);
  return found;
}

export function readAnswerContent({ db }: Store, answerId: number): AnswerContent & { caseId: number } {
  const found = db.json<(AnswerContent & { caseId: number }) | null>(
    "SELECT json_object('caseId', case_id, 'text', text, 'detail', json(detail)) FROM answers WHERE id = ?",
    answerId,
  );
  if (!found) throw new UserError(reviewMessages.noSuchItem);
  return found;
}

/** Writes the rows of one change to the cases, and notes what it takes to reverse them. The caller holds the transaction. */
export class CaseWriter {
  /** The change's number, by which `cases.undo` can name it. */
  readonly id: number;
  readonly at = new Date().toISOString();
  /** The cases whose answers must be assessed again. */
  readonly touched = new Set<number>();
  private readonly steps: Step[] = [];
  private readonly kind: ActionKind;
  private readonly firstEdit: number;

  constructor(
    readonly store: Store,
    private readonly reviewer: string,
    private readonly undoes?: number,
  ) {
    this.id = nextChangeId(store);
    this.firstEdit = lastEdit(store);
    this.kind = undoes === undefined ? 'edit' : 'undo';
  }

  get changed(): boolean {
    return this.steps.length > 0;
  }

  /** The case goes after all others, and has an empty answer from each model whose answers are not written by a run. */
  addCase({ key: given, question: written, category = '', detail = {}, claims = [] }: NewCase): {
    id: number;
    key: string;
  } {
    const { store } = this;
    const question = tidy(written);
    let key = given ?? keyMaker()(question).key;
    while (store.db.get('SELECT 1 FROM cases WHERE key = ?', key)) key += '+';
    const { id } = store.db.run(
      `INSERT INTO cases (key, position, included, category, question, detail) VALUES (?,
         (SELECT ifnull(max(position), 0) + 1 FROM cases WHERE ${IS_NUMBERED}), 1, ?, ?, ?)`,
      ...[key, tidy(category), question, JSON.stringify({ ...detail, addedAt: this.at })],
    );
    store.addClaim({ ...screeningClaim, caseId: id, answerId: null });
    this.note({ type: 'case', caseId: id, before: { state: 'absent' }, after: { state: 'included' } });
    for (const claim of claims) this.addClaim(id, claim);
    this.completeCase(id);
    this.keepCategoryColumn(category);
    return { id, key };
  }

  setCase(caseId: number, content: Partial<CaseContent>): void {
    const { store } = this;
    const present = readCaseContent(store, caseId);
    const fields = (['question', 'category', 'state'] as const).filter(
      (field) => content[field] !== undefined && content[field] !== present[field],
    );
    if (fields.length === 0) return;
    const only = (from: Partial<CaseContent>): Partial<CaseContent> =>
      Object.fromEntries(fields.map((field) => [field, from[field]]));
    const { question, category, state } = { ...present, ...only(content) };
    const { retired: _, ...detail } = store.db.json<Detail>('SELECT detail FROM cases WHERE id = ?', caseId);
    if (detail.turns && fields.includes('question')) detail.turns = turnsOf(question) ?? detail.turns;
    const imported = detail.imported ?? { question: hashOf(present.question), category: hashOf(present.category) };
    store.db.run(
      'UPDATE cases SET question = ?, category = ?, included = ?, detail = ? WHERE id = ?',
      ...[question, category, Number(state === 'included')],
      JSON.stringify({ ...detail, imported, ...(state === 'retired' && { retired: true }) }),
      caseId,
    );
    // An answer's hash covers its question, and so says which votes and decisions still count.
    for (const id of store.db.json<number[]>('SELECT json_group_array(id) FROM answers WHERE case_id = ?', caseId)) {
      const answer = readAnswerContent(store, id);
      store.setAnswer(id, answer.text, answer.detail);
    }
    if (state === 'included') this.completeCase(caseId);
    this.keepCategoryColumn(category);
    this.note({ type: 'case', caseId, before: only(present), after: only(content) });
  }

  setAnswer(answerId: number, after: AnswerContent): void {
    const { caseId, ...before } = readAnswerContent(this.store, answerId);
    if (before.text === after.text) return;
    this.store.setAnswer(answerId, after.text, after.detail);
    this.note({ type: 'answer', caseId, answerId, before, after });
  }

  /** As in an import, the model has an empty answer to every case. */
  addModel(name: string, detail: Detail): number {
    const modelId = this.store.includeModel(name, detail);
    for (const caseId of readCaseIds(this.store.db)) {
      this.store.addAnswer(caseId, modelId, '');
      this.touched.add(caseId);
    }
    this.note({ type: 'model', modelId });
    return modelId;
  }

  /** Takes out a model that was added here, unless it has been given other answers since. */
  removeEmptyModel(modelId: number): void {
    const { db } = this.store;
    if (db.get("SELECT 1 FROM answers WHERE model_id = ? AND text != ''", modelId)) return;
    db.run('UPDATE models SET included = 0 WHERE id = ?', modelId);
    for (const caseId of readCaseIds(db)) this.touched.add(caseId);
    this.note({ type: 'model', modelId });
  }

  /** The claim is stored retired and then brought in by an edit, as in Review, so that it has a history and can be merged. */
  addClaim(caseId: number, { key = newKey(), text, level, detail }: NewRubricClaim): number {
    if (readCaseContent(this.store, caseId).state !== 'included') throw new UserError(caseErrors.noSuchCase);
    const claimId = this.store.addClaim({
      ...{ key, caseId, answerId: null, kind: claimKinds.rubric },
      ...{ text: tidy(text), level, retired: true, detail: { ...detail, added: true } },
    });
    this.editClaim(claimId, { retired: false });
    return claimId;
  }

  editClaim(claimId: number, content: Partial<ClaimContent>): void {
    const { caseId, text, level, retired, detail } = readClaim(this.store.db, claimId);
    const before = { text, level, retired, detail };
    const after = { ...before, ...content };
    if (hashOf(before) === hashOf(after)) return;
    const uid = newKey();
    this.store.editClaim({ uid, claimId, reviewer: this.signature(), kind: this.kind, at: this.at, before, after });
    this.note({ type: 'claim', caseId, claimId, edit: uid });
  }

  setShared(before: SharedClaim, content: Partial<SharedClaim>): void {
    const after = { ...before, ...content, reviewer: this.signature() };
    if (after.text === before.text && after.level === before.level && after.retired === before.retired) return;
    setSharedClaim(this.store, after, this.kind);
    for (const id of this.store.db.json<number[]>('SELECT json_group_array(id) FROM cases')) this.touched.add(id);
    this.note({ type: 'shared', before, after });
  }

  /** Stores plain data with the change, so that undoing the change puts back what was there. */
  attach(kind: string, key: string, value: unknown): void {
    this.note({ type: 'attachment', kind, key, before: this.store.attachment(kind, key) });
    if (value === null) this.store.db.run('DELETE FROM attachments WHERE kind = ? AND key = ?', kind, key);
    else this.store.setAttachment(kind, key, value);
  }

  /** An undo is recorded even when it changes nothing, so that the next one reaches the change before. */
  finish(): void {
    const { id, at, reviewer, undoes, steps } = this;
    for (const caseId of inheritClaims(this.store, editedSince(this.store, this.firstEdit))) this.touched.add(caseId);
    giveSharedClaims(this.store, [...this.touched]);
    if (this.changed || undoes !== undefined) recordChange(this.store, { id, at, reviewer, undoes, steps });
  }

  /** An input with no categories has no column in which the export could write one. */
  private keepCategoryColumn(category: string): void {
    const source = this.store.meta('source') as RubricSource;
    if (category === '' || source.categoryColumn !== null || source.columns.includes('category')) return;
    this.store.setMeta({ source: { ...source, categoryColumn: 'category' } });
  }

  private completeCase(caseId: number): void {
    const { store } = this;
    for (const { id, detail } of readModels(store.db)) {
      const has = store.db.get('SELECT 1 FROM answers WHERE case_id = ? AND model_id = ?', caseId, id);
      if (!has && detail.generatedBy === undefined) store.addAnswer(caseId, id, '');
    }
  }

  private signature(): string {
    if (this.reviewer === '') throw new UserError(reviewMessages.needsName);
    return this.reviewer;
  }

  private note(step: Step): void {
    this.steps.push(step);
    if ('caseId' in step) this.touched.add(step.caseId);
  }
}
