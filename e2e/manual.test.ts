import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { root } from '../electron/scripts/checkout.mjs';
import { files } from '../package.json';
import { calls } from '../shared/api';
import { runCommand } from './support/command';
import { scratchFolder, startEngine } from './support/engine';
import { inputFile, workbookFile } from './support/input-files';

const knownCodes = vi.hoisted(() => new Set<string>());

// A message that takes arguments shows its code only once it is called, so the catalogues are noted as they load.
vi.mock('../shared/text', async (original) => {
  const text = await original<typeof import('../shared/text')>();
  function coded(group: string, catalogue: object) {
    for (const key of Object.keys(catalogue)) knownCodes.add(`${group}.${key}`);
    return text.coded(group, catalogue);
  }
  return { ...text, coded };
});

/** npm packs these three whatever `files` says. */
const packed = [...files, 'README.md', 'LICENSE', 'package.json'];
const isPacked = (path: string) =>
  existsSync(join(root, path)) && packed.some((entry) => path === entry || path.startsWith(`${entry}/`));

function filesIn(folder: string): string[] {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' });
  return names.map((name) => posix.join(folder, name.replaceAll('\\', '/')));
}

const pages = [...packed, ...filesIn('docs'), ...filesIn('assets')].filter((path) => path.endsWith('.md'));
const proseOf = (page: string) => readFileSync(join(root, page), 'utf8').replace(/^```[\s\S]*?^```/gm, '');
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

/** As GitHub and npm make them from the headings. */
function anchorsOf(page: string): string[] {
  return matches(proseOf(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test('every relative link in the manual leads to a file of the package, and to a heading that it has', () => {
  const links = pages.flatMap((page) =>
    matches(proseOf(page), /\]\((?!\w+:)([^)\s]+)\)/g).map((link) => {
      const [file, anchor] = link.split('#');
      return { page, path: file ? posix.join(posix.dirname(page), file) : page, anchor };
    }),
  );
  expect(links).toContainEqual({ page: 'README.md', path: 'docs/guide.md', anchor: undefined });
  const broken = links.filter(({ path, anchor }) => !isPacked(path) || (anchor && !anchorsOf(path).includes(anchor)));
  expect(broken).toEqual([]);
});

test('every source path that the manual names exists', () => {
  const named = pages.flatMap((page) =>
    matches(proseOf(page), /[` ]((?:shared|electron|renderer|e2e)\/[\w./-]*)(?=[` ])/g),
  );
  expect(named).toContain('shared/methods/table.ts');
  expect(named.filter((path) => !path.includes('NAME') && !existsSync(join(root, path)))).toEqual([]);
});

describe("the library's page", () => {
  const page = proseOf('docs/library.md');
  const callsPart = page.slice(page.indexOf('### Calls for programs'), page.indexOf('## Errors and notices'));
  const codeCells = matches(page.slice(page.indexOf('### Error codes')), /^\| (`[^|]*)\|/gm);
  const listedCodes = matches(codeCells.join(), /`([\w.]+)`/g);

  test('lists each call once, and no other', () => {
    expect(matches(callsPart, /`(\w+\.\w+)`/g).sort()).toEqual(Object.keys(calls).sort());
  });

  test('lists only codes that exist', async () => {
    const catalogues = filesIn('shared').filter((path) => /\/messages\/.*(?<!\.test)\.ts$/.test(path));
    for (const path of catalogues) await import(join(root, path));
    expect(listedCodes.filter((code) => !knownCodes.has(code))).toEqual(['usage', 'internal']);

    const { stdout } = await runCommand(['run', '--json'], { cwd: scratchFolder() });
    const { toProblem } = await import('../shared/errors');
    expect([JSON.parse(stdout).code, toProblem(new Error('unforeseen')).code]).toEqual(['usage', 'internal']);
  });

  test('lists the codes that reach a program from the engine and its workers', async () => {
    const { call, dispatch, folder } = await startEngine();
    const sheet = (...rows: string[][]) => workbookFile('cases.xlsx', { Cases: rows });
    const header = ['question', 'rubrics', 'one_answer'];
    const path = sheet(header, ['First?', 'A1: Is kind\nA9: Is brief', ''], ['', 'A1: Is kind', 'Yes.']);
    const { review, notices } = await call('import.create', { path });
    const failing: Record<string, [name: string, input: object]> = {
      'call.unknown': ['no.such', {}],
      'call.badValue': ['review.open', {}],
      'file.missing': ['review.open', { path: join(folder, 'absent.review') }],
      'file.notReview': ['review.open', { path: inputFile('notes.review', 'Only words. '.repeat(100)) }],
      'table.emptyFile': ['import.inspect', { path: inputFile('empty.csv', '') }],
      'table.noSuchSheet': ['import.inspect', { path, mapping: { sheet: 'Other' } }],
      'import.noRubricColumn': ['import.create', { path: sheet(['question', 'checklist'], ['First?', 'Says yes.']) }],
      'import.noCases': ['import.create', { path: sheet(header, ['First?', '', 'Yes.']) }],
      'export.unknownFormat': ['results.export', { review, output: join(folder, 'out.doc') }],
      'review.notOpen': ['review.info', { review: 'closed' }],
      'judging.noJudges': ['run.start', { review }],
      'judges.unknownJudge': ['run.start', { review, options: { roles: { judge: ['nobody'] } } }],
      'audit.nothingJudged': ['audit.draw', { review }],
    };
    for (const [code, [name, input]] of Object.entries(failing)) {
      expect.soft(await dispatch(name, input)).toMatchObject({ problem: { code } });
    }
    const found = Object.fromEntries(notices.map(({ code, severity }) => [code, severity]));
    expect(found).toEqual({
      'import.levelWithoutPoints': 'warning',
      'import.emptyAnswer': 'warning',
      'import.emptyQuestion': 'skipped',
    });
    expect(listedCodes).toEqual(expect.arrayContaining([...Object.keys(failing), ...Object.keys(found)]));
  });
});
