import { expect, test } from 'vitest';
import { hashOf } from '../store/hash';
import { templateOf } from '../trees/prompts';
import { claimBallot } from './rubric/judging/claim-prompt';
import { extractionWording, gradeBallot } from './rubric/judging/irrelevant-prompts';
import { templateAbout } from './rubric/judging/material';

// Votes are known to be of another prompt by its version alone. If this fails, raise the version, and then the hash.
test('each version of a prompt has one text', () => {
  const prompts = [
    ...[claimBallot.wording, extractionWording, gradeBallot.wording].map((wording) =>
      ['Question', '问题'].map((question) => templateAbout({ case: { question } }, wording)),
    ),
    ...['extract', 'check', 'consolidate'].map((step) =>
      [true, false].flatMap((library) => [0, 3].map((room) => templateOf(step, library, room))),
    ),
  ];
  expect(Object.fromEntries(prompts.map((wordings) => [wordings[0].version, hashOf(wordings)]))).toMatchInlineSnapshot(`
    {
      "claim-tree-check/1": "c1218305f7ce7ba5",
      "claim-tree-consolidate/1": "8dc71af5e64fac70",
      "claim-tree-extract/1": "644f19d36b62434c",
      "irrelevant-extraction/1": "f7aced7894ecc110",
      "irrelevant-grading/1": "f79ea23aae828849",
      "rubric/1": "850ef9cb2b969f75",
    }
  `);
});
