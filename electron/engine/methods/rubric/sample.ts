import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import {
  claimKinds,
  MET,
  NOT_MET,
  type RubricCaseDetail,
  type RubricSource,
  rubricId,
  SCREENED,
  SCREENING_KEY,
} from '../../../../shared/methods/rubric/model';
import type { AnswerDraft, CaseDraft, ClaimDraft, ReviewDraft, VoteDraft } from '../../store/draft';

const JUDGES = ['Judge 1', 'Judge 2', 'Judge 3'] as const;
const MODELS = ['Model A', 'Model B', 'Model C'];
const EXTRACTOR = JUDGES[0];
const marks: Record<string, string | null> = { Y: MET, N: NOT_MET, '?': null };

const lines = z.string().transform((block) => block.split(/\r?\n/).filter((line) => line !== ''));
const answerSchema = z.object({ text: z.string().trim(), votes: lines, passages: lines.default([]) });
const caseSchema = z.object({ question: z.string(), claims: lines, answers: z.record(z.string(), answerSchema) });
const fileSchema = z.object({ category: z.string(), cases: z.array(caseSchema) });

function fields(line: string): string[] {
  return line.split('|').map((field) => field.trim());
}

function claimVotes(line: string, index: number): VoteDraft[] {
  const [letters = '', quote = '', ...reasons] = fields(line);
  return JUDGES.map((judge, seat) => {
    const value = marks[letters.charAt(seat)] ?? null;
    return { claimKey: String(index + 1), judge, value, reason: reasons[seat] ?? '', quote: value ? quote : '' };
  });
}

function passageOf(line: string, index: number): { claim: ClaimDraft; votes: VoteDraft[] } {
  const [grades = '', text = '', reason = '', ...reasons] = fields(line);
  const key = `passage-${index + 1}`;
  return {
    claim: { key, kind: claimKinds.passage, number: index + 1, text, level: '', detail: { reason } },
    votes: JUDGES.map((judge, seat) => ({
      claimKey: key,
      judge,
      value: grades.split(' ')[seat] ?? null,
      reason: reasons[seat] ?? '',
    })),
  };
}

function answerOf([model, answer]: [string, z.output<typeof answerSchema>]): AnswerDraft {
  const passages = answer.passages.map(passageOf);
  const screening = { claimKey: SCREENING_KEY, judge: EXTRACTOR, value: SCREENED, reason: '' };
  return {
    model,
    text: answer.text,
    claims: passages.map((passage) => passage.claim),
    votes: [...answer.votes.flatMap(claimVotes), screening, ...passages.flatMap((passage) => passage.votes)],
  };
}

function claimOf(line: string, index: number): ClaimDraft {
  const level = line.slice(0, line.indexOf(' '));
  const number = index + 1;
  const detail = { id: number, type: level.startsWith('S') ? 'negative' : 'positive' };
  return { key: String(number), kind: claimKinds.rubric, number, text: line.slice(level.length + 1), level, detail };
}

function caseOf(written: z.output<typeof caseSchema> & { category: string }, index: number): CaseDraft {
  const { question, category } = written;
  const screening = { key: SCREENING_KEY, kind: claimKinds.screening, number: 1, text: '', level: '', detail: {} };
  return {
    key: `sample-${index + 1}`,
    position: index + 1,
    question,
    category,
    detail: { cells: { category } } satisfies RubricCaseDetail,
    claims: [...written.claims.map(claimOf), screening],
    answers: Object.entries(written.answers).map(answerOf),
  };
}

/** The review behind "Open the sample". Its format is described beside its files. */
export async function rubricSample(assetsFolder: string): Promise<ReviewDraft> {
  const folder = join(assetsFolder, 'samples', 'rubric');
  const names = (await readdir(folder)).filter((name) => name.endsWith('.yaml')).sort();
  const files = await Promise.all(
    names.map(async (name) => fileSchema.parse(parse(await readFile(join(folder, name), 'utf8')))),
  );
  const panel = JUDGES.map((id) => ({ id, model: '' }));
  return {
    method: rubricId,
    title: 'Sample review',
    sample: true,
    source: {
      fileName: 'Sample review',
      columns: ['question', 'category', 'rubrics', ...MODELS],
      questionColumn: 'question',
      rubricColumn: 'rubrics',
      categoryColumn: 'category',
    } satisfies RubricSource,
    settings: {},
    panel: { judge: panel, extractor: [{ id: EXTRACTOR, model: '' }], grader: panel },
    notices: [],
    models: MODELS.map((name) => ({ name })),
    cases: files.flatMap(({ category, cases }) => cases.map((written) => ({ ...written, category }))).map(caseOf),
  };
}
