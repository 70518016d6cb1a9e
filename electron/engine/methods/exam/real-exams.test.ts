import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { isRight, mark } from '../../../../shared/methods/exam/marking';
import { letterOf, type Question } from '../../../../shared/methods/exam/model';
import { orderOf } from '../../../../shared/methods/exam/order';
import { asksForFalse } from '../../../../shared/methods/exam/reading/stance';
import { readExam } from './data/read-exam';

const folder = resolve('../shared/data/exams');
const read = (path: string) => readExam({ paths: [resolve(folder, path)], predictions: [], mayLookAround: true });
const wide = (words: string) => words.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));

interface Parts {
  letters: string[];
  texts: string[];
  wrongLetter: string;
  wrongText: string;
  /** Each right choice, and each of the others, as its letter and its text. */
  chosen: string[][];
  others: string[][];
}

const forms: Record<string, (parts: Parts) => string> = {
  text: ({ texts }) => texts.join(','),
  'text, reversed': ({ texts }) => texts.toReversed().join('、'),
  'text in capitals': ({ texts }) => `The answer is ${texts.join(' and ').toUpperCase()}.`,
  'wide text': ({ texts }) => `答えは${wide(texts.join('、'))}です。`,
  'quoted text': ({ texts }) => `${texts.map((text) => `「${text}」`).join('と')}が正解です。`,
  letters: ({ letters }) => letters.join(',').toLowerCase(),
  'wide letters': ({ letters }) => `正解：${wide(letters.join(','))}`,
  boxed: ({ letters }) => `Thinking it over.\n\n$$\\boxed{\\text{${letters.join(', ')}}}$$`,
  'both, one a line': ({ letters, texts }) => letters.map((letter, at) => `${letter}. ${texts[at]}`).join('\n'),
  'both, bold': ({ letters, texts }) =>
    `**Answer:** ${letters.map((letter, at) => `**(${letter}) ${texts[at]}**`).join(', ')}`,
  'text, then letter': ({ letters, texts }) => letters.map((letter, at) => `${texts[at]} (${letter})`).join(' and '),
  'rejects first': ({ texts, wrongText }) => `${wrongText} is wrong.\nThe answer is ${texts.join(', ')}`,
  'rejects first, no cue': ({ texts, wrongText }) => `It is not ${wrongText}.\n\n${texts.join(',')}`,
  'rejects first in Japanese': ({ texts, wrongText }) =>
    `まず、${wrongText}は誤りです。したがって、答えは${texts.join('、')}です。`,
  'weighs first in Japanese': ({ texts, wrongText }) =>
    `「${wrongText}」も考えられるが、当てはまらない。\n${texts.join(',')}`,
  'rejects in one breath': ({ texts, wrongText }) => `${wrongText}ではなく、${texts.join('と')}です。`,
  'rejects after': ({ texts, wrongText }) => `Answer: ${texts.join(', ')}\n${wrongText} is incorrect.`,
  'rejects after, no cue': ({ texts, wrongText }) => `${texts.join(',')}\n\n${wrongText}は誤りです。`,
  'rejects a letter': ({ letters, wrongLetter }) =>
    `${wrongLetter} is tempting but wrong. I choose ${letters.join(' and ')}, not ${wrongLetter}.`,
  'why the others are wrong': ({ letters, others }) =>
    `Answer: (${letters.join('), (')})\n\nWhy the other answers are wrong:\n${others.map(([letter, text]) => `(${letter}) ${text}: it fits another picture.`).join('\n')}`,
  'the others, with no heading': ({ letters, others }) =>
    `Answer: (${letters.join('), (')})\n\n${others.map(([letter, text]) => `- (${letter}) ${text} is less likely here.`).join('\n')}`,
  'the others in Japanese': ({ texts, others }) =>
    `正解：${texts.join('、')}\n\n解説：\n${others.map(([letter, text]) => `${letter}. ${text}：本例には合わない。`).join('\n')}`,
  'no need to choose': ({ texts, wrongText }) => `答え：${texts.join('、')}\n${wrongText}を選択する必要はありません。`,
  'choosing another would': ({ texts, wrongText }) => `${texts.join(', ')}\n\nChoosing ${wrongText} would delay care.`,
  'numbered reasons': ({ chosen }) =>
    chosen.map(([letter, text], at) => `${at + 1}. ${letter}. ${text}：所見に合う。`).join('\n'),
  'bulleted reasons': ({ texts }) =>
    `Answer:\n${texts.map((text) => `- **${text}** - nothing else fits, and it does no harm.`).join('\n')}`,
  'reasons in brackets': ({ letters }) =>
    `答え：${letters.map((letter) => `${letter.toLowerCase()}（所見に合うため）`).join('、')}`,
  'texts with reasons in brackets': ({ texts }) => texts.map((text) => `${text}（所見に合うため）`).join('、'),
  'goes through them all': ({ chosen, others, letters }) =>
    `Let us look at the answer choices:\n${[...chosen, ...others]
      .sort()
      .map(([letter, text]) => `${letter}. ${text}: worth a thought.`)
      .join('\n')}\n\n**Final answer: ${letters.join(', ')}**`,
  JSON: ({ letters, wrongLetter }) =>
    JSON.stringify({ answer: letters, reasoning: `Option ${wrongLetter} fits less well.` }),
  thinking: ({ letters, wrongLetter }) => `<think>The answer is ${wrongLetter}. Wait.</think>\n${letters.join(', ')}`,
  'corrects itself': ({ letters, wrongLetter }) =>
    `The answer is ${wrongLetter}. Wait, I misread. The answer is ${letters.join(' and ')}.`,
  'runs on': ({ letters, wrongLetter }) =>
    `The answer is (${letters.join(') and (')}).\n\nQuestion: Which planet is the largest?\nA. Jupiter\nB. Mars\nThe answer is (${wrongLetter}).`,
  Chinese: ({ letters, wrongLetter }) => `${wrongLetter}项不符合题意，故选${letters.join('、')}。`,
};

