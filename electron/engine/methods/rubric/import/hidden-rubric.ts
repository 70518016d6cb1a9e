import { cellText, type Table } from '../../../import/table';
import { holdsPlainLists, holdsRubrics, mostly, sample } from './column-contents';
import { isNamed } from './names';
import { startsWithLevel } from './rubric-cell';

const RUBRIC_WORDS =
  /rubr|rubi[ck]|criter|claim|check\s?list|key[\s_-]?(point|fact|element)|must|should|marking|scoring|grading|[评評]分|[评評][价價估判测]|得分|要[点點]|採点|評価|ルーブリック|チェック/i;

export const isRubricName = (name: string): boolean => RUBRIC_WORDS.test(name);

/** Of the columns that have no purpose, those that may be a rubric under a name that we do not know. */
export function likelyRubricColumns(table: Table, unused: number[], question: number, byModel: boolean): number[] {
  const questions = new Set(table.rows.map((row) => cellText(row, question)).filter((cell) => cell !== ''));
  // With one claim a row, questions repeat or are written once above several rows.
  const severalRowsEach = !byModel && questions.size * 1.5 <= table.rows.length;
  return unused.filter((column) => {
    const [name, cells] = [table.columns[column] ?? '', sample(table, column)];
    if (!mostly(cells, (cell) => /\p{L}/u.test(cell))) return false;
    if (isRubricName(name) || (severalRowsEach && new Set(cells).size > Math.min(questions.size, 25))) return true;
    if (isNamed('tags', name)) return false;
    const levelled = mostly(cells, (cell) => startsWithLevel(cell) || /^[AS]\d$/i.test(cell));
    return levelled || holdsRubrics(table, column) || holdsPlainLists(table, column);
  });
}
