import { isRecord } from '../../../../../shared/validation';
import type { JsonRecord } from '../../../import/json';
import { nameKey } from '../../../import/sheet';
import { type Found, textOf } from './found';
import { baseOf, byLabelledText, byLetter, byNumber, byText, type Entry, toQuestions } from './keys';

type Fields = Record<string, unknown>;

const shapes = {
  predictions: (has) => has('problem_id') && has('prediction'),
  translation: (has) => has('problem_text_en'),
  IgakuQA: (has) => has('problem_text') && (has('text_only') || has('points')),
  harness: (has) => has('problem_text'),
  metadata: (has) => has('problem_id') && (has('kinki') || has('human_accuracy') || has('category')),
  PubMedQA: (has) => has('question') && (has('final_decision') || (has('contexts') && has('meshes'))),
  MedMCQA: (has) => has('question') && has('opa'),
  MedQA: (has) => has('question') && has('options'),
  MMLU: (has) => has('question') && has('choices'),
} satisfies Record<string, (has: (field: string) => boolean) => boolean>;
export type Shape = keyof typeof shapes | 'open';

const openFields = new Set(['question', 'answer', 'id', 'problem_id']);

/** PubMedQA writes its fields in capitals, and others write "Question". */
function inLowerCase(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name.toLowerCase(), value]));
}

function fieldOf(fields: Fields, names: readonly string[]): unknown {
  const written = new Map(Object.entries(fields).map(([name, value]) => [nameKey(name), value]));
  return names.map((name) => written.get(name)).find((value) => value !== undefined && value !== null);
}

const keyFields = [
  'answeridx',
  'answer',
  'label',
  'answerkey',
  'correctanswer',
  'correctoption',
  'answerindex',
  'key',
  'correct',
  'gold',
];

function shapeOfRecord(fields: Fields): Shape | null {
  const has = (field: string): boolean => field in fields;
  const known = Object.entries(shapes).find(([, fits]) => fits(has));
  if (known) return known[0] as Shape;
  const lower = inLowerCase(fields);
  if (shapes.PubMedQA((field) => field in lower)) return 'PubMedQA';
  // Under other spellings, choices that are plain texts are read as a teacher's own table.
  if ('question' in lower && [lower.options ?? lower.choices].flat().some(isRecord)) return 'MedQA';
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

/** Choices such as {"letter": "A", "content": "…"}, or ARC's two lists, by their letters. Anything else stays as it is. */
function byOwnLetters(written: unknown): unknown {
  const listed =
    isRecord(written) && Array.isArray(written.label) && Array.isArray(written.text)
      ? written.text.map((text, at) => ({ text, label: (written.label as unknown[])[at] }))
      : written;
  if (!Array.isArray(listed) || !listed.every(isRecord)) return written;
  const texts = listed.map((choice) => fieldOf(choice, ['content', 'text', 'value', 'option', 'choice', 'answer']));
  const letters = listed.map((choice) => nameKey(textOf(fieldOf(choice, ['letter', 'label', 'key', 'id']))));
  if (!letters.every((letter) => /^[a-z]$/.test(letter))) return texts;
  return new Set(letters).size === letters.length
    ? Object.fromEntries(letters.map((letter, at) => [letter, texts[at]]))
    : null;
}

function choicesOf(shape: Shape, fields: Fields): string[] | null {
  if (shape === 'open') return [];
  if (shape === 'PubMedQA') return ['yes', 'no', 'maybe'];
  if (shape === 'MedMCQA') return listOf([fields.opa, fields.opb, fields.opc, fields.opd]);
  const written = byOwnLetters(fields.options ?? fields.choices);
  if (isRecord(written)) {
    const letters = Object.keys(written).sort();
    const inTurn = letters.every((letter, place) => letter.toUpperCase() === String.fromCharCode(65 + place));
    return inTurn ? listOf(letters.map((letter) => written[letter])) : null;
  }
  const choices = listOf(written);
  // The harness gives an open question five empty choices.
  return choices?.every((choice) => choice === '') ? [] : choices;
}

/** MedXpertQA repeats the choices after the question, where a shuffle would not move them. */
function withoutChoices(text: string, choices: readonly string[] | null): string {
  const start = text.replace(/\s/g, ' ').lastIndexOf('Answer Choices:');
  const repeated = choices?.map((choice, at) => `(${String.fromCharCode(65 + at)})${choice}`).join('');
  const bare = (words: string): string => words.replace(/\s/g, '');
  return start > 0 && bare(text.slice(start)) === bare(`Answer Choices:${repeated}`)
    ? text.slice(0, start).trimEnd()
    : text;
}

/** The abstract comes before PubMedQA's question. Its conclusion, the long answer, is never shown. */
function withAbstract(fields: Fields): string {
  const context = fields.contexts ?? (isRecord(fields.context) ? fields.context.contexts : fields.context);
  const question = textOf(fields.question);
  return question && [...(listOf(context) ?? [textOf(context)]), question].filter(Boolean).join('\n\n');
}

/** Every JSON format but IgakuQA's, whose records are joined across files. */
export function readEntries(
  shape: 'harness' | 'MedMCQA' | 'MedQA' | 'MMLU' | 'PubMedQA' | 'open',
  written: readonly JsonRecord[],
  fileName: string,
  base?: 0 | 1,
): Found {
  const records = written.map((record) => ({ ...record, value: inLowerCase(record.value) }));
  const keyIn = (value: Fields): unknown =>
    shape === 'MedMCQA' ? value.cop : shape === 'PubMedQA' ? value.final_decision : fieldOf(value, keyFields);
  const entries = records.map(({ line, value, key: ownId, group }, at): Entry => {
    const key = keyIn(value);
    const choices = choicesOf(shape, value);
    return {
      place: `${fileName}:${line}`,
      id: textOf(value.problem_id ?? value.id ?? value.pubid ?? ownId) || String(at + 1),
      text:
        shape === 'PubMedQA'
          ? withAbstract(value)
          : withoutChoices(textOf(value.problem_text ?? value.question), choices),
      choices,
      key: listOf(key)?.join() ?? textOf(key),
      subject: textOf(value.subject_name ?? value.subject ?? value.meta_info ?? value.body_system ?? group),
      needsImage: Array.isArray(value.images) && value.images.length > 0,
    };
  });
  if (shape === 'PubMedQA') return toQuestions(shape, entries, [byText]);
  const hasLetters = records.some(({ value }) => Array.isArray(value.options) && isRecord(value.options[0]));
  const format = hasLetters ? 'MedXpertQA' : shape;
  const numbered = shape !== 'harness' && records.some(({ value }) => typeof keyIn(value) === 'number');
  if (shape === 'MedMCQA' || (numbered && shape !== 'open')) {
    return toQuestions(format, entries, [byNumber(base ?? baseOf(entries, fileName))]);
  }
  if (records.every(({ value }) => 'answer_idx' in value || (hasLetters && 'label' in value && !('answer' in value))))
    return toQuestions(format, entries, [byLetter]);
  if (shape !== 'harness') return toQuestions(format, entries, [byText, byLetter, byLabelledText]);
  return toQuestions(shape, entries, [(key, choices) => byText(key, choices) ?? byLetter(key, choices)]);
}
