import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';

/** Detection never gives Central European text, so a file that holds this name reads rightly only by choice. */
export const polish = { encoding: 'windows-1250', label: 'Central European (Windows-1250)', word: 'Łękawica' };

export function writeEncoded(folder: string, name: string, text: string, encoding = polish.encoding): string {
  writeFileSync(join(folder, name), iconv.encode(text, encoding));
  return join(folder, name);
}

export const polishFiles = {
  cases: `question,rubrics,a_answer\nFever in ${polish.word}?,A1: Takes cultures,Take cultures.\n`,
  exam: `Question,A,B,Key\nWhich drug is kept in ${polish.word}?,Aspirin,Heparin,B\n`,
  claims: `claim\nThe clinic in ${polish.word} keeps heparin.\n`,
  guide: `The clinic in ${polish.word} keeps heparin in a locked cupboard.\n`,
};
