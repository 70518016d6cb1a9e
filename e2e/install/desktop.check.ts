import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { root } from '../../electron/scripts/checkout.mjs';
import { scratchFolder } from '../support/engine';
import { expectToJudgeAWorkbook, run } from './using';

/** What precedes the fuses in Electron's binary: a marker, the format's version and their number. */
const fuseHeader = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
const fuseNames = [
  'runAsNode',
  'cookieEncryption',
  'nodeOptions',
  'nodeCliInspect',
  'embeddedAsarIntegrityValidation',
  'onlyLoadAppFromAsar',
  'loadBrowserProcessSpecificV8Snapshot',
  'grantFileProtocolExtraPrivileges',
];

const tool = (name: string) => join(root, 'node_modules/.bin', name);
const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' });

describe.runIf(process.platform === 'linux' && process.arch === 'x64')(
  'the app packed round a stub of Electron',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'second-opinion-packed-'));
    const packed = join(folder, 'release/linux-unpacked');
    const app = join(folder, 'extracted');
    afterAll(() => rmSync(folder, { recursive: true }));

    beforeAll(async () => {
      const stub = join(folder, 'stub');
      mkdirSync(join(stub, 'resources'), { recursive: true });
      // Every fuse starts as the opposite of what is wanted, so each must be set.
      writeFileSync(join(stub, 'electron'), `${fuseHeader}11110011`, { mode: 0o755 });
      const settings = [`-c.electronDist=${stub}`, `-c.directories.output=${join(folder, 'release')}`];
      await run(tool('electron-builder'), ['--linux', '--dir', '--publish', 'never', ...settings], { cwd: root });
      await run(tool('asar'), ['extract', join(packed, 'resources/app.asar'), app]);
    });

    test('has every fuse set, and only the two that protect the archive on', () => {
      const states = readFileSync(join(packed, 'second-opinion'), 'latin1').slice(fuseHeader.length);
      expect(fuseNames.filter((_, index) => states[index] !== '0')).toEqual([
        'embeddedAsarIntegrityValidation',
        'onlyLoadAppFromAsar',
      ]);
    });

    test('starts at the shell, and holds the page, the preload, the workers and the samples', () => {
      expect(JSON.parse(readFileSync(join(app, 'package.json'), 'utf8')).main).toBe('dist/node/main.js');
      const wanted = [
        'dist/node/main.js',
        'dist/node/worker.js',
        'dist/node/builtin-judge.js',
        'dist/preload/preload.js',
        'dist/renderer/index.html',
        'node_modules/pdfjs-dist/cmaps/UniGB-UCS2-H.bcmap',
        ...filesIn(join(root, 'assets/samples')).map((name) => `assets/samples/${name}`),
        'assets/icons/icon.png',
      ];
      expect(wanted.filter((path) => !existsSync(join(app, path)))).toEqual([]);
      expect(readdirSync(app).sort()).toEqual(['LICENSE', 'assets', 'dist', 'node_modules', 'package.json']);
    });

    test('keeps native modules outside the archive, and has no CUDA or other processor’s build of llama.cpp', () => {
      const native = (where: string) =>
        filesIn(where)
          .filter((name) => name.endsWith('.node'))
          .sort();
      const unpacked = native(join(packed, 'resources/app.asar.unpacked'));
      expect(unpacked).toEqual(native(app));
      for (const part of ['sqlite/prebuilds/linux-x64', 'resvgjs.linux-x64', 'linux-x64/llama-addon']) {
        expect(unpacked).toContainEqual(expect.stringContaining(part));
      }
      expect(readdirSync(join(app, 'node_modules/@node-llama-cpp'))).toEqual(['linux-x64', 'linux-x64-vulkan']);
    });

    test('holds all that is needed to judge a workbook', async () => {
      await expectToJudgeAWorkbook([process.execPath, join(app, 'dist/node/cli.js')], scratchFolder());
    });
  },
);
