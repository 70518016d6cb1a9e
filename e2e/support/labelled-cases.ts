import { writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import type { FakeRequest } from './fake-endpoint';
import { askedEntries } from './scripted-panel';

const truth = (row: number, point: number): boolean => (row * 7 + point * point * 3) % 5 < 3;

/** Eight invented cases of six claims, the last a defect, with made-up labels in three columns. Case 8 has only two. */
export function writeLabelledCases(path: string): string {
  const rows = Array.from({ length: 48 }, (_, at) => {
    const [row, point] = [Math.floor(at / 6) + 1, (at % 6) + 1];
    const labels = [0, 1, 2].map((person) => {
      const met = truth(row, point) !== ((row * 3 + point * 5 + person * 4) % 11 === 0);
      return [`label_${person}`, row === 8 && person === 2 ? '' : met ? 'Met' : 'Not met'];
    });
    return {
      question: `Question ${row}?`,
      answer: `The answer to question ${row}.`,
      claim: `Point ${point} of case ${row}.`,
      level: point === 6 ? 'S2' : 'A1',
      ...Object.fromEntries(labels),
    };
  });
  writeFileSync(path, Papa.unparse(rows));
  return path;
}

/**
 * `hasty` errs seldom on a claim that is asked alone, often in a group, and never votes on point 2 of case 1.
 * `kind` always rules for the answer.
 */
export function labelledCasesJudge({ prompt, model }: FakeRequest): string {
  const asked = askedEntries(prompt);
  const verdicts = asked.flatMap(({ id, text }) => {
    const [point, row] = (text.match(/\d+/g) ?? []).map(Number) as [number, number];
    if (model === 'hasty' && row === 1 && point === 2) return [];
    const errs = (row + point * 2) % (asked.length === 1 ? 13 : 3) === 0;
    return { id, quote: '', reason: 'Scripted.', met: model === 'kind' ? point < 6 : truth(row, point) !== errs };
  });
  return JSON.stringify({ verdicts });
}
