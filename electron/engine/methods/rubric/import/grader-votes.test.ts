import { join } from 'node:path';
import { expect, test } from 'vitest';
import { job, startEngine } from '../../../../../e2e/support/engine';
import { inputFile } from '../../../../../e2e/support/input-files';
import { endpointForTest } from '../../../../../e2e/support/judged-review';
import { rubricDraft } from './draft';
import { inspectJob } from './inspect';
import { recognisesRubric } from './recognise';

// These examples are model-written, in the shape of HealthBench's.
const said = (role: string, content: unknown) => [{ role, content }];
const python = (met: unknown, points: number) =>
  `{'response_dict': {'explanation': "It's ${met}.", 'criteria_met': ${met}}, 'points': ${points}}`;
const line = (changes = {}) => ({
  prompt: said('user', 'What treats anaphylaxis?'),
  rubrics: [10, 10].map((points, place) => ({ criterion: `Claim ${place}`, points, tags: [] })),
  prompt_response: said('assistant', 'Give adrenaline.\nLie the patient down.'),
  score: 0.5,
  responses: `[${python('True', 10)}, ${python('False', 10)}]`,
  ...changes,
});
const judged = (changes = {}) => inputFile('judged.jsonl', JSON.stringify(line(changes)));

async function read(path: string, mapping = {}) {
  const { cases, notices, models } = await rubricDraft({ path, mapping });
  return { models, answers: [...cases][0].answers, codes: notices.map(({ code }) => code.replace('import.', '')) };
}

function allResults(examples: [number, boolean][][], empty = -1) {
  const metadata = examples.map((items, place) => ({
    usage: { input_tokens: 1 },
    rubric_items: items.map(([points, met], claim) => ({
      criterion: `Claim ${claim}`,
      points,
      tags: ['axis:accuracy'],
      criteria_met: met,
      explanation: `Why ${claim}`,
    })),
    prompt: [...said('system', 'Be helpful.'), ...said('user', `Question ${place}`)],
    completion: said('assistant', place === empty ? '' : `Answer ${place}`),
  }));
  const convos = metadata.map(({ prompt, completion }) => [...prompt, ...completion]);
  const file = { score: 0, metrics: {}, htmls: ['<p>'], convos, metadata: { example_level_metadata: metadata } };
  return inputFile('healthbench_allresults.json', JSON.stringify(file, null, 2));
}

test('votes beside the answer are votes, and the answer is its text', async () => {
  expect(await read(judged())).toMatchObject({
    models: [{ name: 'prompt_response' }],
    codes: [],
    answers: [
      {
        text: 'Give adrenaline.\nLie the patient down.',
        votes: [
          { value: 'met', reason: "It's True." },
          { value: 'not_met', reason: "It's False." },
        ],
      },
    ],
  });
  await expect(read(judged(), { answerColumns: ['responses'] })).rejects.toThrow(/votes, not answers/);
});

test.each([
  ['too few', { responses: `[${python('True', 10)}]` }, 0, 'votesDoNotFit'],
  ['for other points', { responses: `[${python('True', 10)}, ${python('True', 3)}]` }, 0, 'votesDoNotFit'],
  ['cut off', { responses: line().responses.slice(0, -20) }, 0, 'votesDoNotFit'],
  ['partly failed', { responses: `[${python('True', 10)}, ${python('None', 10)}]` }, 1, 'votesMissing'],
  ['against the stated score', { score: 1 }, 2, 'otherScore'],
  ['beside two answers', { other_answer: 'Wait.' }, 0, 'votesUnplaced'],
  ['on an empty answer', { prompt_response: said('assistant', '') }, 2, 'gradedEmptyAnswer'],
])('votes that are %s are reported', async (_, changes, votes, code) => {
  const { answers, codes, models } = await read(judged(changes));
  expect(answers.flatMap((answer) => answer.votes ?? [])).toHaveLength(votes);
  expect(codes).toContain(code);
  expect(models).not.toContainEqual({ name: 'responses' });
});