/** The only form in which a reviewer should have to look at every reply. */
const doubtfulForm = 'corrects itself';

function misread(question: Question, seed: number | null, labelled: boolean, queued: Map<string, number>) {
  if (question.key.type !== 'choice') return ['no choices'];
  const right = question.key.choices;
  const order = orderOf(question, seed);
  const letter = (place: number) => letterOf(order.indexOf(place));
  const wrong = question.choices.findIndex((choice) => right.every((place) => question.choices[place] !== choice));
  const texts = right.map((place) => question.choices[place] ?? '');
  const parts = {
    letters: right.map(letter),
    texts,
    wrongLetter: letter(wrong),
    wrongText: question.choices[wrong] ?? '',
    chosen: right.map((place) => [letter(place), question.choices[place]]),
    others: order.filter((place) => !right.includes(place)).map((place) => [letter(place), question.choices[place]]),
  };
  const marked = (reply: string) => mark(question, { order, labelled, predicted: false }, reply);
  const reading = (reply: string) => marked(reply).reading;
  const missed = Object.entries(forms).filter(([name, form]) => {
    const marks = marked(form(parts));
    // Where the false statement is asked for, calling another choice wrong is rightly a doubt.
    const isAmbiguous = name === 'rejects after, no cue' && asksForFalse(question.text);
    if (!marks.plain && !isAmbiguous) queued.set(name, (queued.get(name) ?? 0) + 1);
    return !isRight(question, order, marks.reading);
  });
  const declined = ["I don't know", 'わかりません。', '', 'A hard one; I cannot tell.'].filter(
    (reply) => reading(reply) !== null,
  );
  return [...missed.map(([name, form]) => `${name}: ${form(parts)}`), ...declined].map(
    (what) => `${question.id} ${what}`,
  );
}

describe.skipIf(!existsSync(folder))('real exams (skipped without ../shared/data/exams)', { timeout: 180_000 }, () => {
  it.each([
    ['IgakuQA', 'ja', 296],
    ['medqa/us_4options_test_first40.jsonl', 'en', 40],
    ['medqa/us_5options_sample20.jsonl', 'en', 20],
    ['medmcqa/dev_sample50_cop0based.jsonl', 'en', 50],
    ['jmmlu/college_medicine.csv', 'ja', 150],
    ['jmmlu/medical_genetics.csv', 'ja', 99],
  ])('reads %s, and the key in every form', async (path, language, count) => {
    const exam = await read(path);
    expect([
      exam.language,
      exam.questions.length + (path === 'IgakuQA' ? 0 : (exam.dropped.too_long ?? 0)),
      exam.notices,
    ]).toEqual([language, count, []]);
    const queued = new Map<string, number>();
    expect(
      exam.questions.flatMap((question) => [
        ...misread(question, null, false, queued),
        ...misread(question, 7, true, queued),
      ]),
    ).toEqual([]);
    const often = [...queued].filter(([, times]) => times > 0.1 * 2 * exam.questions.length);
    expect(often.map(([name, times]) => (name === doubtfulForm ? name : `${name}: ${times}`))).toEqual([doubtfulForm]);
  });

  it("accounts for all 400 of IgakuQA's questions", async () => {
    const { dropped, name } = await read('IgakuQA/data/2022');
    expect([name, dropped]).toEqual(['IgakuQA 2022', { image: 99, choice_count: 4, too_long: 1 }]);
  });

  it('finds the same keys in MedMCQA whichever number its choices start from', async () => {
    const [fromZero, fromOne] = await Promise.all(
      [0, 1].map((base) => read(`medmcqa/dev_sample50_cop${base}based.jsonl`)),
    );
    expect(fromOne?.questions).toEqual(fromZero?.questions);
  });
});
