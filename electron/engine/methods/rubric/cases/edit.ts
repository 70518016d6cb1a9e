import { UserError } from '../../../../../shared/errors';
import { reviewMessages } from '../../../../../shared/messages/engine';
import { modelNameMessages } from '../../../../../shared/messages/model-names';
import type { CaseEdit } from '../../../../../shared/methods/rubric/cases/calls';
import { isLiveRubricClaim } from '../../../../../shared/methods/rubric/cases/waiting';
import { caseErrors } from '../../../../../shared/methods/rubric/messages/cases';
import { claimKinds, type RubricSettings, type RubricSource } from '../../../../../shared/methods/rubric/model';
import type { ClaimContent, Detail, Model } from '../../../../../shared/model';
import { displayNameOf } from '../../../../../shared/model-label';
import { personKey } from '../../../../../shared/person-key';
import { editedContent } from '../../../review/edit-claims';
import type { OpenReview } from '../../../review/open-review';
import { checkNotShared } from '../../../review/shared-claims';
import { hashOf } from '../../../store/hash';
import { type CaseRecord, readCase, readMarks, readModels } from '../../../store/records';
import type { Store } from '../../../store/store';
import { turnsOf } from '../import/conversation';
import { tidy } from '../import/keys';
import { questionKey } from '../versions/questions';
import { type CaseWriter, type NewRubricClaim, readAnswerContent } from './writer';

export function includedCase({ db }: Store, caseId: number): CaseRecord {
  const found = readCase(db, caseId, readModels(db), readMarks(db));
  if (!found) throw new UserError(caseErrors.noSuchCase);
  return found;
}

export function checkLevel({ rules }: OpenReview, { level, detail }: Pick<NewRubricClaim, 'level' | 'detail'>): void {
  const { points, scoring } = rules.settings as RubricSettings;
  if (!Object.hasOwn(points, level) && !(scoring === 'healthbench' && typeof detail?.points === 'number'))
    throw new UserError(caseErrors.unknownLevel(level, Object.keys(points)));
}

export const claimKey = (text: string): string => questionKey(text).replace(/[.。]$/, '');

/** Call it once the claims are written. A repeat that came with the input is left alone. */
export function checkClaimsDiffer(store: Store, caseId: number, written: readonly string[]): void {
  const keys = includedCase(store, caseId)
    .claims.filter(isLiveRubricClaim)
    .map(({ text }) => claimKey(text));
  const repeated = written.find((text) => keys.filter((key) => key === claimKey(tidy(text))).length > 1);
  if (repeated !== undefined) throw new UserError(caseErrors.repeatedClaim(repeated));
}

/** Call it once the cases are written. Answers are matched by their question, so no two cases should share one, retired or not. */
export function checkQuestionsDiffer({ db }: Store, caseIds: readonly number[]): void {
  const cases = db.all<{ id: number; position: number; question: string; included: number }>(
    "SELECT id, position, question, included FROM cases WHERE included OR detail ->> 'retired' ORDER BY included, position",
  );
  const written = new Set(caseIds);
  const seen = new Map<string, (typeof cases)[number]>();
  for (const found of cases.toSorted((a, b) => Number(written.has(a.id)) - Number(written.has(b.id)))) {
    const earlier = seen.get(questionKey(found.question));
    if (earlier && written.has(found.id))
      throw new UserError(caseErrors[earlier.included ? 'repeatedQuestion' : 'retiredQuestion'](earlier.position));
    seen.set(questionKey(found.question), found);
  }
}

function setQuestion(writer: CaseWriter, found: CaseRecord, question: string): void {
  if (question === found.case.question) return;
  if (found.case.detail.turns && !turnsOf(question)) throw new UserError(caseErrors.conversation);
  writer.setCase(found.case.id, { question });
  checkQuestionsDiffer(writer.store, [found.case.id]);
  // What a model wrote in a run answered the old question, so the next run asks it again.
  for (const { model, answer } of found.answers)
    if (model.detail.generatedBy !== undefined && !answer.detail.retired)
      writer.setAnswer(answer.id, { text: null, detail: {} });
}

