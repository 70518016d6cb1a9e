import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import type { InputRow } from './invented-cases';

const CLAIMS = [
  { id: 1, claim: 'Orders a contrast CT.', level: 'A1', type: 'positive', source: 'guideline' },
  { id: 2, claim: 'Refers to a specialist.', level: 'A2', type: 'positive' },
  { id: 3, claim: 'Gives a contraindicated dose <b>', level: 'S4', type: 'negative' },
];
export const ASIDE = 'Green tea cures it.';

/** One answer's cells as GAPS writes them. `met` has a letter a claim: y, n, or ? for a tie. */
function judged(column: string, met: string, grades: string[] = []): InputRow {
  const votes = { y: ['Met', 'Met', 'Not Met'], n: ['Not Met', 'Not Met', 'Not Met'], '?': ['Met', 'Not Met'] };
  const claims = CLAIMS.map((claim, at) => {
    const letter = met[at] as keyof typeof votes;
    const origin_results = votes[letter].map((judgment, judge) => ({
      model_id: `m${judge + 1}`,
      explanation: 'Invented.',
      judgment,
      latency: 1,
    }));
    return {
      ...claim,
      judge_results: { final_results: letter === '?' ? 'ReviewNeeded' : votes[letter][0], origin_results },
    };
  });
  const model_results = grades.map((level, judge) => ({
    content: ASIDE,
    level,
    reasoning: 'Invented.',
    model_id: `m${judge + 1}`,
  }));
  const found = grades.length > 0 ? [{ content: ASIDE, reasoning: 'Invented.' }] : [];
  const final_grades = found.map((passage) => ({
    ...passage,
    final_level: grades[0],
    model_results,
    voting_strategy: 'conservative',
  }));
  return {
    [column]: `An invented answer. ${ASIDE}`,
    [`${column}_judged_json`]: claims,
    [`${column}_irrelevant_content`]: { extracted_contents: found, final_grades },
  };
}

/**
 * Three invented cases in GAPS's output format, each out of 8 points. `one_answer` has 4 (8 less an S4 passage), 3
 * and 5; `two_answer` has 1 (5 less an S4 defect), 0 and no answer. With `tie`, claim 2 of its first is unresolved.
 */
export function gapsOutputRows({ tie = false } = {}): InputRow[] {
  const row = (question: string, category: string, ...answers: InputRow[]): InputRow =>
    Object.assign({ question, 分类: category, note: `About ${category}`, rubrics: CLAIMS }, ...answers);
  return [
    row(
      '=肺结节如何处理？',
      '筛查',
      judged('one_answer', 'yyn', ['S4', 'S1', 'S1']),
      judged('two_answer', tie ? 'y?y' : 'yny'),
    ),
    row('What next?', '分期', judged('one_answer', 'nyn'), judged('two_answer', 'nnn')),
    row('And then?', '治疗', judged('one_answer', 'ynn')),
  ];
}

/** Every sheet of a workbook or a CSV file, as rows by header. */
export function readSheets(path: string): Record<string, Record<string, any>[]> {
  const book = path.endsWith('.csv')
    ? read(readFileSync(path, 'utf8').replace(/^\ufeff/, ''), { type: 'string' })
    : read(readFileSync(path));
  return Object.fromEntries(Object.entries(book.Sheets).map(([name, sheet]) => [name, utils.sheet_to_json(sheet)]));
}
