import type { Table } from '../../../import/table';
import { mostly, sample } from './column-contents';
import { isNamed } from './names';
import { isVerdictWord, usualMeaning } from './written-values';

const PERSON = 'annotator|rater|reviewer|physician|doctor|clinician|expert|human|医生|医师|医師|专家|评审|評価者';
const namesPerson = new RegExp(`${PERSON}|^dr |先生$`);
/** "label_0", "Rater B", "human_label" or "Dr Sato", but not "physician approved". */
const labelHeader = new RegExp(
  `^(?:(?:${PERSON}|label|annotation|标注|ラベル) ?)+(?:[a-z]|\\d+|[甲乙丙丁])?(?: label)?$|^dr |(?:先生|医生|医師)$`,
);
/** What several people's labels add up to is nobody's label. */
const summaryHeader =
  /\b(majority|consensus|final|gold|agreed?|agreement|aggregated?|adjudicated|overall)\b|多数|共识|最终|最終|合意/;
const modelHeader =
  /\b(judge|llm|model|ai|auto(matic|mated)?|pred(icted|iction)?|grader|agent|o\d)\b|gpt|claude|gemini|llama|qwen|deepseek|mistral|模型|モデル/;
/** Under these, a result may as well be a model's. */
const resultHeader = /\b(verdict|judge?ment|results?|outcome|votes?|met|score|status)\b|结果|結果|判定/;

function wordsOf(table: Table, column: number): string {
  const name = (table.columns[column] ?? '').normalize('NFKC').toLowerCase();
  return name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
}

function holdsVerdicts(table: Table, column: number): boolean {
  return mostly(sample(table, column), isVerdictWord);
}

function holdsLabels(table: Table, column: number): boolean {
  return mostly(sample(table, column), (cell) => usualMeaning(cell) !== undefined);
}

/** The columns of people's labels. Yes and No could answer anything, so they need a header that says what they are. */
export function detectLabels(table: Table, free: number[]): number[] {
  // Where a column says who gave each row's result, that result is a person's.
  const signed = detectReviewer(table, free) !== -1;
  const candidates = free.filter((column) => {
    const header = wordsOf(table, column);
    if (modelHeader.test(header) && !/^(dr|human) /.test(header)) return false;
    return !resultHeader.test(header) || namesPerson.test(header) || signed;
  });
  const isHeaded = (column: number): boolean =>
    labelHeader.test(wordsOf(table, column)) ||
    (signed && resultHeader.test(wordsOf(table, column)) && holdsLabels(table, column));
  const sure = candidates.filter(
    (column) => holdsVerdicts(table, column) || (isHeaded(column) && holdsLabels(table, column)),
  );
  // Beside one reviewer's labels, a column that is headed like them is another's, whatever words she used.
  const isSibling = (column: number): boolean =>
    sure.length > 0 && isHeaded(column) && !isNamed('reviewer', wordsOf(table, column));
  const found = candidates.filter((column) => sure.includes(column) || isSibling(column));
  const people = found.filter((column) => !summaryHeader.test(wordsOf(table, column)));
  return people.length > 0 ? people : found.slice(0, 1);
}

/** Those of the columns with no purpose that may be labels all the same. With `anyYesOrNo`, whatever their header. */
export function unreadLabelColumns(table: Table, others: number[], anyYesOrNo: boolean): number[] {
  return others.filter((column) => {
    const header = wordsOf(table, column);
    if (header === '' || /\bid$/.test(header) || isNamed('type', header) || isNamed('points', header)) return false;
    const headed = labelHeader.test(header) || / label$/.test(header);
    if (holdsLabels(table, column)) return anyYesOrNo || headed || holdsVerdicts(table, column);
    return headed && !isNamed('reviewer', header) && sample(table, column).length > 0;
  });
}

export function detectReviewer(table: Table, free: number[]): number {
  const namesPeople = (column: number): boolean => sample(table, column).length > 0 && !holdsVerdicts(table, column);
  return free.find((column) => isNamed('reviewer', table.columns[column] ?? '') && namesPeople(column)) ?? -1;
}
