import type { CaseDetails, CaseEdit } from '../../../../shared/methods/rubric/cases/calls';

/** A claim that is not stored yet has a negative id. */
export type ClaimRow = CaseDetails['claims'][number];

/** A case as she has typed it so far. */
export interface CaseForm {
  question: string;
  category: string;
  claims: ClaimRow[];
  /** By model, the answers that she has changed. */
  answers: Record<number, string>;
  newAnswer: { model: string; text: string };
}

const LEVEL_FIRST = /^\s*([AS]\d)\s*[:：\t]\s*/i;

/** The last row is always an empty one, in which to write the next claim. */
export function withEmptyRow(claims: ClaimRow[]): ClaimRow[] {
  const last = claims.at(-1);
  if (last && last.id < 0 && last.text === '') return claims;
  const id = Math.min(0, ...claims.map((claim) => claim.id)) - 1;
  return [...claims, { id, text: '', level: last && last.id < 0 ? last.level : 'A1', retired: false, shared: false }];
}

export function formOf({ question, category, claims }: CaseDetails): CaseForm {
  return { question, category, claims: withEmptyRow(claims), answers: {}, newAnswer: { model: '', text: '' } };
}

/** Several lines pasted into a new claim are several claims, each of which may start with its level. */
export function withClaimText(claims: ClaimRow[], row: ClaimRow, typed: string, levels: string[]): ClaimRow[] {
  const lowest = Math.min(...claims.map(({ id }) => id));
  const lines = row.id < 0 && typed.includes('\n') ? typed.split('\n').filter((line) => line.trim()) : [typed];
  const rows = lines.map((line, place): ClaimRow => {
    const level = row.id < 0 ? LEVEL_FIRST.exec(line)?.[1]?.toUpperCase() : undefined;
    const id = place === 0 ? row.id : lowest - place;
    return level && levels.includes(level)
      ? { ...row, id, level, text: line.replace(LEVEL_FIRST, '') }
      : { ...row, id, text: line };
  });
  return withEmptyRow(claims.flatMap((claim) => (claim === row ? rows : [claim])));
}

/** Only what she changed, so that another window's changes to the rest stay. Null when there is nothing. */
export function editOf(form: CaseForm, stored: CaseDetails): CaseEdit | null {
  const changed = <Value>(typed: Value, before: Value): Value | undefined => (typed === before ? undefined : typed);
  const { model, text } = form.newAnswer;
  const edit: CaseEdit = {
    caseId: stored.id,
    question: changed(form.question, stored.question),
    category: changed(form.category, stored.category),
    answers: [
      ...stored.answers.flatMap(({ modelId, text: before }) => {
        const typed = form.answers[modelId];
        return typed === undefined || typed === (before ?? '') ? [] : [{ model: modelId, text: typed }];
      }),
      ...(text.trim() ? [{ model, text }] : []),
    ],
    claims: stored.claims.flatMap((before) => {
      const row = form.claims.find(({ id }) => id === before.id) ?? before;
      const isBlank = row.text.trim() === '';
      const change = {
        text: isBlank ? undefined : changed(row.text, before.text),
        level: changed(row.level, before.level),
        retired: changed(row.retired || isBlank, before.retired),
      };
      return Object.values(change).some((value) => value !== undefined) ? [{ id: before.id, ...change }] : [];
    }),
    newClaims: form.claims.flatMap(({ id, text, level }) =>
      id < 0 && text.trim() ? [{ text, level, detail: {} }] : [],
    ),
  };
  const lists = edit.answers.length + edit.claims.length + edit.newClaims.length;
  return lists > 0 || edit.question !== undefined || edit.category !== undefined ? edit : null;
}
