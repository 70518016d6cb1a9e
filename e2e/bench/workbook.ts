import { join } from 'node:path';
import { writeWorkbook } from '../../electron/engine/export/workbook';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { type BenchCase, generatedCases } from './generated-cases';
import { givenWorkbook } from './settings';

async function casesIn(path: string): Promise<BenchCase[]> {
  const { code, stdout, stderr } = await runCommand(['inspect', path, '--json'], { cwd: scratchFolder() });
  if (code !== 0) throw new Error(`BENCH_WORKBOOK could not be read whole.\n${stderr}`);
  return JSON.parse(stdout).cases;
}

/** Writes the cases `times` over. Every text is made different, so that nothing is stored once for many. */
export async function writeCases(cases: BenchCase[], times: number): Promise<string> {
  const columns = Object.keys(cases[0]!.answers);
  function* rows() {
    for (let copy = 1; copy <= times; copy++) {
      const mark = times > 1 ? `（${copy}）` : '';
      for (const { question, category, claims, answers } of cases) {
        const rubric = claims.map(({ claim, level }, at) => ({ id: at + 1, claim: claim + mark, level }));
        yield [question + mark, category, JSON.stringify(rubric), ...columns.map((name) => answers[name] + mark)];
      }
    }
  }
  const path = join(scratchFolder(), 'cases.xlsx');
  const headers = ['question', 'category', 'rubrics', ...columns];
  await writeWorkbook(path, [{ name: 'Cases', columns: headers.map((header) => ({ header })), rows: rows() }]);
  return path;
}

/** The path of a workbook with the given or the generated cases, `times` over. */
export async function benchWorkbook(times = 1): Promise<string> {
  if (givenWorkbook && times === 1) return givenWorkbook;
  return writeCases(givenWorkbook ? await casesIn(givenWorkbook) : generatedCases(), times);
}
