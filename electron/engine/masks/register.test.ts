import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../e2e/support/engine';
import { findIdentifiers } from '../../../shared/identifiers/find';
import { seededRandom } from '../../../shared/statistics/random';
import { Register, readRegister } from './register';
import { Survey } from './survey';

// Every patient detail in this file is invented.
function knowing(...values) {
  const register = new Register(readRegister(), scratchFolder());
  for (const [kind, text] of values) register.add(kind, text);
  for (const [, text] of values) register.addParts(text);
  return register;
}

test.each([
  [
    'name',
    'Li',
    'Mr. Li takes lithium. Li has Li-Fraumeni syndrome; check Li levels, LI and Lipase.',
    'Mr. [NAME 1] takes lithium. [NAME 1] has Li-Fraumeni syndrome; check Li levels, LI and Lipase.',
  ],
  ['name', 'Ng', "Ms Ng: 5 ng/mL by NG tube. Ng's pain.", "Ms [NAME 1]: 5 ng/mL by NG tube. [NAME 1]'s pain."],
  [
    'name',
    'May',
    'Mrs May came in May. May cause nausea, so tell May to rest.',
    'Mrs [NAME 1] came in May. May cause nausea, so tell [NAME 1] to rest.',
  ],
  [
    'name',
    'Wilson',
    "Mr Wilson's disease is Wilson's disease. WILSON rests.",
    "Mr [NAME 1]'s disease is Wilson's disease. [NAME 1] rests.",
  ],
  ['name', 'Ana Quill', 'ana  quill, QUILL, Ana; Anaemia, quills', '[NAME 1], [NAME 1b], [NAME 1a]; Anaemia, quills'],
  ['name', 'Ana Quill', 'Ms Bea Quill', 'Ms Bea Quill'],
  ['name', 'José Ñuñez', 'Jose\u0301 N\u0303un\u0303ez', '[NAME 1]'],
  ['name', '高', '高先生有高血压', '[NAME 1]先生有高血压'],
  ['name', '李明', '建议李明天天测血压。李，明天复诊', '建议[NAME 1]天天测血压。李，明天复诊'],
  ['name', '高明', '高明的血压升高明显', '[NAME 1]的血压升高明显'],
  ['name', '佐藤 由美', '指南是由美国制定', '指南是由美国制定'],
  ['name', 'Chen', 'Chen read Chen 2013 and Chen et al.', '[NAME 1] read Chen 2013 and Chen et al.'],
  ['name', '山田 太郎', '山田太郎は来院。山田には', '[NAME 1]は来院。[NAME 1a]には'],
  ['name', 'アスカ', 'アスカに、アラスカとアスカリス', '[NAME 1]に、アラスカとアスカリス'],
  ['name', '王小岚', '[{"content": "a\\n\\u738b\\u5c0f\\u5c9a\\"b"}]', '[{"content": "a\\n[NAME 1]\\"b"}]'],
  ['record', '50000', 'MRN: 50000 gets 50000 IU; platelets 50000', 'MRN: [RECORD 1] gets 50000 IU; platelets 50000'],
  [
    'record',
    '12345',
    '12345, 123456, 0.12345, 12345 mg, １２３４５',
    '[RECORD 1], 123456, 0.12345, 12345 mg, [RECORD 1]',
  ],
  ['record', '1', 'Take 1 tablet. [RECORD 1]', 'Take 1 tablet. [RECORD 1]'],
  ['record', '100200', 'Give 100-200 mg', 'Give 100-200 mg'],
  ['phone', '+86 139 1234 5678', '+86 139 1234 5678 or 13912345678', '[PHONE 1] or [PHONE 1a]'],
  ['phone', '(555) 010-4477', 'Call (555) 010-4477 (555.010.4477)', 'Call [PHONE 1] ([PHONE 1])'],
  ['birth-date', '1/12/1960', '1/12/1960, 11/2/1960', '[BIRTH DATE 1], 11/2/1960'],
  ['email', 'a.q@example.org', 'A.Q@example.org, a_q@example.org', '[EMAIL 1], a_q@example.org'],
])('the %s %s is masked, and nothing else', (kind, value, text, masked) => {
  expect(knowing([kind, value]).mask(text)).toBe(masked);
});

test('a short value is masked only in the column that is named for it', () => {
  expect(['MRN', 'dose'].map((column) => knowing(['record', '2500']).mask('2500', column))).toEqual([
    '[RECORD 1]',
    '2500',
  ]);
});

test('each value has one placeholder of its own, and masking twice changes nothing', () => {
  const random = seededRandom('masks');
  const word = () => `Z${Array.from({ length: 6 }, () => 'aeiklmnorst'[Math.floor(random() * 11)]).join('')}`;
  const names = [...new Set(Array.from({ length: 300 }, word))];
  const register = knowing(...names.map((name) => ['name', name]));
  const masked = register.mask(`${names.join(' and ')} and ${names.join(' and ')}`);
  const placeholders = names.map((_, at) => `[NAME ${at + 1}]`);
  expect(masked.split(' and ')).toEqual([...placeholders, ...placeholders]);
  expect(register.mask(masked)).toBe(masked);
});

test('what is stored recognises a value only with the secret of this computer', () => {
  const folder = scratchFolder();
  const register = new Register(readRegister(), folder);
  register.add('name', 'Quillfeather');
  expect(new Register(register.stored, folder).mask('Quillfeather')).toBe('[NAME 1]');
  const elsewhere = new Register(register.stored, scratchFolder());
  expect(elsewhere.mask('Quillfeather')).toBe('Quillfeather');
  expect(elsewhere.counter.next('name')).toBe('[NAME 2]');
});

test('whatever the scan finds in its test sets is gone once it is masked, and nothing new is found', () => {
  const lines = ['first', 'second', 'third']
    .flatMap((set) =>
      readFileSync(join(__dirname, `../../../e2e/fixtures/identifiers/${set}-set.txt`), 'utf8').split('\n'),
    )
    .map((line) => line.replace(/⟦[a-z-]+\|([^⟧]+)⟧/g, '$1'));
  const register = knowing(...lines.flatMap(findIdentifiers).map(({ kind, text }) => [kind, text]));
  expect(register.count).toBeGreaterThan(300);
  const masked = lines.map((line) => register.mask(line));
  const survey = new Survey(register);
  for (const line of masked) survey.add(line);
  expect(survey.list().finds.map(({ excerpt, text }) => [text, excerpt])).toEqual([]);
});

test.each([
  ['Tell Mrs. Quill to rest. Name: Ada Quill', 'Tell Mrs. [NAME 1b] to rest. Name: [NAME 1]'],
  ['山田太郎さんの治療は？山田さんは安静に。', '[NAME 1]さんの治療は？[NAME 1a]さんは安静に。'],
  ['Mrs. Ada Quill, Mr. Bob Quill and Dr. Quill', 'Mrs. [NAME 1], Mr. [NAME 2] and Dr. [NAME 3]'],
])('a family name with a title keeps the number of the one full name that holds it: %s', (text, masked) => {
  const register = knowing();
  const survey = new Survey(register);
  survey.add(text);
  survey.decide({ all: 'mask' });
  expect(register.mask(text)).toBe(masked);
});
