import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { igakuqaAccepts } from './igakuqa';
import { isMeaning, isRight, keyValue, mark } from './marking';
import { goldOf, type Question } from './model';
import { orderOf } from './order';
import { fillTemplate, namedTemplate, ownTemplate, promptNames } from './prompts';

const choices = ['Aspirin', 'Heparin', 'Heparin, then warfarin', '1.5 mg', '15 mg'];
const asking = (key: number[], more: Partial<Question> = {}): Question => ({
  id: '1',
  text: 'Which?',
  choices,
  key: { type: 'choice', choices: key },
  ...more,
});

describe('marking', () => {
  it('accepts the key, as letters or as text, in any order of the choices, and no other set', () => {
    const keys = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(keys, keys, fc.nat(), fc.boolean(), (key, given, seed, inWords) => {
        const order = orderOf(asking(key), seed);
        const reply = inWords ? goldOf(asking(given)) : keyValue(asking(given), order);
        const { reading } = mark(asking(key), { order, labelled: true, predicted: false }, reply);
        expect(isRight(asking(key), order, reading)).toBe(key.toSorted().join() === given.toSorted().join());
      }),
      { seed: 6 },
    );
  });

  it('accepts either copy of a choice that is printed twice', () => {
    const question = asking([1], { choices: ['Rest', 'Rest', 'Surgery'] });
    expect(['A', 'B', 'C'].map((value) => isRight(question, [0, 1, 2], value))).toEqual([true, true, false]);
  });

  it('lets a reviewer name only choices that exist, in one spelling', () => {
    const allowed = ['A', 'B,E', 'none', 'F', 'E,B', 'A,A', 'right', ''].filter((value) =>
      isMeaning(asking([0]), value),
    );
    expect(allowed).toEqual(['A', 'B,E', 'none']);
  });

  it('leaves choices that name letters in their order', () => {
    const question = asking([2], { choices: ['Rest', 'Fluids', 'Both A and B', 'Neither'] });
    for (const seed of [1, 2, 3]) expect(orderOf(question, seed)).toEqual([0, 1, 2, 3]);
  });

  it.each(['A and B are both correct', 'Both (A) and (B)', 'Options A, B only', 'aとbの両方', 'A和B均正确'])(
    'does not shuffle a question with the choice %j',
    (choice) => {
      const question = asking([2], { choices: ['Rest', 'Fluids', choice, 'Surgery'] });
      for (const seed of [1, 2, 3]) expect(orderOf(question, seed)).toEqual([0, 1, 2, 3]);
    },
  );

  it.each(['None of the above', 'All of the above are true.', 'None of these', '上記のすべて', '以上都不是'])(
    'keeps %j below the choices that it speaks of, and shuffles those',
    (choice) => {
      const question = asking([0], {
        choices: ['Vitamin A and D', 'A bed rest', 'All ages above 50', choice, 'Surgery'],
      });
      const orders = [1, 2, 3, 4, 5, 6].map((seed) => orderOf(question, seed));
      expect(new Set(orders.map((order) => order.slice(3).join()))).toEqual(new Set(['3,4']));
      expect(new Set(orders.map((order) => order[2])).size).toBeGreaterThan(1);
    },
  );

  it('compares numbers by their value', () => {
    const question = asking([], { choices: [], key: { type: 'number', digits: '2.50' } });
    expect(['2.5', '2.50', '02.5', '25', 'none', null].filter((it) => isRight(question, [], it))).toEqual([
      '2.5',
      '2.50',
      '02.5',
    ]);
    expect(mark(question, { order: [], labelled: true, predicted: true }, '2.5')).toMatchObject({
      plain: true,
      igakuqa: false,
    });
  });

  it("follows IgakuQA's rule to the letter", () => {
    const accepted = (question: Question, ...predictions: string[]) =>
      predictions.filter((it) => igakuqaAccepts(question, it));
    expect(accepted(asking([1, 4]), 'b,e', 'e,b', 'b, e', 'B,E', 'b')).toEqual(['b,e', 'e,b']);
    expect(accepted(asking([], { key: { type: 'choice', choices: [0, 3], either: true } }), 'a', 'd', 'a,d')).toEqual([
      'a',
      'd',
    ]);
    expect(accepted(asking([], { key: { type: 'number', digits: '04' } }), '04', '4')).toEqual(['04']);
  });
});

describe('prompts', () => {
  it.each(promptNames)('%s shows the whole question and every choice', (name) => {
    const question = asking([0], { text: 'Costs $& and {choices}?' });
    const prompt = fillTemplate(namedTemplate(name, 'en'), question, [4, 3, 2, 1, 0]);
    for (const words of [question.text, ...choices]) expect(prompt).toContain(words);
    expect(prompt.indexOf('15 mg')).toBeLessThan(prompt.indexOf('Aspirin'));
    expect(/[ぁ-ん]/.test(prompt)).toBe(name.endsWith('_ja'));
  });

  it('refuses a template that would hide the choices', () => {
    expect(() => ownTemplate('{question}', true)).toThrow('{choices}');
  });
});

it('puts the decimal point of a key where the question prints it between the blanks', () => {
  const key = { type: 'number', digits: '21' };
  const right = (text) =>
    ['2.1', '21', '0.21'].filter((value) => isRight(asking([], { text, choices: [], key }), [], value));
  expect(right('解答：①．② g/日')).toEqual(['2.1', '21']);
  expect(right('解答：①② g/日')).toEqual(['21']);
});
