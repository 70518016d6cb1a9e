import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../electron/scripts/checkout.mjs';
import { chromiumArguments, installedChromium } from '../../electron/scripts/programs.mjs';
import { config, overrides } from '../../package.json';
import { startServer } from '../support/browser';
import { scratchFolder } from '../support/engine';
import { expectToJudgeAWorkbook, foldersIn, run } from './using';

const sources: Record<string, (folder: string) => Promise<string>> = {
  async 'the tarball'(folder) {
    const { stdout } = await run('npm', ['pack', '--json', '--pack-destination', folder], { cwd: root });
    return join(folder, JSON.parse(stdout)[0].filename);
  },
  // This installs what is committed, not the working tree.
  'a git URL': async () => `git+${pathToFileURL(root).href.replace(/\/$/, '')}`,
};

const typedUse = `
  import { createEngine } from 'second-opinion';
  const engine = createEngine();
  const { reviewsFolder } = await engine.call('app.info', {});
  console.log(reviewsFolder satisfies string);
  // @ts-expect-error: the calls are typed, so a wrong name must not compile.
  await engine.call('no.such', {}).catch(() => null);
  await engine.close();
`;

test.each(Object.keys(sources))(
  'installed from %s, it judges a workbook, opens the app and is a typed library',
  async (name) => {
    const folder = join(scratchFolder(), 'a user’s 项目');
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, overrides, config }));
    await run('npm', ['install', '--no-audit', '--loglevel=error', await sources[name]!(folder)], { cwd: folder });
    const bin = join(folder, 'node_modules/.bin/second-opinion');
    const env = { ...process.env, ...foldersIn(folder) } as Record<string, string>;

    await expectToJudgeAWorkbook([bin], folder);

    const server = await startServer(['--no-open'], { env, folder }, bin);
    onTestFinished(() => server.stop());
    const browser = await chromium.launch({ executablePath: installedChromium()!, args: chromiumArguments });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.getByRole('button', { name: 'Open the sample', exact: true }).click();
    await page.getByRole('contentinfo').getByText('Sample (rubric).review').waitFor();

    writeFileSync(join(folder, 'use.mts'), typedUse);
    await run(join(root, 'node_modules/.bin/tsc'), ['--strict', '--skipLibCheck', '--module', 'nodenext', 'use.mts'], {
      cwd: folder,
    });
    expect((await run(process.execPath, ['use.mjs'], { cwd: folder, env })).stdout.trim()).toBe(
      env.SECOND_OPINION_REVIEWS,
    );
  },
);
