import { groupBy } from '../../../../../shared/collections';
import { addMessages as messages } from '../../../../../shared/methods/rubric/messages/add-answers';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { Addition, AdditionRequest } from '../../../../../shared/methods/rubric/versions/calls';
import type { Case } from '../../../../../shared/model';
import type { Text } from '../../../../../shared/text';
import { startOf } from '../../../export/cell-text';
import { cellText, placeOf } from '../../../import/table';
import type { CaseDraft } from '../../../store/draft';
import { CaseReader } from '../import/cases';
import { checkClaims } from '../import/claims';
import { Findings } from '../import/findings';
import { readLevels } from '../import/levels';
import { questionKey } from './questions';
import type { AnsweredQuestion, AnswersFile } from './read-answers';

const QUOTED_CHARACTERS = 80;

export type StoredCase = Pick<Case, 'id' | 'position' | 'question'>;

/** A question of the file with the review's case, or with the new case that it makes. */
export type Match = AnsweredQuestion & ({ stored: StoredCase; draft?: never } | { stored?: never; draft: CaseDraft });

const short = (question: string): string => startOf(question.replace(/\s+/g, ' '), QUOTED_CHARACTERS);

/** The cases that unknown questions make with their rubrics, by their first row. Other rows' rubrics are not looked at. */
function newCases(
  file: AnswersFile,
  unknown: AnsweredQuestion[],
  settings: RubricSettings,
  withoutRubric: boolean,
): Map<number, CaseDraft> {
  const { table, layout, findings } = file;
  if (unknown.length === 0 || (layout.rubric === -1 && !withoutRubric)) return new Map();
  const firstRows = new Set(unknown.map(({ row }) => row.position));
  const heard = new Findings(table);
  const cases = [...new CaseReader(table, layout, withoutRubric).read(settings.points, heard)].filter(({ row }) =>
    firstRows.has(row.position),
  );
  const rubrics = new Set(
    unknown.flatMap(({ row }) => (cellText(row, layout.rubric) === '' ? [] : [placeOf(table, row, layout.rubric)])),
  );
  findings.notices.push(...heard.notices.filter(({ place = '' }) => rubrics.has(place)));
  readLevels(cases, { chosen: undefined, points: settings.points, guess: true }, (text) =>
    findings.note('warning', text),
  );
  for (const { claims } of cases) checkClaims(claims, settings, findings);
  return new Map(cases.map(({ row, draft }) => [row.position, draft]));
}

/** Pairs the file's questions with the review's cases, and never guesses: a doubt is an obstacle. */
export function matchQuestions(
  file: AnswersFile,
  cases: readonly StoredCase[],
  settings: RubricSettings,
  { newCases: wanted, retired = [] }: Pick<AdditionRequest, 'newCases'> & { retired?: readonly StoredCase[] } = {},
): { matches: Match[]; obstacle: Text | null; unknown?: Addition['unknown'] } {
  const { table, layout, findings } = file;
  const byWords = groupBy(cases, ({ question }) => question);
  const byKey = groupBy(cases, ({ question }) => questionKey(question));
  const casesOf = ({ question }: AnsweredQuestion): StoredCase[] =>
    byWords.get(question) ?? byKey.get(questionKey(question)) ?? [];
  const placeAt = ({ row }: AnsweredQuestion): string => placeOf(table, row, layout.question);
  const retiredAt = new Map(retired.map(({ question, position }) => [questionKey(question), position]));
  const questions = file.questions.filter((it) => {
    const position = casesOf(it).length === 0 ? retiredAt.get(questionKey(it.question)) : undefined;
    if (position !== undefined) findings.leaveOut({ row: it.row, column: layout.question }, messages.retired(position));
    return position === undefined;
  });
  const unknown = questions.filter((it) => casesOf(it).length === 0);
  const someMatch = unknown.length < questions.length;
  const added = wanted === 'always' || (wanted === 'unlessOthersMatch' && (!someMatch || table.columns.length === 1));
  const drafts = newCases(file, unknown, settings, added);
  const bare = { questions: unknown.filter(({ row }) => cellText(row, layout.rubric) === '').length, added };
  const usable = questions.filter((it) => casesOf(it).length > 0 || drafts.has(it.row.position));
  const paired = new Map<AnsweredQuestion, Match>();
  const taken = new Map<StoredCase, AnsweredQuestion>();
  const twice = (rows: AnsweredQuestion[], { question }: AnsweredQuestion): ReturnType<typeof matchQuestions> => ({
    matches: [],
    obstacle: messages.matchedTwice(rows.slice(0, 5).map(placeAt), short(question)),
  });

  for (const rows of groupBy(usable, (it) => casesOf(it)[0] ?? questionKey(it.question)).values()) {
    const [first] = rows as [AnsweredQuestion];
    const same = casesOf(first);
    const positions = same.map(({ position }) => position);
    if (rows.length > Math.max(1, same.length)) return twice(rows, first);
    if (rows.length < same.length) return { matches: [], obstacle: messages.ambiguous(placeAt(first), positions) };
    const spot = { row: first.row, column: layout.question };
    if (same.length > 1) findings.warn(spot, messages.pairedInOrder(positions));
    const draft = drafts.get(first.row.position);
    if (draft) {
      if (someMatch || !added) findings.warn(spot, messages.newCase(short(first.question)));
      paired.set(first, { ...first, draft });
    }
    for (const [place, stored] of same.entries()) {
      const row = rows[place] as AnsweredQuestion;
      const earlier = taken.get(stored);
      if (earlier) return twice([earlier, row], row);
      taken.set(stored, row);
      paired.set(row, { ...row, stored });
    }
  }
  if (paired.size === 0 && questions.length > 0) {
    const [given, known] = [questions[0]?.question ?? '', cases[0]?.question ?? ''];
    return { matches: [], obstacle: messages.noMatch(table.fileName, short(given), short(known)), unknown: bare };
  }
  for (const { row, question } of questions.filter((it) => !paired.has(it)))
    findings.leaveOut({ row, column: layout.question }, messages.unmatched(short(question)));
  return { matches: questions.flatMap((it) => paired.get(it) ?? []), obstacle: null, unknown: bare };
}
