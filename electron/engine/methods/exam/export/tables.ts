import type { Assessed } from '../../../../../shared/assessment';
import { type AnswerState, examDetailOf } from '../../../../../shared/methods/exam/assess';
import { modelName, promptName } from '../../../../../shared/methods/exam/describe';
import { groupings, type Leaderboard, seedOf, type Tally } from '../../../../../shared/methods/exam/leaderboard';
import { keyValue } from '../../../../../shared/methods/exam/marking';
import { dropMessages } from '../../../../../shared/methods/exam/messages/files';
import { stateMessages } from '../../../../../shared/methods/exam/messages/screens';
import {
  dropReasons,
  goldOf,
  letterOf,
  presentationOf,
  questionOf,
  shownChoices,
} from '../../../../../shared/methods/exam/model';
import { type Cell, type Column, type Row, type Table, type Tone, timeCell } from '../../../export/table';

const share = '0.0%';
const sittingColumn: Column = { header: 'sitting', width: 44 };

const figures: (Column & { cell(tally: Tally): Cell })[] = [
  { header: 'accuracy', format: share, cell: ({ accuracy }) => accuracy?.estimate },
  { header: 'low_95', format: share, cell: ({ accuracy }) => accuracy?.low },
  { header: 'high_95', format: share, cell: ({ accuracy }) => accuracy?.high },
  { header: 'total', cell: (tally) => tally.total },
  { header: 'correct', cell: (tally) => tally.correct },
  { header: 'unanswered', cell: (tally) => tally.unanswered },
  { header: 'no_reply', cell: (tally) => tally.pending },
  { header: 'awaiting_review', cell: (tally) => tally.awaiting },
  { header: 'decided', cell: (tally) => tally.decided },
  { header: 'exact', cell: (tally) => tally.exact },
  { header: 'gestalt', cell: (tally) => tally.gestalt },
  { header: 'harness_total', cell: (tally) => tally.matched },
  { header: 'igakuqa_correct', cell: (tally) => tally.igakuqa },
  { header: 'points', cell: ({ points }) => points?.earned },
  { header: 'points_possible', cell: ({ points }) => points?.possible },
  { header: 'prohibited', cell: (tally) => tally.prohibited },
  { header: 'students', format: share, cell: ({ students }) => students?.accuracy },
];

function figuresOf(tally: Tally): Cell[] {
  return figures.map(({ cell }) => cell(tally));
}

export function leaderboardTable(leaderboard: Leaderboard): Table {
  return {
    name: 'Leaderboard',
    freeze: 1,
    columns: [
      { header: 'model', width: 24 },
      { header: 'data_set', width: 22 },
      { header: 'language' },
      { header: 'prompt', width: 16 },
      { header: 'shuffle_seed' },
      ...figures,
      ...['against_unshuffled', 'against_low_95', 'against_high_95'].map((header) => ({ header, format: share })),
      sittingColumn,
    ],
    rows: leaderboard.map((result) => {
      const { sitting, shuffleEffect: effect } = result;
      const conditions = [modelName(sitting), result.paper, sitting.language, promptName(sitting), seedOf(result)];
      return [...conditions, ...figuresOf(result.tally), effect?.estimate, effect?.low, effect?.high, result.name];
    }),
  };
}

export function breakdownTable(leaderboard: Leaderboard): Table {
  return {
    name: 'By year and subject',
    freeze: 3,
    columns: [sittingColumn, { header: 'by' }, { header: 'group', width: 24 }, ...figures],
    rows: leaderboard.flatMap(({ name, groups }) =>
      groupings.flatMap((by) => groups[by].map((group) => [name, by, group.name, ...figuresOf(group.tally)])),
    ),
  };
}

export function droppedTable(leaderboard: Leaderboard): Table {
  return {
    name: 'Left out',
    columns: [sittingColumn, { header: 'the question', width: 36 }, { header: 'questions' }],
    rows: leaderboard.flatMap(({ name, sitting: { dropped } }) =>
      dropReasons.filter((reason) => dropped[reason]).map((reason) => [name, dropMessages[reason].en, dropped[reason]]),
    ),
  };
}

const tones: Record<AnswerState, Tone> = {
  correct: 'good',
  wrong: 'bad',
  unanswered: 'warning',
  awaiting: 'warning',
  pending: 'muted',
};

function replyRow({ record, assessment }: Assessed): Row {
  const question = questionOf(record.case);
  const order = record.claims.flatMap((claim) => presentationOf(claim).order);
  const [item] = assessment.items;
  const { state = 'pending', marks, prohibited } = item ? examDetailOf(item) : {};
  const { value, standing = [], current = [], stale = [] } = item?.ruling ?? {};
  return {
    cells: [
      record.model.name,
      question.id,
      question.year,
      question.subject,
      question.text,
      shownChoices(question, order)
        .map((choice, at) => `${letterOf(at)}. ${choice}`)
        .join('\n'),
      question.key.type === 'open' ? goldOf(question) : keyValue(question, order),
      record.answer.text,
      item?.verdict,
      value,
      stateMessages[state].en,
      marks?.harness?.exact,
      marks?.harness?.gestalt,
      marks?.igakuqa,
      question.points,
      prohibited,
      question.students,
      standing.map(({ reviewer }) => reviewer).join(', '),
      timeCell(standing.at(-1)?.at ?? ''),
      [...stale, ...current].flatMap(({ comment }) => comment || []).join('\n'),
      item && item.doubt > 0 && item.ruling.state !== 'decided',
      item?.votes.flatMap((vote) => (vote.value === null ? [] : `${vote.judge}: ${vote.value}`)).join('\n'),
    ],
    tones: { outcome: tones[state], decision: value && value !== item?.verdict ? 'changed' : undefined },
  };
}

export function repliesTable(answers: Iterable<Assessed>): Table {
  function* rows(): Generator<Row> {
    for (const answer of answers) yield replyRow(answer);
  }
  return {
    name: 'Replies',
    freeze: 2,
    rowHeight: 78,
    columns: [
      { header: 'sitting', width: 26, wrap: true },
      { header: 'problem_id' },
      { header: 'year' },
      { header: 'subject', width: 16, wrap: true },
      { header: 'question', width: 50, wrap: true },
      { header: 'choices', width: 40, wrap: true },
      { header: 'key', wrap: true },
      { header: 'reply', width: 50, wrap: true },
      { header: 'reading' },
      { header: 'decision' },
      { header: 'outcome', width: 14 },
      { header: 'exact' },
      { header: 'gestalt' },
      { header: 'igakuqa_rule' },
      { header: 'worth' },
      { header: 'prohibited' },
      { header: 'students', format: share },
      { header: 'reviewer', width: 14 },
      { header: 'time', width: 18 },
      { header: 'comment', width: 30, wrap: true },
      { header: 'uncertain' },
      { header: 'second_reading', width: 18, wrap: true },
    ],
    rows: rows(),
  };
}
