import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { keyValue, mark } from '../../../../shared/methods/exam/marking';
import { readExam } from './data/read-exam';

const folder = resolve('../shared/data/replies');

async function markAll() {
  const marked = [];
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.jsonl'))) {
    const paths = [join(folder, name.replace(/jsonl$/, 'csv'))];
    const exam = await readExam({ paths, predictions: [], mayLookAround: false });
    const questions = new Map(exam.questions.map((question) => [question.id, question]));
    for (const line of readFileSync(join(folder, name), 'utf8').trim().split('\n')) {
      const { problem_id: id, prediction, reference } = JSON.parse(line);
      const question = questions.get(id);
      if (!question) throw new Error(`${name} answers ${id}, which was not read`);
      const order = question.choices.map((_, place) => place);
      const { reading, plain } = mark(question, { order, labelled: true, predicted: true }, prediction);
      // Found without the reader: every "answer is" in the reply gives one and the same letter, and ends its sentence.
      const said = [...prediction.matchAll(/answer is(?: \(([A-J])\)(?:\.|\s*$))?/gi)].map((match) => match[1]);
      const stated = new Set(said).size === 1 ? said[0] : undefined;
      const heldOut = Number(id.slice(1)) % 3 === 0;
      marked.push({
        id: `${name.slice(0, 4)} ${id}`,
        key: keyValue(question, order),
        stated,
        reference,
        reading,
        plain,
        heldOut,
      });
    }
  }
  return marked;
}

describe.skipIf(!existsSync(folder))('real replies (skipped without ../shared/data/replies)', () => {
  it('loses at most 0.5% of the plainly stated right answers, and has no wrong reading outside the queue', async () => {
    const all = await markAll();
    const figures = [true, false].map((heldOut) => {
      const part = all.filter((reply) => reply.heldOut === heldOut);
      const right = part.filter(({ stated, key }) => stated === key);
      const differing = part.filter(({ reading, reference }) => reading !== reference);
      return {
        replies: part.length,
        statedRight: right.length,
        lost: right.filter(({ reading, key }) => reading !== key).length,
        queued: part.filter(({ plain }) => !plain).length,
        differing: differing.length,
        differingAndCertain: differing.filter(({ plain }) => plain).map(({ id, reading }) => `${id} ${reading}`),
      };
    });
    expect(all).toHaveLength(2454);
    for (const { lost, statedRight, queued, replies } of figures) {
      expect(statedRight).toBeGreaterThan(300);
      expect(lost / statedRight).toBeLessThanOrEqual(0.005);
      expect(queued / replies).toBeLessThan(0.06);
    }
    // These state a choice in words that MMLU-Pro's own reading misses. The labels are model-labelled.
    expect(figures.flatMap(({ differingAndCertain }) => differingAndCertain)).toEqual([
      'Mixt q6438 D',
      'Mixt q6052 A',
      'Mixt q6608 A',
      'Mixt q6613 J',
    ]);
  }, 180_000);
});
