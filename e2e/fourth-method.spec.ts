import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { startServer } from './support/browser';
import { commandEnvironment } from './support/command';
import { startFakeEndpoint } from './support/fake-endpoint';
import { showScreen } from './support/reviewing';

const root = join(__dirname, '..');

/** For each table of methods: the import, and the entry that goes after the last. */
const registrations = {
  'shared/methods/table.ts': ["import { toyCalls } from './toy/calls';", '...claimTreeCalls', '...toyCalls'],
  'electron/engine/methods/table.ts': ["import { toyMethod } from './toy';", ' claimTreeMethod]', 'toyMethod'],
  'renderer/methods/table.ts': ["import { toyView } from './toy/view';", ' claimTreeView]', 'toyView'],
};

function projectWithToy(folder: string): void {
  const settings = [
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'vite.config.mts',
    'biome.json',
    '.gitignore',
  ];
  for (const name of ['shared', 'electron', 'renderer', 'assets', ...settings]) {
    cpSync(join(root, name), join(folder, name), { recursive: true });
  }
  symlinkSync(realpathSync(join(root, 'node_modules')), join(folder, 'node_modules'), 'junction');
  cpSync(join(__dirname, 'fixtures/toy-method'), folder, { recursive: true });
  for (const [file, [imported, last, entry]] of Object.entries(registrations)) {
    const table = readFileSync(join(folder, file), 'utf8');
    const entered = table.replace(last, last.replace(/\]?$/, `, ${entry}$&`));
    writeFileSync(join(folder, file), entered.replace('\n\n', `\n${imported}\n\n`));
  }
  for (const script of ['typecheck', 'lint', 'build'])
    execSync(`npm run -s ${script}`, { cwd: folder, stdio: ['ignore', 2, 2] });
}

test('a fourth method needs only its folders and an entry in each table', async ({ page }, { project }) => {
  test.skip(project.name !== 'browser', 'It is about the build, which both hosts share.');
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'second-opinion-toy-')));
  const endpoint = await startFakeEndpoint({ reply: ({ prompt }) => (prompt.includes('Please') ? 'polite' : 'rude') });
  let server: Awaited<ReturnType<typeof startServer>> | undefined;
  try {
    projectWithToy(folder);
    const env = commandEnvironment(folder);
    const { call, close } = createRequire(__filename)(folder).createEngine({ env });
    await call('app.setPreferences', { reviewer: 'Reviewer A' });
    await call('judges.define', { judges: [{ id: 'a', model: 'a', baseUrl: endpoint.url }] });
    const { review } = await call('review.openSample', { method: 'toy' });
    await call('run.start', { review, options: { roles: { judge: ['a'] } } });
    expect(await call('run.wait', { review })).toMatchObject({ state: 'finished', requests: 2 });
    const { models } = await call('results.exportAndReport', { review, output: join(folder, 'toy.xlsx') });
    expect(models.bot.score).toBe(0.5);
    expect(await call('team.packet', { review, output: join(folder, 'packet.review') })).toEqual({
      cases: 2,
      claims: 2,
    });
    await close();

    server = await startServer(['open', '--no-open'], { env, folder }, join(folder, 'dist/node/cli.js'));
    await page.goto(server.url);
    await page.getByRole('button', { name: 'Sample manners' }).click();
    await expect(page.getByText('Please sit down.')).toBeVisible();
    await page.keyboard.press('Shift+J');
    await expect(page.getByText('Sit.', { exact: true })).toBeVisible();
    await page.keyboard.press('P');
    await showScreen(page, 'Results');
    await expect(page.getByText('Polite answers: 2')).toBeVisible();
  } finally {
    await server?.stop();
    await endpoint.close();
    rmSync(folder, { recursive: true, force: true });
  }
});
