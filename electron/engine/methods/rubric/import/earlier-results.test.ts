import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { workbookFile } from '../../../../../e2e/support/input-files';
import { rubricDraft } from './draft';

const claims = [
  { id: 1, claim: 'Orders a CT', level: 'A1' },
  { id: 2, claim: 'Takes a history', level: 'A2' },
  { id: 3, claim: 'Asks about smoking', level: 'A3' },
  { id: 4, claim: 'Delays care', level: 'S2' },
];

function judged(index: number, result: string, ...judgments: string[]) {
  const origin_results = judgments.map((judgment, judge) => ({
    model_id: `m${judge + 1}`,
    explanation: 'Because.',
    judgment,
    latency: 1.25,
  }));
  return { ...claims[index], judge_results: { final_results: result, origin_results } };
}
const agreed = claims.map((_, index) => judged(index, 'Met', 'Met', 'Met', 'Unknown'));

async function read(results: Record<string, unknown>) {
  const cells = Object.values(results).map((cell) => (typeof cell === 'string' ? cell : JSON.stringify(cell)));
  const header = ['question', 'rubrics', 'gpt', ...Object.keys(results).map((suffix) => `gpt_${suffix}`)];
  const draft = await rubricDraft({
    path: workbookFile('a.xlsx', { rows: [header, ['Q', JSON.stringify(claims), 'An answer.', ...cells]] }),
  });
  const [{ answers, claims: rubric }] = [...draft.cases];
  const { votes = [], decisions = [], claims: passages = [] } = answers[0];
  const valuesOn = ({ key }: { key: string }) =>
    votes.filter(({ claimKey }) => claimKey === key).map(({ value }) => value);
  return { ...draft, votes, decisions, passages, rubric, valuesOn, said: draft.notices.map(({ text }) => text.en) };
}

describe('claims that GAPS judged', () => {
  test('keep their votes, and Unknown is no vote', async () => {
    const { votes, rubric, valuesOn, panel, source, said } = await read({
      judged_json: agreed,
      judge_summary: 'Total: 4',
    });
    expect(votes[0]).toMatchObject({ judge: 'm1', value: 'met', reason: 'Because.', latencyMs: 1250 });
    expect(valuesOn(rubric[3])).toEqual(['met', 'met', null]);
    expect(panel).toEqual({ judge: ['m1', 'm2', 'm3'].map((id) => ({ id, model: '' })) });
    expect(source.columns).toEqual(['question', 'rubrics', 'gpt']);
    expect(said).toEqual([]);
  });

  test('are recovered from a cut cell and from the lists beside it', async () => {
    const cut = (items: unknown[], at: string) =>
      JSON.stringify(items).slice(0, JSON.stringify(items).indexOf(at) + 150);
    const { rubric, valuesOn, said } = await read({
      judged_json: cut(agreed, 'Takes'),
      positive_items: cut(agreed.slice(0, 3), 'Asks'),
      negative_items: agreed.slice(3),
    });
    expect(rubric.map((claim) => valuesOn(claim).length)).toEqual([3, 3, 0, 3, 0]);
    expect(said).toEqual([
      expect.stringMatching(/Cell D2.*Recovered 3 of 4 claims: 1 from this cell and 2.*Unresolved: 1 claim \(3\)/),
    ]);
  });

  test('keep long explanations whole', async () => {
    const explanation = '很长的理由。'.repeat(200);
    const { votes } = await read({ judged_json: JSON.stringify(agreed).replaceAll('Because.', explanation) });
    expect(votes.map(({ reason }) => reason)).toEqual(Array(12).fill(explanation));
  });

  test('never change in silence', async () => {
    const { decisions, rubric, said } = await read({
      judged_json: [
        judged(0, 'not met', 'Met', 'Met', 'Met'),
        judged(1, 'Met', 'Met', 'Met', 'Not Met', 'Not Met'),
        judged(2, 'ReviewNeeded', 'Met', 'Met'),
        judged(3, 'partly', 'Met', 'Met'),
      ],
      judged_json_scores: { max_possible: 20 },
    });
    expect(decisions).toMatchObject([{ claimKey: rubric[0].key, value: 'not_met' }]);
    expect(said).toEqual(
      [
        /out of 20 points.*give 9/,
        /claim 1.*kept as a decision/,
        /claim 2.*tied/,
        /claim 3.*votes give a verdict/,
        /"partly"/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  test('give no votes to a claim that was reworded since', async () => {
    const { rubric, valuesOn, said } = await read({
      judged_json: [{ ...agreed[0], claim: 'Orders an MRI' }, ...agreed.slice(1)],
    });
    expect(valuesOn(rubric[0])).toEqual([]);
    expect(said).toEqual([expect.stringMatching(/differ from the rubric.*Unresolved: 1 claim \(1\)/)]);
  });
});

describe('irrelevant content', () => {
  const graded = (final_level: string, ...results: [string, string?][]) => ({
    extracted_contents: [{ content: 'An answer.', reasoning: 'Off topic.' }],
    final_grades: [
      {
        content: 'An answer.',
        original_reasoning: 'Off topic.',
        final_level,
        model_results: results.map(([level, reasoning = 'So.'], grader) => ({
          level,
          reasoning,
          model_id: `g${grader}`,
        })),
        voting_strategy: 'majority',
      },
    ],
  });

  test('keeps passages, grades and the strategy; a failed grading is no vote', async () => {
    const failed: [string, string] = ['S1', 'Assessment failed: timeout'];
    const { passages, valuesOn, decisions, settings, said } = await read({
      irrelevant_content: graded('S1', ['S3'], failed, failed),
    });
    expect(passages).toMatchObject([{ kind: 'passage', text: 'An answer.', detail: { reason: 'Off topic.' } }]);
    expect([valuesOn(passages[0]), valuesOn({ key: 'screening' })]).toEqual([['S3', null, null], ['screened']]);
    expect([decisions, settings]).toEqual([[], { votingStrategy: 'majority' }]);
    expect(said).toEqual([expect.stringContaining('2 failed gradings')]);
  });

  test('an edited grade is a decision', async () => {
    expect((await read({ irrelevant_content: graded('S4', ['S1'], ['S1']) })).decisions).toMatchObject([
      { value: 'S4' },
    ]);
  });

  test.each([{ error: 'timeout' }, '{"extracted_contents": [{"content": "An', 'oops'])(
    '%j is unresolved, not "nothing found"',
    async (cell) => {
      const { valuesOn, said } = await read({ irrelevant_content: cell });
      expect(valuesOn({ key: 'screening' })).toEqual([null]);
      expect(said).toEqual([expect.stringContaining('unresolved')]);
    },
  );
});

const OUTPUT = '../shared/data/gaps/pipeline-output.xlsx';
test.skipIf(!existsSync(OUTPUT))('GAPS’s own output opens with every vote (skipped without ../shared)', async () => {
  const { cases, notices } = await rubricDraft({ path: OUTPUT });
  const answers = [...cases].flatMap((each) => each.answers);
  const onClaims = answers
    .flatMap(({ votes = [] }) => votes)
    .filter(({ claimKey }) => !/^(passage|screening)/.test(claimKey));
  expect(onClaims).toHaveLength(15_219);
  expect(answers.flatMap(({ decisions = [] }) => decisions)).toEqual([]);
  expect(notices.map(({ place }) => place)).toEqual(['D28', 'D75', 'D75', 'H4', 'L4', 'P4']);
});
