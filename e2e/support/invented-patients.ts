import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Zip } from '../../electron/engine/import/zip';
import type { InputRow } from './invented-cases';

/** Every patient detail in this file is invented. */
export const patientDetails = [
  'Quillfeather',
  'Marisol',
  '48291736',
  '王小岚',
  '13912345678',
  'Brandywick',
  '77120458',
];

const rubric = (name: string) => [
  { id: 1, claim: `Advises ${name} to rest.`, level: 'A1' },
  { id: 2, claim: 'Gives 500 mg.', level: 'A2' },
];

/** The answers and claims repeat the details without their labels. The third patient is named only by a column. */
export function patientCases(): InputRow[] {
  const row = (question: string, name: string, patient: string, mrn: number) => ({
    question,
    rubrics: rubric(name),
    one_answer: `${name} is unwell.\nAdvises ${name} to rest.\nGives 500 mg.`,
    two_answer: `Record ${mrn} is noted. The weather suits ${name}.\nGives 500 mg.`,
    'Patient name': patient,
    MRN: mrn,
  });
  return [
    row(
      'Mrs. Marisol Quillfeather, MRN: 48291736, has a cough. What now?',
      'Quillfeather',
      'Marisol Quillfeather',
      48291736,
    ),
    row('患者姓名：王小岚，电话：13912345678，咳嗽三天，如何处理？', '王小岚', '王小岚', 48291737),
    row('What helps a sprained ankle?', 'Brandywick', 'Brandywick', 77120458),
    { question: 'What is a fever?', rubrics: rubric('them'), one_answer: 'Gives 500 mg.', two_answer: 'Heat.' },
  ];
}

export function detailsIn(content: string | Buffer, details = patientDetails): string[] {
  const bytes = Buffer.from(content);
  return details.filter((detail) => bytes.includes(detail) || bytes.includes(detail, 0, 'utf16le'));
}

/** The details that a file holds, unzipped where it is an archive. */
export async function detailsInFile(path: string, details = patientDetails): Promise<string[]> {
  const parts = [readFileSync(path)];
  if (parts[0].toString('latin1', 0, 2) === 'PK') {
    const zip = await Zip.open(parts[0], path, () => undefined);
    for (const name of zip.names) for await (const chunk of zip.read(name)) parts.push(Buffer.from(chunk));
  }
  return detailsIn(Buffer.concat(parts), details);
}

/** The files under a folder that hold any detail. */
export async function filesWithDetails(folder: string, details = patientDetails): Promise<string[]> {
  const holding = [];
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, name);
    if (statSync(path).isFile() && (await detailsInFile(path, details)).length > 0) holding.push(name);
  }
  return holding.sort();
}
