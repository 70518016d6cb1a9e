import { expect, test } from 'vitest';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { generatedCases } from './generated-cases';
import { writeCases } from './workbook';

test("the benchmark's generated workbook has the shape of GAPS's, and is the same each time", async () => {
  const generated = generatedCases();
  expect(generatedCases()).toEqual(generated);
  const { code, stdout } = await runCommand(['inspect', await writeCases(generated, 1), '--json'], {
    cwd: scratchFolder(),
  });
  const { cases } = JSON.parse(stdout);
  expect(cases).toMatchObject(generated);
  const claims = cases.flatMap((each) => each.claims.map(({ claim }) => claim));
  expect([code, cases.length, new Set(claims).size]).toEqual([0, 92, 1691]);

  // The mean lengths in GAPS's workbook, of claims, questions and each answer column.
  const realMeans = [54.5, 82.5, 1331, 2764, 786];
  const answers = [0, 1, 2].map((column) => cases.map((each) => Object.values(each.answers)[column]));
  for (const [at, texts] of [claims, cases.map((each) => each.question), ...answers].entries()) {
    expect(Math.abs(texts.join('').length / texts.length / realMeans[at] - 1)).toBeLessThan(0.05);
  }
});
