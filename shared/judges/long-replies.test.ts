import fc from 'fast-check';
import { expect, test } from 'vitest';
import { materialOf } from './material';
import { readReply } from './read-reply';

const schema = { properties: { verdicts: { type: 'array', items: { properties: { id: {}, quote: {}, met: {} } } } } };
const yes = { verdicts: [{ id: 1, met: true }] };
const read = (content: string, prompt = '') =>
  readReply({ content, reasoning: '', cutOff: false }, schema, materialOf(prompt));

test.each(['', '<think>Let me see.</think>'])('reads 400 KB of think tags in a string, after "%s"', (before) => {
  const reply = { verdicts: [{ id: 1, quote: '</think>'.repeat(50_000), met: true }] };
  expect(read(before + JSON.stringify(reply)).json).toEqual(reply);
});

test.each([
  ['objects without commas', '{"a":1}'.repeat(60_000)],
  ['a list without commas', `{"verdicts": [${'{"a":1}'.repeat(60_000)}]}`],
  ['objects that each hold a think tag', '{"a":"</think>"}'.repeat(25_000)],
  [
    'a draft and a correction too long to repair',
    `${JSON.stringify(yes)} No: [${'{"id":1,"met":false}'.repeat(2000)}]`,
  ],
  ['deep nesting', `${'{"verdicts":'.repeat(30_000)}1${'}'.repeat(30_000)}`],
])('finds no value in %s', (_name, content) => {
  expect(read(content).json).toBeUndefined();
});

test('reads a verdict after thinking that is full of JSON', () => {
  expect(read(`<think>${'{"a":1}'.repeat(60_000)}</think>${JSON.stringify(yes)}`).json).toEqual(yes);
});

test('a looping reply is cut off after a million characters, never inside one', () => {
  const { text, cutOff } = read(`a${'𠮷'.repeat(1_000_000)}`);
  expect([text.length, cutOff]).toEqual([999_999, true]);
});

test('long repeats, in the reply and in the material, neither give a verdict nor hide one', () => {
  const pieces = fc.constantFrom(
    ...'{}[]"\'\\,: \na',
    '{"a":1}',
    '{a:',
    '</think>',
    '<think>',
    '```',
    '/*',
    '//',
    '&#',
  );
  fc.assert(
    fc.property(
      fc.string({ unit: pieces, minLength: 1, maxLength: 4 }),
      fc.constantFrom('', '[{', '{"'),
      (unit, start) => {
        const repeats = start + unit.repeat(50_000 / unit.length);
        expect(JSON.stringify(read(`${repeats}}]`, repeats).json) ?? '').not.toContain('"met"');
        expect(read(JSON.stringify(yes), repeats).json).toEqual(yes);
        expect(read(JSON.stringify(yes), repeats + JSON.stringify(yes)).json).toBeUndefined();
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});
