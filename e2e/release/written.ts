import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import { runCommand } from '../support/command';
import { scratchFolder } from '../support/engine';
import { inventedCases, writeRows } from '../support/invented-cases';
import { endpointForTest } from '../support/judged-review';
import { kidney, kidneyScript, treeModel } from '../support/tree-model';
import type { Facts } from './declared';

function* keysOf(path: string, value: unknown): Generator<string> {
  yield path;
  if (Array.isArray(value)) for (const element of value) yield* keysOf(`${path}[]`, element);
  else if (value && typeof value === 'object') {
    for (const [key, field] of Object.entries(value)) yield* keysOf(`${path}.${key}`, field);
  }
}

async function namesIn(cwd: string, name: string): Promise<string[]> {
  const path = join(cwd, name);
  if (name.endsWith('.xlsx')) {
    const { worksheets } = await new ExcelJS.Workbook().xlsx.readFile(path);
    return worksheets.flatMap((sheet) =>
      sheet.getRow(1).values.flatMap((header) => `${name} ${sheet.name}: ${header}`),
    );
  }
  const content = readFileSync(path, 'utf8').replace(/^\ufeff/, '');
  if (name.endsWith('.json')) return [...keysOf(name, JSON.parse(content))];
  const [first] = content.split(/\r?\n/);
  if (name.endsWith('.jsonl')) return [...keysOf(name, JSON.parse(first))];
  return first.split(',').map((header) => `${name}: ${header}`);
}

/** The keys that each command prints with `--json`, and the sheets, columns and keys of the files that it writes. */
export async function readWritten(): Promise<Facts> {
  const cwd = scratchFolder();
  cpSync(join(__dirname, '../fixtures/formats/1'), cwd, { recursive: true });
  await writeRows(join(cwd, 'cases.xlsx'), inventedCases(2));
  writeFileSync(join(cwd, 'quiz.csv'), 'Question,A,B,Key\nFirst?,Aspirin,Heparin,B\n');
  writeFileSync(join(cwd, 'texts.jsonl'), JSON.stringify({ id: 'p1', text: kidney.claim }));
  writeFileSync(join(cwd, 'guide.md'), kidney.pages.join('\n\n'));
  const judges = await endpointForTest();
  const sitter = await endpointForTest({ reply: () => 'Heparin' });
  const checker = await endpointForTest({ reply: treeModel(kidneyScript) });
  const run = `run cases.xlsx --judge-models a b --disable-data-analysis --base-url ${judges.url}`;
  const lines = {
    inspect: 'inspect cases.xlsx',
    estimate: `${run} --dry-run`,
    run: `${run} -o run.xlsx`,
    audit: 'audit cases.review --share 0.5 --seed 1 -o audit.csv',
    merge: 'merge cases.review audit.csv',
    report: 'report rubric.review',
    exam: `exam quiz.csv --model m --base-url ${sitter.url} -o harness.jsonl`,
    verify: `verify texts.jsonl --corpus guide.md --model m --base-url ${checker.url}`,
    retrieve: 'verify texts.jsonl --corpus guide.md --retrieve-only',
    ...Object.fromEntries(
      ['rubric', 'exam', 'claim-tree'].flatMap((method) =>
        ['xlsx', 'csv', 'json'].map((format) => [
          `export ${method} ${format}`,
          `export ${method}.review -o ${method}.${format}`,
        ]),
      ),
    ),
  };
  const names: string[] = [];
  for (const [name, line] of Object.entries(lines)) {
    const { stdout, stderr, code } = await runCommand([...line.split(' '), '--json'], { cwd });
    if (code !== 0 && code !== 3) throw new Error(`${line}: ${stderr}`);
    const output = / -o (\S+)$/.exec(line)?.[1];
    names.push(...keysOf(`${name} --json`, JSON.parse(stdout)), ...(output ? await namesIn(cwd, output) : []));
  }
  return Object.fromEntries(names.map((name) => [name, true]));
}
