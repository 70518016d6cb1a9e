import { basename, dirname, resolve } from 'node:path';
import type { EncodingChoice } from '../../../../../shared/decode-text';
import { UserError } from '../../../../../shared/errors';
import type { ExamSource } from '../../../../../shared/methods/exam/calls';
import { describeDropped } from '../../../../../shared/methods/exam/describe';
import { examFileMessages as messages } from '../../../../../shared/methods/exam/messages/files';
import type { Dropped, ExamLanguage, Question } from '../../../../../shared/methods/exam/model';
import type { Notice } from '../../../../../shared/model';
import { noticeOf } from '../../../../../shared/model';
import { joinTexts } from '../../../../../shared/text';
import { readRecords } from '../../../import/json';
import { openWorkbook } from '../../../import/workbook';
import type { Format, Found } from './found';
import { type IgakuqaRecords, type PlacedRecord, readIgakuqa } from './igakuqa';
import { filesAt, filesNamed } from './locate';
import { type Predictions, readPredictions } from './predictions';
import { readEntries, shapeOf } from './records';
import { looksLikeExam, readSheet } from './sheets';

export interface Exam {
  name: string;
  language: ExamLanguage;
  questions: Question[];
  dropped: Dropped;
  predictions: Predictions | null;
  notices: Notice[];
  /** Every file that was read. */
  files: string[];
}

export interface ExamFiles extends ExamSource {
  /** Whether folders, and the files beside a chosen one, may be read. A window names every file that it means. */
  mayLookAround: boolean;
}

/** In code points. The harness leaves out longer questions. */
const longest: Record<ExamLanguage, number> = { ja: 1024, en: 2048 };

/** The harness reads none of these, so there is no figure of its own to match. */
const unlimited: Format[] = ['own', 'MedXpertQA', 'PubMedQA'];

interface Contents extends IgakuqaRecords {
  others: Found[];
  predictions: PlacedRecord[];
  predictionFiles: string[];
  dataFiles: string[];
  notices: Notice[];
}

async function addFile(contents: Contents, path: string, source: ExamSource, choice: EncodingChoice): Promise<void> {
  const book = await openWorkbook(path, choice);
  const { records, notices } = book.kind === 'records' ? await readRecords(path, choice) : { records: [], notices: [] };
  const shape = shapeOf(records.map(({ value }) => value));
  if (source.predictions.includes(path) && shape !== 'predictions')
    throw new UserError(messages.notPredictions(book.fileName));
  // Predictions that merely lie in the exam's folder are not what the user asked to score.
  if (shape === 'predictions' && !source.paths.includes(path)) return;
  (shape === 'predictions' ? contents.predictionFiles : contents.dataFiles).push(path);
  if (shape === null) {
    contents.others.push(await readSheet(book));
    return;
  }
  for (const notice of notices) contents.notices.push(notice);
  if (shape === 'IgakuQA' || shape === 'translation' || shape === 'metadata' || shape === 'predictions') {
    for (const { line, value } of records) contents[shape].push({ place: `${book.fileName}:${line}`, value });
  } else contents.others.push(readEntries(shape, records, book.fileName, source.base));
}

async function filesOf(source: ExamFiles): Promise<string[]> {
  if (!source.mayLookAround) return source.paths;
  const files: string[] = [];
  for (const path of source.paths) {
    if (source.predictions.includes(path)) files.push(path);
    else files.push(...(await (source.name ? filesNamed(source.name, path, source.language) : filesAt(path))));
  }
  return files;
}

function languageOf(questions: readonly Question[]): ExamLanguage {
  const japanese = questions.filter(({ text }) => /[\u3041-\u30FA]/.test(text));
  return japanese.length * 3 > questions.length ? 'ja' : 'en';
}

function igakuqaName(questions: readonly Question[], name?: string): string {
  const years = [...new Set(questions.flatMap(({ year }) => year ?? []))].sort();
  const parts = [...new Set(questions.map(({ id }) => /^\d+[A-Z]/.exec(id)?.[0] ?? ''))].sort();
  const span = years.length > 2 && Number(years.at(-1)) - Number(years[0]) === years.length - 1;
  const wholeYears = parts.length >= 6 * years.length;
  const scope = wholeYears ? (span ? `${years[0]}-${years.at(-1)}` : years.join('+')) : parts.join('+');
  return `${name === 'IgakuQA-v' || name === 'sample' ? name : 'IgakuQA'} ${scope}`.trim();
}

