import { cellText, type Table } from '../../../import/table';
import { mostly, sample } from './column-contents';
import { isNamed } from './names';
import { isVerdictWord, usualMeaning } from './written-values';

const PERSON =
  'label|annotator|annotation|rater|reviewer|physician|doctor|clinician|expert|human|医生|医师|医師|专家|标注|评审|評価者';
/** "label_0", "Rater B", "human_label" or "Dr Sato", but not "physician approved". */
const personHeader = new RegExp(
  `^(?:(?:${PERSON}) ?)+(?:[a-z]|\\d+|[甲乙丙丁])?(?: label)?$|^dr |(?:先生|医生|医師)$| label$`,
);
/** What several people's labels add up to is nobody's label. */
const summaryHeader =
  /\b(majority|consensus|final|gold|agreed?|agreement|aggregated?|adjudicated|overall)\b|多数|共识|最终|最終|合意/;
const modelHeader =
  /\b(judge|llm|model|ai|auto(matic|mated)?|pred(icted|iction)?|grader|agent|o\d)\b|gpt|claude|gemini|llama|qwen|deepseek|mistral|模型|モデル/;

function wordsOf(table: Table, column: number): string {
  const name = (table.columns[column] ?? '').normalize('NFKC').toLowerCase();
  return name.replace(/[^\p{L}\p{N}]+/gu, ' ').trim();
}

function holdsLabels(table: Table, column: number): boolean {
  return mostly(sample(table, column), (cell) => usualMeaning(cell) !== undefined);
}

/** The columns of people's labels. Yes and No could answer anything, so they need a header that names a person. */
export function detectLabels(table: Table, free: number[]): number[] {
  const found = free.filter((column) => {
    const header = wordsOf(table, column);
    if (modelHeader.test(header)) return false;
    return mostly(sample(table, column), isVerdictWord) || (personHeader.test(header) && holdsLabels(table, column));
  });
  const people = found.filter((column) => !summaryHeader.test(wordsOf(table, column)));
  return people.length > 0 ? people : found.slice(0, 1);
}

/** Those of the columns with no purpose that may be labels all the same. */
export function unreadLabelColumns(table: Table, others: number[]): number[] {
  return others.filter((column) => {
    const header = wordsOf(table, column);
    if (header === '' || (['type', 'points'] as const).some((role) => isNamed(role, header)) || /\bid$/.test(header))
      return false;
    return holdsLabels(table, column) || (personHeader.test(header) && sample(table, column).length > 0);
  });
}

export function detectReviewer(table: Table, free: number[]): number {
  const named = free.filter((column) => isNamed('reviewer', table.columns[column] ?? ''));
  // A reviewer's own column of labels may have the same header, but names nobody.
  const namesPeople = (column: number): boolean =>
    table.rows.some((row) => cellText(row, column) !== '') && !mostly(sample(table, column), isVerdictWord);
  return named.find(namesPeople) ?? -1;
}
