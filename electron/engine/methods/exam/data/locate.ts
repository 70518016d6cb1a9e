import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { UserError } from '../../../../../shared/errors';
import { examFileMessages as messages } from '../../../../../shared/methods/exam/messages/files';
import type { ExamLanguage } from '../../../../../shared/methods/exam/model';

const igakuqaFile = /^(\d+-[A-Z])(?:_jp|_translate|_metadata)?\.jsonl$/;
const dataFile = /\.(?:jsonl?|csv|tsv|xlsx?|ods)$/i;
const deepest = 4;
/** What the harness means by bare JMMLU and MMLU. */
const medicalSubjects = [
  'anatomy',
  'clinical_knowledge',
  'college_biology',
  'college_medicine',
  'medical_genetics',
  'professional_medicine',
];
const harnessNames = [
  'IgakuQA',
  'IgakuQA2018 to IgakuQA2022',
  'IgakuQA-v',
  'sample',
  'MedQA',
  'MedMCQA',
  'CardioExam',
  'ClinicalQA25',
  'JMMLU[-subject]',
  'MMLU[-subject]',
];

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => null))?.isDirectory() ?? false;
}

async function filesUnder(folder: string, depth: number): Promise<string[]> {
  const files: string[] = [];
  for (const name of (await readdir(folder).catch(() => [])).sort()) {
    if (/^[.~]|^node_modules$/.test(name)) continue;
    const path = join(folder, name);
    if (!(await isFolder(path))) files.push(path);
    else if (depth > 0) files.push(...(await filesUnder(path, depth - 1)));
  }
  return files;
}

/** IgakuQA's own files. Users of the harness keep a copy of each under a `_jp` name, which is not read twice. */
function igakuqaAmong(files: string[]): string[] {
  const own = files.filter((path) => igakuqaFile.test(basename(path)));
  return own.filter((path) => !path.endsWith('_jp.jsonl') || !own.includes(path.replace(/_jp\.jsonl$/, '.jsonl')));
}

/** The files that a path stands for: a folder's, or a file and the translation and metadata beside it. */
export async function filesAt(path: string): Promise<string[]> {
  if (await isFolder(path)) {
    const own = igakuqaAmong(await filesUnder(path, deepest));
    return own.length > 0 ? own : (await filesUnder(path, 0)).filter((file) => dataFile.test(file));
  }
  const stem = basename(path).replace(/(?:_jp|_translate|_metadata)?\.jsonl$/, '');
  const companions = ['_translate', '_metadata', ...(/_(?:translate|metadata)\.jsonl$/.test(path) ? [''] : [])];
  const beside = await readdir(dirname(path)).catch((): string[] => []);
  const found = companions
    .map((suffix) => `${stem}${suffix}.jsonl`)
    .filter((name) => beside.includes(name) && name !== basename(path));
  return [path, ...found.map((name) => join(dirname(path), name))];
}

/** The files that one of the harness's names stands for, under its `dataset` folder. */
export async function filesNamed(name: string, folder: string, language?: ExamLanguage): Promise<string[]> {
  const [, family = '', suffix = ''] =
    /^(IgakuQA|sample|MedQA|MedMCQA|CardioExam|ClinicalQA25|J?MMLU)(20\d\d|-.+)?$/.exec(name) ?? [];
  const takesSuffix = family === 'IgakuQA' ? /^(?:20\d\d|-v)?$/ : family.endsWith('MMLU') ? /^(?:-|$)/ : /^$/;
  if (family === '' || !takesSuffix.test(suffix)) throw new UserError(messages.unknownData(name, harnessNames));
  const all = await filesUnder(folder, deepest);
  const found = (files: string[], example: string): string[] => {
    if (files.length === 0) throw new UserError(messages.missingData(name, folder, example));
    return files;
  };

  if (family === 'IgakuQA' || family === 'sample') {
    const exam = suffix.startsWith('20') ? `${Number(suffix) - 1906}-` : '';
    const start = family === 'sample' ? '112-A' : exam;
    const files = igakuqaAmong(all).filter((path) => basename(path).startsWith(start));
    return found(files, `IgakuQA/data/${exam ? suffix : 2018}/${exam || '112-'}A.jsonl`);
  }
  const inside = all.filter(
    (path) => dataFile.test(path) && relative(folder, path).toLowerCase().startsWith(family.toLowerCase()),
  );
  if (family.endsWith('MMLU')) {
    const only = family === 'JMMLU' ? 'ja' : 'en';
    if (language && language !== only) throw new UserError(messages.oneLanguage(family, only));
    const subjects = suffix ? [suffix.slice(1)] : medicalSubjects;
    const files = subjects.flatMap(
      (subject) => inside.find((path) => [`${subject}.csv`, `${subject}_test.csv`].includes(basename(path))) ?? [],
    );
    return found(files, `${family}/${subjects[0]}${only === 'en' ? '_test' : ''}.csv`);
  }
  const inLanguage = (wanted: string): string[] =>
    inside.filter((path) => new RegExp(`_(?:${wanted})\\.jsonl$`).test(path));
  const [english, japanese] = [inLanguage('en'), inLanguage('ja|jp')];
  const preferred = language === 'ja' || (!language && english.length === 0) ? japanese : english;
  const unmarked = english.length + japanese.length === 0 && inside.length === 1 ? inside : [];
  const stem = { MedQA: 'usmleqa', ClinicalQA25: 'clinicalqa' }[family] ?? family.toLowerCase();
  return found([...preferred, ...unmarked].slice(0, 1), `${family}/${stem}_${language ?? 'en'}.jsonl`);
}
