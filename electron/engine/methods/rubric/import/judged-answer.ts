import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import { cellText, type TableRow } from '../../../import/table';
import type { AnswerDraft, DecisionDraft } from '../../../store/draft';
import { hashOf } from '../../../store/hash';
import type { ReadClaim } from './claims';
import type { CellPlace, Findings } from './findings';
import type { resultSuffixes } from './names';
import { unpacked } from './packed-results';
import { type ResultCell, readResultCell } from './result-cell';

export type ResultColumns = Record<keyof typeof resultSuffixes, number>;

/** One answer, with the cells in which an earlier run left its results. */
export interface JudgedAnswer {
  caseKey: string;
  question: string;
  claims: ReadClaim[];
  answer: Required<Pick<AnswerDraft, 'model' | 'claims' | 'votes' | 'decisions'>> & { text: string };
  row: TableRow;
  /** Of the answer itself. */
  column: number;
  columns: ResultColumns;
  settings: RubricSettings;
  findings: Findings;
  /** When the file was last saved. */
  savedAt: string;
}

/** Stands for whoever changed a result in the workbook. */
const WORKBOOK_REVIEWER = 'Edited in the workbook';

export function resultText(row: TableRow, column: number): string {
  return String(unpacked(cellText(row, column)));
}

export function resultAt(judged: JudgedAnswer, result: keyof ResultColumns): ResultCell & { spot: CellPlace } {
  const column = judged.columns[result];
  return { ...readResultCell(resultText(judged.row, column)), spot: { row: judged.row, column } };
}

/** Keeps a result that no votes give. Its id comes from its content, so a second import adds nothing. */
export function keepAsDecision(
  judged: JudgedAnswer,
  claimKey: string,
  value: string | null,
  more: Partial<Pick<DecisionDraft, 'reviewer' | 'comment' | 'supersedes'>> = {},
): void {
  const decision: DecisionDraft = {
    uid: `workbook-${hashOf(judged.caseKey, judged.answer.model, claimKey, value, more, judged.savedAt)}`,
    claimKey,
    reviewer: WORKBOOK_REVIEWER,
    value,
    comment: '',
    flagged: false,
    settles: null,
    supersedes: [],
    blind: false,
    kind: 'decide',
    at: judged.savedAt,
    ...more,
  };
  judged.answer.decisions.push(decision);
}

/** The reviewer that our own export names beside a result that she decided. */
export function deciderOf({ decided_by: names }: Record<string, unknown>): { reviewer: string } | undefined {
  return Array.isArray(names) && names.length > 0 ? { reviewer: names.join(', ') } : undefined;
}
