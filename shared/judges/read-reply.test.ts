import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReply } from './read-reply';

const schema = { properties: { verdicts: { type: 'array', items: { properties: { id: {}, quote: {}, met: {} } } } } };
const yes = { id: 1, met: true };
const no = { id: 1, met: false };
const second = { id: 2, met: false };
const reply = (...verdicts: unknown[]) => JSON.stringify({ verdicts });
const read = (content: string, more = {}) => readReply({ content, reasoning: '', cutOff: false, ...more }, schema);

test.each<[string, string, unknown[]]>([
  ['a fence', `\`\`\`json\n${reply(yes)}\n\`\`\``, [yes]],
  ['prose with brackets', `See [1] and {this}. It's: ${reply(yes)} Hope that {helps}!`, [yes]],
  ['a draft in think tags', `<think>${reply(no)}</think>${reply(yes)}`, [yes]],
  ['thinking with no opening tag', `Maybe {"verdicts": [{"id": 1, "met": false\n</think>\n${reply(yes)}`, [yes]],
  ['thinking that opens with a draft', `${reply(no)} no wait </think> ${reply(yes)}`, [yes]],
  ['a quoted think tag', reply({ ...yes, quote: '<think>a</think> b' }), [{ ...yes, quote: '<think>a</think> b' }]],
  ['quoted JSON', reply({ ...no, quote: reply(yes) }), [{ ...no, quote: reply(yes) }]],
  ['a draft between THINK marks', `[THINK]${reply(no)}[/THINK]${reply(yes)}`, [yes]],
  ['a draft in a channel', `<|channel|>analysis<|message|>${reply(no)}<|channel|>final<|message|>${reply(yes)}`, [yes]],
  ['quoted THINK marks', reply({ ...yes, quote: '[THINK]a[/THINK]' }), [{ ...yes, quote: '[THINK]a[/THINK]' }]],
  ['a wrapper', `{"response": ${reply(yes)}}`, [yes]],
  ['a list under another name', JSON.stringify({ results: [yes, second] }), [yes, second]],
  ['a bare list', JSON.stringify([yes, second]), [yes, second]],
  ['one object a line', `${JSON.stringify(yes)}\n${JSON.stringify(second)}`, [yes, second]],
  ['a Python literal', "{'verdicts': [{'id': 1, 'met': True, 'quote': 'a } b'}]}", [{ ...yes, quote: 'a } b' }]],
  ['trailing commas and comments', '{"verdicts": [{"id": 1, "met": true,}, /* done */],}', [yes]],
  ['a raw line break', '{"verdicts": [{"id": 1, "quote": "a\nb", "met": true}]}', [{ ...yes, quote: 'a\nb' }]],
  [
    'unescaped quotes',
    '{"verdicts": [{"id": 1, "quote": "提到"肺癌"一词", "met": true}]}',
    [{ ...yes, quote: '提到"肺癌"一词' }],
  ],
  [
    'backslashes of LaTeX',
    String.raw`{"verdicts": [{"id": 1, "quote": "\(\ge 8\) mm", "met": true}]}`,
    [{ ...yes, quote: String.raw`\(\ge 8\) mm` }],
  ],
  ['the same reply twice', reply(yes) + reply(yes), [yes]],
  ['two replies, which keeps their contradiction', `${reply(yes)} I mean ${reply(no)}`, [yes, no]],
  ['a value cut short', '{"verdicts": [{"id": 1, "met": true}, {"id": 2, "met": tr', [yes]],
  ['an element that never closes', '{"verdicts": [{"id": 1, "met": true}, {"id": 2, "met": true', [yes]],
])('reads %s', (_name, content, verdicts) => {
  expect(read(content).json).toEqual({ verdicts });
});

test.each<[string, string, object?]>([
  ['prose alone', 'The claim is met.'],
  ['a first element cut short', '{"verdicts": [{"id": 1, "met": true'],
  ['thinking that never ends', `<think>${reply(yes)}`],
  ['a draft in cut-off thinking without tags', `Let me see. ${reply(yes)} But wait`, { cutOff: true }],
  ['a correction that broke off', `${reply(yes)} Sorry: {"verdicts": [{"id": 1, "met": fal`],
  ['a draft in the reasoning field', '', { reasoning: `I think ${reply(yes)}` }],
])('finds no value in %s', (_name, content, more) => {
  expect(read(content, more).json).toBeUndefined();
});

test('takes the reasoning field only when it is one whole object and the reply is empty', () => {
  expect(read('', { reasoning: reply(yes) }).json).toEqual({ verdicts: [yes] });
  expect(read(reply(no), { reasoning: reply(yes) }).json).toEqual({ verdicts: [no] });
});

test('does not choose between two differing objects', () => {
  const words = { content: '{"verdict": "accept"} or {"verdict": "reject"}', reasoning: '', cutOff: false };
  expect(readReply(words, { properties: { verdict: {} } }).json).toBeUndefined();
});

test('separates thinking from a plain answer', () => {
  const plain = readReply({ content: '<think>a or b?</think>\nb', reasoning: '', cutOff: false });
  expect(plain).toEqual({ text: 'b', reasoning: 'a or b?', json: undefined, cutOff: false });
});

test('a reply cut anywhere gives only verdicts that were written whole', () => {
  const awkward = fc.constantFrom(
    '"',
    "'",
    '\\',
    '{',
    '}',
    '[',
    ']',
    ',',
    ':',
    '肺',
    '\n',
    '```',
    '</think>',
    reply(yes),
    '{id: 9, met: true}',
  );
  const verdict = fc.record(
    { id: fc.nat(20), quote: fc.string({ unit: awkward }), met: fc.boolean() },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(
      fc.array(verdict, { minLength: 1, maxLength: 5 }),
      fc.nat(),
      fc.constantFrom('', 'Here it is: ', '<think>{"a</think>'),
      (verdicts, at, before) => {
        const whole = reply(...verdicts);
        expect(read(before + whole).json).toEqual({ verdicts });
        const cut = read(before + whole.slice(0, at % whole.length), { cutOff: true }).json as
          | { verdicts: unknown[] }
          | undefined;
        expect(cut?.verdicts ?? []).toEqual(verdicts.slice(0, cut?.verdicts.length ?? 0));
      },
    ),
    { seed: 4, numRuns: 1000 },
  );
});
