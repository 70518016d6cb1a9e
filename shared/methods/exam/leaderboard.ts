import type { Assessed, ScoreRange } from '../../assessment';
import { categoryNamer } from '../../categories';
import { sum } from '../../collections';
import { type Difference, type Estimate, pairedDifference, wilsonInterval } from '../../statistics/intervals';
import { type AnswerState, type ExamDetail, examDetailOf } from './assess';
import { type Question, questionOf, type Sitting, sittingOf } from './model';
import { paperNames } from './papers';

export interface Tally extends Record<AnswerState, number> {
  total: number;
  /** The questions on which the harness's rules were applied. */
  matched: number;
  exact: number;
  gestalt: number;
  decided: number;
  /** Replies whose reading is uncertain, and on which no reviewer has ruled. */
  uncertain: number;
  /** Of the questions that have an outcome. A failed call is no wrong answer. */
  accuracy: Estimate | null;
  /** Where the accuracy can end up, once every question has a reply and every reply has been read. */
  range: ScoreRange;
  /** Over the questions that have an outcome, as accuracy is. */
  points: { earned: number; possible: number } | null;
  /** Right by IgakuQA's own rule, for predictions. */
  igakuqa: number | null;
  /** Prohibited choices that were chosen. Null where the data names none. */
  prohibited: number | null;
  /** The students' mean accuracy, over the questions for which it is known. */
  students: { accuracy: number; questions: number } | null;
}

export const groupings = ['year', 'subject'] as const;
export type Grouping = (typeof groupings)[number];

export interface SittingResult {
  modelId: number;
  name: string;
  sitting: Sitting;
  /** The data set's name, with a number where the review holds different papers of that name. */
  paper: string;
  tally: Tally;
  groups: Record<Grouping, { name: string; tally: Tally; answerIds: number[] }[]>;
  unansweredIds: number[];
  /** For a shuffled sitting, its accuracy minus that of the same sitting unshuffled. */
  shuffleEffect: Difference | null;
}

/** By data set and language, best first, with each shuffled sitting after its unshuffled twin. */
export type Leaderboard = SittingResult[];

/** What a tally needs of one answer, without its texts. */
interface Entry extends Pick<Question, 'points' | 'students' | 'year' | 'subject'> {
  answerId: number;
  caseId: number;
  state: AnswerState;
  decided: boolean;
  uncertain: boolean;
  /** It has no outcome, so it may yet turn out right. */
  open: boolean;
  harness: { exact: boolean; gestalt: boolean } | null;
  igakuqa: boolean | null;
  prohibited: ExamDetail['prohibited'];
}

function tallyOf(entries: readonly Entry[]): Tally {
  const count = (holds: (entry: Entry) => unknown): number => entries.filter(holds).length;
  const inState = (state: AnswerState): number => count((entry) => entry.state === state);
  const [correct, wrong, unanswered] = [inState('correct'), inState('wrong'), inState('unanswered')];
  const marked = entries.filter(
    ({ state, igakuqa }) => igakuqa !== null || (state !== 'pending' && state !== 'awaiting'),
  );
  const possible = marked.map((entry) => entry.points ?? 0);
  const earned = entries
    .filter((entry) => entry.igakuqa ?? entry.state === 'correct')
    .map((entry) => entry.points ?? 0);
  const prohibited = entries.flatMap((entry) => entry.prohibited ?? []);
  const students = entries.flatMap((entry) => entry.students ?? []);
  return {
    total: entries.length,
    correct,
    wrong,
    unanswered,
    pending: inState('pending'),
    awaiting: inState('awaiting'),
    matched: count((entry) => entry.harness),
    exact: count((entry) => entry.harness?.exact),
    gestalt: count((entry) => entry.harness?.gestalt),
    decided: count((entry) => entry.decided),
    uncertain: count((entry) => entry.uncertain),
    accuracy: wilsonInterval(correct, correct + wrong + unanswered),
    range: {
      low: correct / (entries.length || 1),
      high: (correct + count((entry) => entry.open)) / (entries.length || 1),
    },
    points: entries.some((entry) => entry.points !== undefined)
      ? { earned: sum(earned), possible: sum(possible) }
      : null,
    igakuqa: entries.some((entry) => entry.igakuqa !== null) ? count((entry) => entry.igakuqa) : null,
    prohibited: prohibited.length > 0 ? sum(prohibited) : null,
    students: students.length > 0 ? { accuracy: sum(students) / students.length, questions: students.length } : null,
  };
}

