import { isFileLabel } from '../../../../../shared/methods/rubric/file-labels';
import type { ImportCounts } from '../../../../../shared/methods/rubric/import-calls';
import { judgedMessages as messages } from '../../../../../shared/methods/rubric/messages/import-judged';
import { type RubricSettings, SCREENING_KEY } from '../../../../../shared/methods/rubric/model';
import type { Panel, PanelMember, RoleId } from '../../../../../shared/model';
import { findColumn, type Table } from '../../../import/table';
import type { CaseDraft } from '../../../store/draft';
import type { ReadCase } from './cases';
import type { Findings } from './findings';
import { type JudgedAnswer, type ResultColumns, resultText } from './judged-answer';
import { resultSuffixes } from './names';

export function resultColumns(table: Table, model: string): ResultColumns {
  const entries = Object.entries(resultSuffixes).map(([result, suffix]) => [
    result,
    findColumn(table, [model + suffix]),
  ]);
  return Object.fromEntries(entries);
}

export interface ResultSource {
  /** By model, in the order of a case's answers. */
  models: { column: number; columns: ResultColumns }[];
  settings: RubricSettings;
  savedAt: string;
  /** Our own export shows whether its results are about the empty answer, or about words that were deleted since. */
  readsEmpty: boolean;
  /** Adds the votes, passages and decisions that the file holds for one answer. */
  read(judged: JudgedAnswer): void;
}

/** A case with whatever results the file holds for it. They are built on demand, since they are most of a review. */
export function withResults({ draft, claims, row }: ReadCase, source: ResultSource, findings: Findings): CaseDraft {
  const answers = draft.answers.map((plain, index) => {
    const model = source.models[index];
    if (!model || Object.values(model.columns).every((column) => column === -1)) return plain;
    const { column, columns } = model;
    if (!plain.text) {
      if (!/judgment/.test(resultText(row, columns.judged))) return plain;
      if (!source.readsEmpty) {
        findings.warn({ row, column: columns.judged }, messages.emptyAnswer);
        return plain;
      }
    }
    const answer = { ...plain, text: plain.text ?? '', claims: [], votes: [], decisions: [] };
    source.read({
      caseKey: draft.key,
      question: draft.question,
      column,
      claims,
      answer,
      row,
      columns,
      settings: source.settings,
      findings,
      savedAt: source.savedAt,
    });
    return answer;
  });
  return { ...draft, answers };
}

/** What the cases hold, and the panel that their votes imply. */
export function survey(cases: Iterable<CaseDraft>): { counts: ImportCounts; panel: Panel } {
  const counts: ImportCounts = { cases: 0, claims: 0, answers: 0, votes: 0, decisions: 0 };
  const members = new Map<RoleId, Map<string, PanelMember>>();
  for (const { claims, answers } of cases) {
    counts.cases++;
    counts.claims += claims.filter(({ key }) => key !== SCREENING_KEY).length;
    for (const { text, claims: passages = [], votes = [], decisions = [] } of answers) {
      if (text) counts.answers++;
      counts.decisions += decisions.filter((decision) => decision.value !== null || !isFileLabel(decision)).length;
      const passageKeys = new Set(passages.map(({ key }) => key));
      for (const { claimKey, judge, model = '', value } of votes) {
        const role = claimKey === SCREENING_KEY ? 'extractor' : passageKeys.has(claimKey) ? 'grader' : 'judge';
        if (value !== null && role !== 'extractor') counts.votes++;
        const known = members.get(role) ?? new Map<string, PanelMember>();
        if (!known.has(judge)) members.set(role, known.set(judge, { id: judge, model }));
      }
    }
  }
  return { counts, panel: Object.fromEntries([...members].map(([role, known]) => [role, [...known.values()]])) };
}