function plainName(files: readonly string[]): string {
  const stems = files.map((path) => basename(path).replace(/\.\w+$/, ''));
  return stems.length > 2 ? basename(dirname(resolve(files[0] ?? ''))) : stems.join('+');
}

/** Applies the harness's filter. Predictions name their own questions, which are only marked. */
function select(exam: Exam, found: readonly Found[], everyQuestion: boolean): void {
  for (const { format, questions } of found) {
    for (const read of questions) {
      const tooLong = !unlimited.includes(format) && [...read.text].length > longest[exam.language];
      const ownReason = everyQuestion && read.filtered !== 'untranslated' ? undefined : read.filtered;
      const filtered = ownReason ?? (tooLong ? 'too_long' : undefined);
      if (exam.predictions ? exam.predictions.replies.has(read.id) : !filtered)
        exam.questions.push({ ...read, filtered });
      else if (filtered && !exam.predictions) exam.dropped[filtered] = (exam.dropped[filtered] ?? 0) + 1;
    }
  }
}

/** Reads every file of one exam, whatever its format. Bad records become notices, and the rest are kept. */
export async function readExam(source: ExamFiles): Promise<Exam> {
  const contents: Contents = {
    IgakuQA: [],
    translation: [],
    metadata: [],
    predictions: [],
    others: [],
    predictionFiles: [],
    dataFiles: [],
    notices: [],
  };
  const files = [...new Set(await filesOf(source))];
  const choice = { encoding: source.encoding, amongOthers: files.length > 1 };
  for (const path of files) await addFile(contents, path, source, choice);

  const found = contents.others;
  const isIgakuqa = contents.IgakuQA.length > 0;
  const namesTranslation =
    /_translate\.jsonl$/.test(source.paths[0] ?? '') && source.paths.length === 1 + source.predictions.length;
  const written = isIgakuqa
    ? namesTranslation
      ? 'en'
      : 'ja'
    : languageOf(found.flatMap(({ questions }) => questions));
  const language = source.language ?? written;
  if (isIgakuqa) {
    if (language === 'en' && contents.translation.length === 0) throw new UserError(messages.noTranslation);
    found.unshift(readIgakuqa(contents, language, source.name === 'IgakuQA-v'));
  }
  if (found.length === 0) throw new UserError(messages.noQuestionFile);

  const all = found.flatMap(({ questions }) => questions);
  const predictionFiles = contents.predictionFiles.map((path) => basename(path));
  const predictions = predictionFiles.length > 0 ? readPredictions(contents.predictions, predictionFiles, all) : null;
  const covered = all.filter(({ id }) => !predictions || predictions.replies.has(id));
  const name = isIgakuqa ? igakuqaName(covered, source.name) : (source.name ?? plainName(contents.dataFiles));
  const notices = [...contents.notices, ...found.flatMap((file) => file.notices), ...(predictions?.notices ?? [])];
  const unreadable = notices.filter(({ severity }) => severity === 'skipped');
  if (!isIgakuqa && language !== written) notices.push(noticeOf('warning', messages.otherLanguage(name)));

  const dropped = unreadable.length > 0 ? { unreadable: unreadable.length } : {};
  const exam: Exam = { name, language, questions: [], dropped, predictions, notices, files };
  select(exam, found, source.name === 'sample');
  if (exam.questions.length === 0) {
    throw new UserError(
      joinTexts([
        messages.noQuestions(name),
        ...unreadable.slice(0, 3).map(({ text }) => text),
        ...describeDropped(dropped),
      ]),
    );
  }
  return exam;
}

export async function isExamFile(path: string): Promise<boolean> {
  const book = await openWorkbook(path);
  if (book.kind === 'records' && shapeOf((await readRecords(path)).records.map(({ value }) => value))) return true;
  return looksLikeExam(book);
}