function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

function groupsOf(entries: readonly Entry[], grouping: Grouping): SittingResult['groups'][Grouping] {
  if (entries.every((entry) => entry[grouping] === undefined)) return [];
  return [...groupBy(entries, (entry) => entry[grouping] ?? '')]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([name, group]) => ({ name, tally: tallyOf(group), answerIds: group.map((entry) => entry.answerId) }));
}

function outcomes(entries: readonly Entry[]): Map<number, number> {
  const known = entries.filter(({ state }) => state !== 'pending' && state !== 'awaiting');
  return new Map(known.map(({ caseId, state }) => [caseId, state === 'correct' ? 1 : 0]));
}

export function seedOf({ sitting }: Pick<SittingResult, 'sitting'>): number | null {
  return sitting.asking?.seed ?? null;
}

/** The questions that have an outcome, which accuracy is a share of. */
export function settled({ correct, wrong, unanswered }: Tally): number {
  return correct + wrong + unanswered;
}

function examOf({ sitting, paper }: SittingResult): string {
  return `${sitting.dataset} ${sitting.language} ${paper}`;
}

/** One table for each data set and language. */
export function byExam(leaderboard: Leaderboard): [SittingResult, ...SittingResult[]][] {
  return [...groupBy(leaderboard, examOf).values()];
}

function inOrder(results: SittingResult[], entries: ReadonlyMap<number, Entry[]>): Leaderboard {
  const families = groupBy(results, ({ modelId, paper, sitting: { model, variant, language, asking } }) =>
    JSON.stringify(asking ? [model, variant, paper, language, asking.template, asking.completions] : modelId),
  );
  const ranked = [...families.values()].map((family) => {
    family.sort((a, b) => Number(seedOf(a) !== null) - Number(seedOf(b) !== null));
    const [head, ...others] = family;
    const of = ({ modelId }: SittingResult): Map<number, number> => outcomes(entries.get(modelId) ?? []);
    for (const other of others) {
      if (seedOf(head) === null && seedOf(other) !== null) other.shuffleEffect = pairedDifference(of(other), of(head));
    }
    return { family, exam: examOf(head), accuracy: head.tally.accuracy?.estimate ?? -1 };
  });
  return ranked
    .sort((a, b) => a.exam.localeCompare(b.exam, 'en') || b.accuracy - a.accuracy)
    .flatMap(({ family }) => family);
}

export function leaderboardOf(answers: Iterable<Assessed>): Leaderboard {
  const models = new Map<number, Assessed['record']['model']>();
  const entries = new Map<number, Entry[]>();
  const subjectName = categoryNamer();
  for (const { record, assessment } of answers) {
    const [item] = assessment.items;
    const { points, students, year, subject } = questionOf(record.case);
    const detail = item && examDetailOf(item);
    const harness = detail?.marks.harness;
    if (!models.has(record.model.id)) entries.set(record.model.id, []);
    models.set(record.model.id, record.model);
    entries.get(record.model.id)?.push({
      ...{ points, students, year, subject: subject && subjectName(subject) },
      answerId: record.answer.id,
      caseId: record.case.id,
      state: detail?.state ?? 'pending',
      open: (item?.outcome ?? null) === null,
      decided: item?.ruling.state === 'decided',
      uncertain: item?.ruling.state === 'none' && item.doubt > 0 && detail?.state !== 'awaiting',
      harness: harness ? { exact: harness.exact, gestalt: harness.gestalt } : null,
      igakuqa: detail?.marks.igakuqa ?? null,
      prohibited: detail?.prohibited ?? null,
    });
  }
  const questionsOf = (id: number): number[] => (entries.get(id) ?? []).map(({ caseId }) => caseId);
  const papers = paperNames([...models.values()], questionsOf);
  const results = [...models.values()].map((model): SittingResult => {
    const own = entries.get(model.id) ?? [];
    const groups = { year: groupsOf(own, 'year'), subject: groupsOf(own, 'subject') };
    const unansweredIds = own.filter(({ state }) => state === 'unanswered').map(({ answerId }) => answerId);
    return {
      modelId: model.id,
      name: model.name,
      sitting: sittingOf(model),
      paper: papers.get(model.id) ?? '',
      tally: tallyOf(own),
      groups,
      unansweredIds,
      shuffleEffect: null,
    };
  });
  return inOrder(results, entries);
}