function newModel(writer: CaseWriter, displayName: string): Model {
  const { store } = writer;
  if (readModels(store.db).some((model) => personKey(displayNameOf(model)) === personKey(displayName)))
    throw new UserError(modelNameMessages.taken(displayName));
  // A model's name heads a column of the export, so it must not be another column's.
  const taken = new Set([
    ...store.db.json<string[]>('SELECT json_group_array(name) FROM models'),
    ...((store.meta('source') as RubricSource).columns ?? []),
  ]);
  let name = `${displayName}_answer`;
  for (let copy = 2; taken.has(name); copy++) name = `${displayName}_${copy}_answer`;
  const detail = { displayName, addedAt: writer.at };
  return { id: writer.addModel(name, detail), name, detail };
}

function setAnswer(
  writer: CaseWriter,
  caseId: number,
  { model: given, text: typed }: CaseEdit['answers'][number],
): void {
  const { store } = writer;
  const text = typed.trim() === '' ? '' : typed.replaceAll('\0', '\ufffd');
  if (typeof given === 'string' && text === '') return;
  const model =
    typeof given === 'string' ? newModel(writer, given) : readModels(store.db).find(({ id }) => id === given);
  const answerId = store.db.value<number>(
    'SELECT id FROM answers WHERE case_id = ? AND model_id = ?',
    ...[caseId, model?.id ?? 0],
  );
  if (!model || answerId === undefined) throw new UserError(reviewMessages.noSuchItem);
  const before = readAnswerContent(store, answerId);
  const { sameAs: _same, retired, ...kept } = before.detail;
  if (model.detail.generatedBy !== undefined && text !== '' && !retired && text !== before.text)
    throw new UserError(caseErrors.generated(displayNameOf(model)));
  const detail: Detail = { imported: hashOf(before.text), ...kept, ...(text === '' && { retired: true }) };
  if (model.detail.addedAt) detail.addedAt ??= writer.at;
  writer.setAnswer(answerId, { text, detail });
}

/** A stored claim as an edit would leave it. */
export function claimAfter(review: OpenReview, { claims }: CaseRecord, edit: CaseEdit['claims'][number]): ClaimContent {
  const claim = claims.find(({ id, kind }) => id === edit.id && kind === claimKinds.rubric);
  if (!claim) throw new UserError(reviewMessages.noSuchItem);
  checkNotShared(review.store, claim);
  if (edit.level !== undefined && edit.level !== claim.level) checkLevel(review, { level: edit.level });
  return editedContent(review, claim, { ...edit, text: edit.text && tidy(edit.text) });
}

export function addWrittenClaims(
  review: OpenReview,
  writer: CaseWriter,
  caseId: number,
  claims: readonly NewRubricClaim[],
): number[] {
  for (const claim of claims) checkLevel(review, claim);
  const ids = claims.map((claim) => writer.addClaim(caseId, claim));
  checkClaimsDiffer(
    writer.store,
    caseId,
    claims.map(({ text }) => text),
  );
  return ids;
}

export function editCase(review: OpenReview, writer: CaseWriter, edit: CaseEdit): void {
  const { caseId, question, category } = edit;
  const found = includedCase(writer.store, caseId);
  if (question !== undefined) setQuestion(writer, found, tidy(question));
  if (category !== undefined) writer.setCase(caseId, { category: tidy(category) });
  for (const answer of edit.answers) setAnswer(writer, caseId, answer);
  const reworded = edit.claims.flatMap((change) => {
    const after = claimAfter(review, found, change);
    writer.editClaim(change.id, after);
    return change.text !== undefined || change.retired === false ? [after.text] : [];
  });
  addWrittenClaims(review, writer, caseId, edit.newClaims);
  checkClaimsDiffer(writer.store, caseId, reworded);
}
