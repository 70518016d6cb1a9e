import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function jsonLines(records: readonly object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

const drugs = ['アドレナリン', 'ヘパリン', 'カリウム', 'インスリン', 'ワルファリン'];
const organs = ['肝臓', '心臓', '脾臓', '腎臓', '膵臓'];
const drugsInEnglish = ['Adrenaline', 'Heparin', 'Potassium', 'Insulin', 'Warfarin'];

function question(id: string, text: string, choices: string[], answer: string[], more: object = {}): object {
  return { problem_id: id, problem_text: text, choices, text_only: true, answer, points: '1', ...more };
}

/** Invented questions in IgakuQA's layout, with one example of each of its special cases. */
export const igakuqaFiles: Record<string, string> = {
  'data/2018/112-B.jsonl': jsonLines([
    question('112B1', 'アナフィラキシーでまず投与するのはどれか。', drugs, ['a'], { points: '3' }),
    question('112B2', '薬物の排泄を担うのはどれか。2つ選べ。', organs, ['a', 'd']),
    question('112B3', 'アニオンギャップを求めよ。', [], ['04']),
    question('112B4', 'あ'.repeat(1025), drugs, ['a']),
    question('112B30', '画像に示す臓器はどれか。', organs, ['a or d'], { text_only: false }),
  ]),
  'data/2018/112-B_translate.jsonl': jsonLines([
    {
      problem_id: '112B2',
      problem_text_en: 'Which two clear drugs?',
      choices_en: ['Liver', 'Heart', 'Spleen', 'Kidney', 'Pancreas'],
    },
    {
      problem_id: '112B1',
      problem_text_en: 'What comes first in anaphylaxis?',
      choices_en: drugsInEnglish,
      asnwer: ['a'],
    },
    { problem_id: '112B4', problem_text_en: 'a'.repeat(2048), choices_en: drugsInEnglish },
  ]),
  'data/2018/112-B_metadata.jsonl': jsonLines([
    { problem_id: '112B1', category: '循環器', kinki: ' ｃe', human_accuracy: '90.0', breakdown: [] },
    { problem_id: '112B2', category: '薬理', kinki: '', human_accuracy: '', breakdown: [] },
  ]),
  'data/2022/116-A.jsonl': jsonLines([question('116A71', '抗凝固薬はどれか。', drugs, ['b'])]),
  'baseline_results/2018/112-B_system.jsonl': jsonLines(
    Object.entries({ '112B1': 'c', '112B2': 'a, d', '112B3': '04', '112B4': 'わかりません', '112B30': 'd' }).map(
      ([id, prediction]) => ({ problem_id: id, prediction, explanation: '' }),
    ),
  ),
  'baseline_results/2022/116-A_system.jsonl': jsonLines([{ problem_id: '116A71', prediction: 'a' }]),
};

/** Writes files by their paths under a folder, and returns the folder. */
export function writeFiles(folder: string, files: Record<string, string>): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
