import { isRecord } from '../../../../../shared/validation';
import type { JsonRecord } from '../../../import/json';
import { type Found, textOf } from './found';
import { baseOf, byLetter, byNumber, byText, type Entry, toQuestions } from './keys';

type Fields = Record<string, unknown>;

const shapes = {
  predictions: (has) => has('problem_id') && has('prediction'),
  translation: (has) => has('problem_text_en'),
  IgakuQA: (has) => has('problem_text') && (has('text_only') || has('points')),
  harness: (has) => has('problem_text'),
  metadata: (has) => has('problem_id') && (has('kinki') || has('human_accuracy') || has('category')),
  MedMCQA: (has) => has('question') && has('opa'),
  MedQA: (has) => has('question') && has('options'),
  MMLU: (has) => has('question') && has('choices'),
} satisfies Record<string, (has: (field: string) => boolean) => boolean>;
export type Shape = keyof typeof shapes | 'open';

const openFields = new Set(['question', 'answer', 'id', 'problem_id']);

function shapeOfRecord(fields: Fields): Shape | null {
  const has = (field: string): boolean => field in fields;
  const known = Object.entries(shapes).find(([, fits]) => fits(has));
  if (known) return known[0] as Shape;
  return has('question') && has('answer') && Object.keys(fields).every((field) => openFields.has(field))
    ? 'open'
    : null;
}

/** What most of the first records look like, so that one damaged record does not decide. */
export function shapeOf(records: readonly Fields[]): Shape | null {
  const seen = records.slice(0, 50).map(shapeOfRecord);
  const share = (shape: Shape | null): number => (shape ? seen.filter((other) => other === shape).length : 0);
  return [...new Set(seen)].sort((a, b) => share(b) - share(a))[0] ?? null;
}

export function listOf(value: unknown): string[] | null {
  const isText = (item: unknown): boolean => typeof item === 'string' || typeof item === 'number';
  return Array.isArray(value) && value.every(isText) ? value.map(String) : null;
}

function choicesOf(shape: Shape, fields: Fields): string[] | null {
  if (shape === 'open') return [];
  if (shape === 'MedMCQA') return listOf([fields.opa, fields.opb, fields.opc, fields.opd]);
  const written = fields.options ?? fields.choices;
  if (isRecord(written)) {
    const letters = Object.keys(written).sort();
    const inTurn = letters.every((letter, place) => letter.toUpperCase() === String.fromCharCode(65 + place));
    return inTurn ? listOf(letters.map((letter) => written[letter])) : null;
  }
  const choices = listOf(written);
  // The harness gives an open question five empty choices.
  return choices?.every((choice) => choice === '') ? [] : choices;
}

/** Every JSON format but IgakuQA's, whose records are joined across files. */
export function readEntries(
  shape: 'harness' | 'MedMCQA' | 'MedQA' | 'MMLU' | 'open',
  records: readonly JsonRecord[],
  fileName: string,
  base?: 0 | 1,
): Found {
  const entries = records.map(({ line, value }, at): Entry => {
    const key = shape === 'MedMCQA' ? value.cop : (value.answer_idx ?? value.answer);
    return {
      place: `${fileName}:${line}`,
      id: textOf(value.problem_id ?? value.id) || String(at + 1),
      text: textOf(value.problem_text ?? value.question),
      choices: choicesOf(shape, value),
      key: listOf(key)?.join() ?? textOf(key),
      subject: textOf(value.subject_name ?? value.subject ?? value.meta_info),
    };
  });
  const numbered =
    shape !== 'harness' && records.some(({ value }) => typeof (value.answer_idx ?? value.answer) === 'number');
  if (shape === 'MedMCQA' || (numbered && shape !== 'open')) {
    return toQuestions(shape, entries, [byNumber(base ?? baseOf(entries, fileName))]);
  }
  if (records.every(({ value }) => 'answer_idx' in value)) return toQuestions(shape, entries, [byLetter]);
  if (shape !== 'harness') return toQuestions(shape, entries, [byText, byLetter]);
  return toQuestions(shape, entries, [(key, choices) => byText(key, choices) ?? byLetter(key, choices)]);
}
