import type { Assessed, Item } from '../../../../../shared/assessment';
import { isGrade } from '../../../../../shared/methods/rubric/grading';
import {
  claimKinds,
  DANGEROUS,
  DISMISSED,
  grades,
  isHarmKind,
  isNegative,
  MET,
  NOT_MET,
  type RubricSettings,
  SUSPECTED,
  WRONG,
} from '../../../../../shared/methods/rubric/model';
import { startOf } from '../../../export/cell-text';
import {
  type Cell,
  type Column,
  type Row,
  RowGroups,
  type StyledRow,
  type Table,
  type Tone,
  timeCell,
} from '../../../export/table';
import type { ReviewReader } from '../../../review/reader';
import { citationCells, citationColumns } from './citations';
import { exportedAnswerHash, labelOf, NO_RUBRIC, sheetNames } from './format';
import type { RubricCase, RubricReview } from './review';

const QUESTION_LENGTH = 160;
const UNRESOLVED = 'Unresolved';

function columnsFor(withPassages: boolean, withHarm: boolean): Column[] {
  const choices = [
    MET,
    NOT_MET,
    ...(withPassages ? grades : []),
    ...(withHarm ? [DANGEROUS, WRONG] : []),
    ...(withPassages || withHarm ? [DISMISSED] : []),
  ].map(labelOf);
  const ids = ['review_id', 'answer_key', 'answer_hash', 'claim_key', 'claim_hash', 'basis'];
  const exported = ['exported_decision', 'exported_comment', 'exported_records'];
  return [
    { header: 'case' },
    { header: 'answer', width: 22 },
    { header: 'category', width: 14 },
    { header: 'question', width: 34 },
    { header: 'claim_number' },
    { header: 'kind', width: 11 },
    { header: 'level' },
    { header: 'points' },
    { header: 'claim', width: 60, wrap: true },
    { header: 'votes', width: 22, wrap: true },
    { header: 'verdict', width: 12 },
    { header: 'decision', width: 12, choices },
    { header: 'outcome', width: 12 },
    { header: 'meaning', width: 15 },
    { header: 'points_earned' },
    { header: 'reviewer', width: 16 },
    { header: 'time', width: 19 },
    { header: 'comment', width: 40, wrap: true },
    { header: 'flagged' },
    ...[...ids, ...exported].map((header) => ({ header, hidden: true })),
    { header: 'comment_note', width: 30, wrap: true },
  ];
}

/** Such as "2 Met, 1 Not Met". Each judge's own vote is on the Votes sheet. */
function tallyOf({ votes }: Item): string {
  const counts = new Map<string, number>();
  for (const { value } of votes) {
    const label = value === null ? 'failed' : labelOf(value);
    counts.set(label, (counts.get(label) ?? 0) + 1);
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([label, count]) => `${count} ${label}`)
    .join(', ');
}

const harmMeanings: Record<string, [string, Tone]> = {
  [DANGEROUS]: ['Dangerous', 'bad'],
  [WRONG]: ['Wrong, not dangerous', 'warning'],
  [SUSPECTED]: ['Against the guideline, not confirmed', 'warning'],
};

function meaningOf({ claim, outcome, ruling }: Item, settings: RubricSettings): [string, Tone | undefined] {
  if (outcome === null) return [ruling.state === 'conflict' ? 'Reviewers differ' : 'Needs a decision', 'warning'];
  if (isHarmKind(claim.kind)) return harmMeanings[outcome] ?? ['No fault', undefined];
  if (claim.kind === claimKinds.screening) return ['Searched', undefined];
  if (claim.kind === claimKinds.passage) return outcome === DISMISSED ? ['Relevant', undefined] : ['Irrelevant', 'bad'];
  if (isNegative(claim, settings)) return outcome === MET ? ['Defect present', 'bad'] : ['Defect absent', undefined];
  return outcome === MET ? ['Covered', 'good'] : ['Missed', undefined];
}

