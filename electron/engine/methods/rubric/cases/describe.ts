import { sumOf } from '../../../../../shared/collections';
import type { CaseDetails, CaseHistory, HistoryLine } from '../../../../../shared/methods/rubric/cases/calls';
import { lacksRubric } from '../../../../../shared/methods/rubric/cases/waiting';
import { changeMessages as m } from '../../../../../shared/methods/rubric/messages/case-changes';
import { claimKinds, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import { PASTED } from '../../../../../shared/methods/rubric/versions/calls';
import type { ClaimContent, Model } from '../../../../../shared/model';
import { displayNameOf } from '../../../../../shared/model-label';
import type { OpenReview } from '../../../review/open-review';
import { readSharedClaims } from '../../../review/shared-claims';
import { readPeople } from '../../../store/people';
import { readClaimEdits } from '../../../store/records';
import type { Store } from '../../../store/store';
import { readAdditions } from '../versions/additions';
import { readChanges, type Step, standingChanges } from './change-log';
import { includedCase } from './edit';

const LISTED_CHANGES = 100;
const LISTED_LINES = 12;

export function describeCase({ store, rules }: OpenReview, caseId: number): CaseDetails {
  const { case: found, claims, answers } = includedCase(store, caseId);
  const shared = new Set(readSharedClaims(store).map(({ key }) => key));
  const steps = readChanges(store).flatMap((change) => change.steps);
  // Undoing the addition of a claim leaves it retired in the file, but to her it was never there.
  const wasUndone = (id: number): boolean =>
    sumOf(readClaimEdits(store.db, 'claim_id = ?', id), ({ kind }) => (kind === 'undo' ? -1 : 1)) === 0;
  return {
    id: caseId,
    position: found.position,
    question: found.question,
    category: found.category,
    awaitsRubric: lacksRubric(claims, rules.settings as RubricSettings),
    claims: claims
      .filter(
        ({ kind, retired, id, key }) => kind === claimKinds.rubric && !(retired && (shared.has(key) || wasUndone(id))),
      )
      .map(({ id, key, text, level, retired }) => ({ id, text, level, retired, shared: shared.has(key) })),
    answers: answers.map(({ model, answer }) => {
      const retiring = steps.findLast(
        (step) => step.type === 'answer' && step.answerId === answer.id && step.before.text,
      );
      return {
        modelId: model.id,
        model: displayNameOf(model),
        text: answer.text,
        generated: model.detail.generatedBy !== undefined,
        retiredText: answer.detail.retired && retiring?.type === 'answer' ? retiring.before.text : null,
      };
    }),
  };
}

type Worded = Omit<ClaimContent, 'detail'>;
const worded = ({ level, text }: Worded): string => `${level} ${text}`.trim();

function claimLine(before: Worded, after: Worded, position: number | null): HistoryLine {
  if (after.retired) return { what: m.claimRetired(position), before: worded(before) };
  if (before.retired) return { what: m.claimAdded(position), after: worded(after) };
  return { what: m.claimEdited(position), before: worded(before), after: worded(after) };
}

function linesOf({ db }: Store, step: Step): HistoryLine[] {
  if (step.type === 'shared') return [claimLine(step.before, step.after, null)];
  if (!('caseId' in step)) return [];
  const { position = 0, question = '' } =
    db.get<{ position: number; question: string }>('SELECT position, question FROM cases WHERE id = ?', step.caseId) ??
    {};
  if (step.type === 'claim') {
    const edit = readClaimEdits(db, 'claim_id = ?', step.claimId).find(({ uid }) => uid === step.edit);
    return edit ? [claimLine(edit.before, edit.after, position)] : [];
  }
  if (step.type === 'answer') {
    const model = db.json<Model>(
      `SELECT json_object('name', ifnull(models.detail ->> 'takenBack', name), 'detail', json(models.detail))
       FROM answers JOIN models ON models.id = model_id WHERE answers.id = ?`,
      step.answerId,
    );
    const [before, after] = [step.before.text || undefined, step.after.text || undefined];
    const kind = step.after.text === null ? 'askedAgain' : !after ? 'retired' : before ? 'edited' : 'added';
    return [{ what: m.answer[kind](position, displayNameOf(model)), before, after }];
  }
  const { before, after } = step;
  if (after.state === 'retired') return [{ what: m.caseRetired(position), before: question }];
  if (after.state)
    return [{ what: (before.state === 'retired' ? m.caseRestored : m.caseAdded)(position), after: question }];
  return (['question', 'category'] as const).flatMap((field) =>
    after[field] === undefined ? [] : [{ what: m[field](position), before: before[field], after: after[field] }],
  );
}

export function describeHistory({ store }: OpenReview): CaseHistory {
  const changes = readChanges(store);
  const standing = new Set(standingChanges(changes).map(({ id }) => id));
  const people = readPeople(store.db);
  const edits = changes
    .filter(({ undoes, steps }) => undoes === undefined && steps.some(({ type }) => type !== 'attachment'))
    .slice(-LISTED_CHANGES)
    .map(({ id, at, reviewer, steps }) => ({
      change: id,
      at,
      reviewer: reviewer && people.nameOf(reviewer),
      undone: !standing.has(id),
      lines: steps.slice(0, LISTED_LINES).flatMap((step) => linesOf(store, step)),
      more: steps.slice(LISTED_LINES).filter((step) => 'caseId' in step).length,
    }));
  const additions = readAdditions(store).map(({ at, fileName, cases, models }) => ({
    ...{ change: null, at, reviewer: '', undone: false, more: 0 },
    lines: [{ what: m.addition(fileName === PASTED ? null : fileName, cases.length, models.length) }],
  }));
  return {
    entries: [...additions, ...edits].sort((a, b) => a.at.localeCompare(b.at)).reverse(),
    retired: store.db.all(
      "SELECT id, position, question FROM cases WHERE included = 0 AND detail ->> 'retired' ORDER BY position",
    ),
  };
}