test.each([
  [{ role: 'Assistant', content: 'Rest.' }, 'Rest.'],
  [[...said('user', 'Q'), ...said('assistant', [{ type: 'text', text: 'Rest.' }])], 'Rest.'],
  [{ choices: [{ message: { role: 'assistant', content: 'Rest.' } }] }, 'Rest.'],
  ['[1] Rest.', '[1] Rest.'],
  [said('assistant', "'criteria_met': True"), "'criteria_met': True"],
  [{ advice: 'Rest.' }, null],
  [['Rest.', 'Run.'], null],
  [[...said('assistant', 'Rest.'), ...said('assistant', 'Run.')], null],
])('the answer %j is read as text, or named as data', async (answer, text) => {
  const { answers, codes } = await read(judged({ prompt_response: answer }));
  expect([answers[0].text, codes]).toEqual(text ? [text, []] : [JSON.stringify(answer), ['answerIsData']]);
});

test("simple-evals' results give its scores: unclipped for an example, clipped for the mean", async () => {
  const engine = await startEngine();
  const scoreOf = async (path: string) => {
    const { review } = await engine.call('import.create', { path });
    return { review, ...(await engine.call('results.report', { review })).models.completion };
  };
  const good: [number, boolean][] = [
    [7, true],
    [5, false],
    [10, true],
    [-6, true],
  ];
  const path = allResults([
    good,
    [
      [4, false],
      [-1, true],
    ],
  ]);
  expect(await recognisesRubric(path)).toBe(true);
  const { review, ...scores } = await scoreOf(path);
  expect(scores).toMatchObject({ score: (11 / 22 - 1 / 4) / 2, n: 2, unresolved: 0 });
  expect(
    (
      await scoreOf(
        allResults([
          good,
          [
            [2, false],
            [-8, true],
          ],
        ]),
      )
    ).score,
  ).toBe(0);

  const [first] = (await rubricDraft({ path })).cases;
  expect(first.claims[0].detail).toEqual({ points: 7, tags: ['axis:accuracy'] });
  expect(first.answers[0]).toMatchObject({ text: 'Answer 0', votes: [{ reason: 'Why 0' }, {}, {}, {}] });

  const output = join(engine.folder, 'export.xlsx');
  await engine.call('results.export', { review, output });
  expect((await inspectJob({ path: output }, job)).counts.votes).toBe(6);
  expect((await scoreOf(output)).score).toBe(scores.score);
});

test('an empty answer with votes counts in the mean, in the export, and under another judge', async () => {
  const engine = await startEngine();
  const path = allResults(
    [
      [[4, true]],
      [
        [8, false],
        [-3, true],
      ],
    ],
    1,
  );
  const scoresOf = async (review) => (await engine.call('results.report', { review })).models.completion;
  const authors = { score: (1 - 3 / 8) / 2, n: 2, empty: 0, unresolved: 0 };
  const { review, notices } = await engine.call('import.create', { path });
  expect(notices.map(({ code }) => code)).toEqual(['import.gradedEmptyAnswer']);
  expect(await scoresOf(review)).toMatchObject(authors);

  const output = join(engine.folder, 'export.xlsx');
  await engine.call('results.export', { review, output });
  expect(await scoresOf((await engine.call('import.create', { path: output })).review)).toMatchObject(authors);

  await engine.call('judges.use', { ids: ['a'], baseUrl: (await endpointForTest()).url });
  await engine.call('run.start', { review, options: { roles: { judge: ['a'], extractor: ['a'], grader: ['a'] } } });
  await engine.call('run.wait', { review });
  expect(await scoresOf(review)).toMatchObject({ n: 2, empty: 0, unresolved: 0 });
});

test('an answer that is emptied after it was judged is left out', async () => {
  const engine = await startEngine();
  const output = join(engine.folder, 'judged.review');
  await engine.call('import.create', { path: judged(), output });
  const { review } = await engine.call('import.create', {
    path: judged({ prompt_response: '', responses: '' }),
    output,
  });
  expect((await engine.call('results.report', { review })).models.prompt_response).toMatchObject({ n: 0, empty: 1 });
});