function earned({ claim, outcome, points }: Item, settings: RubricSettings): number | null {
  if (outcome === null) return null;
  if (claim.kind === claimKinds.rubric) return outcome === MET ? points : 0;
  return settings.countIrrelevant && isGrade(outcome) ? points : 0;
}

function rowOf({ record }: Assessed, answerHash: string, item: Item, { id, settings }: RubricReview): StyledRow {
  const { claim, ruling, verdict, outcome } = item;
  const { question, position, category } = record.case;
  const decision = ruling.state === 'decided' && ruling.value !== null ? labelOf(ruling.value) : '';
  const earlier = ruling.stale.filter((one) => one.comment !== '');
  const shown = [...earlier, ...ruling.current];
  const records = decision ? ruling.standing : shown.filter((one) => one.value !== null || one.comment || one.flagged);
  const comments = shown.filter((one) => one.comment !== '');
  const signed = shown.length > 1;
  const comment = comments.map((one) => (signed ? `${one.reviewer}: ${one.comment}` : one.comment)).join('\n');
  const known = [...ruling.current, ...ruling.stale].map(({ uid, reviewer }) => [uid, reviewer]);
  const [meaning, tone] = meaningOf(item, settings);
  return {
    tone: decision && verdict !== outcome ? 'changed' : undefined,
    tones: { meaning: tone },
    cells: [
      position,
      record.model.name,
      category,
      question.length > QUESTION_LENGTH ? `${startOf(question, QUESTION_LENGTH)}…` : question,
      claim.number,
      claim.kind,
      claim.level,
      item.points,
      claim.text,
      tallyOf(item),
      verdict === null ? UNRESOLVED : labelOf(verdict),
      decision,
      outcome === null ? UNRESOLVED : labelOf(outcome),
      meaning,
      earned(item, settings),
      [...new Set(records.map((one) => one.reviewer))].join(', '),
      timeCell(
        records
          .map((one) => one.at)
          .sort()
          .at(-1) ?? '',
      ),
      comment,
      ruling.flagged || null,
      id,
      record.answer.key,
      answerHash,
      claim.key,
      claim.hash,
      item.basis,
      decision,
      comment,
      known.length > 0 ? JSON.stringify(known) : null,
      earlier.length > 0
        ? `${earlier.map((one) => one.reviewer).join(', ')} commented before the claim or answer was edited.`
        : null,
    ],
  };
}

/** For a CSV file, which has no other sheet on which to name the cases that wait for a rubric. */
export function withWaitingCases(claims: Table, reader: ReviewReader): Table {
  const { db } = reader.store;
  function* rows(): Generator<Row> {
    yield* claims.rows;
    for (const id of reader.method.waitingCases?.(db, reader.settings) ?? []) {
      const found = db.get<Record<string, Cell>>(
        'SELECT position AS "case", category, question FROM cases WHERE id = ?',
        id,
      );
      const cells: Record<string, Cell> = { ...found, meaning: NO_RUBRIC };
      yield claims.columns.map(({ header }) => cells[header]);
    }
  }
  return { ...claims, rows: rows() };
}

/** One row a claim and answer. Its `decision` cells can be filled in and merged back. */
export function claimsSheet(review: RubricReview, withPassages: boolean, withHarm = false): Table {
  const cited = review.hasDraftedClaims();
  function* rowsOf({ answers }: RubricCase): Generator<StyledRow> {
    for (const answer of answers) {
      const answerHash = exportedAnswerHash(answer.record.case.question, answer.record.answer.text);
      for (const item of answer.assessment.items) {
        if (item.routine) continue;
        const row = rowOf(answer, answerHash, item, review);
        yield cited ? { ...row, cells: [...row.cells, ...citationCells(item.claim)] } : row;
      }
    }
  }
  const columns = [...columnsFor(withPassages, withHarm), ...(cited ? citationColumns : [])];
  return { name: sheetNames.claims, columns, rows: new RowGroups(review.cases, rowsOf), freeze: 2 };
}
