import { examFileMessages as messages } from '../../../../../shared/methods/exam/messages/files';
import type { ExamLanguage, Key, Question } from '../../../../../shared/methods/exam/model';
import type { Text } from '../../../../../shared/text';
import { type Found, skipped, textOf } from './found';
import { byLetter } from './keys';
import { listOf } from './records';

export interface PlacedRecord {
  place: string;
  value: Record<string, unknown>;
}

export interface IgakuqaRecords {
  IgakuQA: PlacedRecord[];
  translation: PlacedRecord[];
  metadata: PlacedRecord[];
}

/** The 112th exam was sat in 2018. */
const FIRST_YEAR = 2018 - 112;

function keyOf(answer: unknown, choices: string[]): Key | Text {
  const written = listOf(answer)?.join() ?? textOf(answer);
  if (written === '') return messages.noKey;
  if (choices.length === 0)
    return /^-?\d+(?:\.\d+)?$/.test(written) ? { type: 'number', digits: written } : messages.badKey(written);
  const places = byLetter(written.replaceAll(' or ', ','), choices);
  if (!places) return messages.badKey(written);
  return written.includes(' or ')
    ? { type: 'choice', choices: places, either: true }
    : { type: 'choice', choices: places };
}

function metadataOf(fields: Record<string, unknown> | undefined, count: number): Partial<Question> {
  if (!fields) return {};
  const kinki = (listOf(fields.kinki)?.join() ?? textOf(fields.kinki)).normalize('NFKC').toLowerCase();
  const prohibited = [...new Set(kinki.match(/[a-z]/g))].map((letter) => letter.charCodeAt(0) - 97);
  const percent = Number.parseFloat(textOf(fields.human_accuracy).normalize('NFKC'));
  return {
    subject: textOf(fields.category).trim() || undefined,
    prohibited: 'kinki' in fields ? prohibited.filter((place) => place < count) : undefined,
    students: percent >= 0 && percent <= 100 ? percent / 100 : undefined,
  };
}

function questionOf(fields: Record<string, unknown>, images: boolean): Question | Text {
  const id = textOf(fields.problem_id).trim();
  const text = textOf(fields.problem_text);
  const choices = listOf(fields.choices);
  const points = textOf(fields.points);
  if (id === '') return messages.noId;
  if (text.trim() === '') return messages.noQuestionText;
  if (!choices || choices.length === 1 || choices.length > 26) return messages.badChoices;
  if (!Number.isFinite(Number(points))) return messages.badPoints(points);
  const key = keyOf(fields.answer, choices);
  if (!('type' in key)) return key;
  const exam = /^(\d{3})[A-Z]/.exec(id)?.[1];
  const needsImage = /^false$/i.test(String(fields.text_only));
  const wrongKind = images ? 'text_only' : 'image';
  return {
    id,
    text,
    choices,
    key,
    points: points === '' ? undefined : Number(points),
    year: exam && String(Number(exam) + FIRST_YEAR),
    filtered: needsImage !== images ? wrongKind : choices.length === 5 ? undefined : 'choice_count',
  };
}

/** Joins questions, translations and metadata by id. `images` takes the questions that need one, as `IgakuQA-v` does. */
export function readIgakuqa(records: IgakuqaRecords, language: ExamLanguage, images: boolean): Found {
  const byId = (list: PlacedRecord[]): Map<string, PlacedRecord> =>
    new Map(list.map((record) => [textOf(record.value.problem_id).trim(), record]));
  const translations = byId(records.translation);
  const metadata = byId(records.metadata);
  const found: Found = { format: 'IgakuQA', questions: [], notices: [] };
  const seen = new Set<string>();
  for (const { place, value } of records.IgakuQA) {
    const read = questionOf(value, images);
    if (!('id' in read) || seen.has(read.id)) {
      found.notices.push(skipped(place, 'id' in read ? messages.repeatedId(read.id) : read));
      continue;
    }
    seen.add(read.id);
    const question = { ...read, ...metadataOf(metadata.get(read.id)?.value, read.choices.length) };
    const translation = translations.get(read.id);
    const text = textOf(translation?.value.problem_text_en);
    const choices = listOf(translation?.value.choices_en);
    if (language === 'ja') found.questions.push(question);
    else if (text.trim() !== '' && choices?.length === read.choices.length)
      found.questions.push({ ...question, text, choices });
    else if (!translation || read.filtered)
      found.questions.push({ ...question, filtered: read.filtered ?? 'untranslated' });
    else
      found.notices.push(
        skipped(translation.place, text.trim() === '' ? messages.noQuestionText : messages.badChoices),
      );
  }
  return found;
}
