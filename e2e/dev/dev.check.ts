import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { chromium, expect as expectOnPage } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../electron/scripts/checkout.mjs';
import { chromiumArguments, installedChromium } from '../../electron/scripts/programs.mjs';
import { routes } from '../../shared/bridge';
import { commandEnvironment } from '../support/command';
import { scratchFolder } from '../support/engine';
import { currentClaim, giveName, showScreen } from '../support/reviewing';

const sources = ['shared', 'electron', 'renderer', 'assets', 'package.json', 'tsconfig.json', 'vite.config.mts'];
const soon = expectOnPage.configure({ timeout: 60_000 });

/** Runs `npm run dev` in a copy of the clone, whose files the test may then edit. */
async function startDev(...flags: string[]) {
  const clone = scratchFolder();
  for (const name of sources) cpSync(join(root, name), join(clone, name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(clone, 'node_modules'), 'junction');
  const env = commandEnvironment(clone);
  const npm = spawn('npm', ['run', 'dev', '--', '--no-open', ...flags], { cwd: clone, env });
  const complaints = text(npm.stderr);
  // The pipes close only once the dev server has ended too.
  const ended = once(npm, 'close');
  const stop = async () => {
    npm.kill();
    await ended;
  };
  onTestFinished(stop);
  const url = await new Promise<URL>((resolve, reject) => {
    createInterface(npm.stdout).on('line', (line) => line.includes('?token=') && resolve(new URL(line)));
    ended.then(async () => reject(new Error(await complaints)));
  });
  function edit(name: string, before: string, after: string) {
    const source = readFileSync(join(clone, name), 'utf8');
    expect(source).toContain(before);
    writeFileSync(join(clone, name), source.replace(before, after));
  }
  return { clone, env, url, edit, stop };
}

test('a change to the renderer shows in place, and a change to the engine restarts it', async () => {
  const { clone, env, url, edit } = await startDev();
  const browser = await chromium.launch({ executablePath: installedChromium() ?? undefined, args: chromiumArguments });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: 'en-US' });
  await page.goto(url.href);
  await soon(page.getByText(`New reviews are kept in ${join(clone, '.cache', 'dev', 'reviews')}`)).toBeVisible();

  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
  edit('renderer/features/home/home-screen.tsx', 'title="Second Opinion"', 'title="Edited title"');
  await soon(page.getByRole('heading', { name: 'Edited title' })).toBeVisible();
  edit('renderer/features/home/home.css', '.home-drop {', '.home-drop { outline-width: 7px; outline-style: solid;');
  await soon(page.locator('.home-drop')).toHaveCSS('outline-width', '7px');
  expect(await page.evaluate(() => 'neverReloaded' in window)).toBe(true);

  await page.getByRole('button', { name: 'Open the sample', exact: true }).click();
  await soon(currentClaim(page)).toBeVisible();
  await page.keyboard.press('m');
  await giveName(page);

  const handlers = 'electron/engine/app/handlers.ts';
  edit(handlers, 'reviewsFolder: host.reviewsFolder', 'reviewsFolder: ) a typo');
  await soon(page.getByText('The engine did not start')).toBeVisible();
  // The second save falls within the build that the first one starts.
  edit(handlers, ') a typo', "'first save'");
  await page.waitForTimeout(1000);
  edit(handlers, 'first save', 'the edited engine');
  await soon(page.getByText('The engine did not start')).toBeHidden();

  await soon(currentClaim(page)).toBeVisible();
  await soon(page.getByRole('contentinfo')).toContainText('Reviewer A');
  await showScreen(page, 'Home');
  await soon(page.getByText('New reviews are kept in the edited engine')).toBeVisible();
  expect(page.url()).toBe(url.href);
  expect(existsSync(env.SECOND_OPINION_HOME!)).toBe(false);
});

test('it keeps the checks of the released host, serves no review, and uses the folders that it is given', async () => {
  const { clone, url, stop } = await startDev('--data', 'my-data', '--reviews', 'my-reviews');
  async function send(path: string, headers = {}, call?: object) {
    const sent = request(url, { path, method: call ? 'POST' : 'GET', headers, agent: false });
    const [reply] = await once(sent.end(JSON.stringify(call)), 'response');
    return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
  }
  const openSample = { name: 'review.openSample' };
  const { path } = JSON.parse((await send(routes.call + url.search, {}, openSample)).body).value;
  expect(path).toBe(join(clone, 'my-reviews', 'Sample (rubric).review'));
  expect(existsSync(join(clone, 'my-data', 'preferences.json'))).toBe(true);

  for (const [route, call] of [['/'], [routes.events], [routes.call, openSample]] as const) {
    expect((await send(route, {}, call)).status).toBe(401);
    expect((await send(`${route}?token=${'0'.repeat(48)}`, {}, call)).status).toBe(401);
    expect((await send(route + url.search, { host: `other.example:${url.port}` }, call)).status).toBe(403);
    expect((await send(route + url.search, { origin: 'http://localhost:1' }, call)).status).toBe(403);
  }
  expect((await send('/main.tsx')).status).toBe(200);
  expect((await send('/main.tsx', { origin: 'http://localhost:1' })).status).toBe(403);
  expect((await send(encodeURI(`/@fs${path}`))).status).toBe(403);
  const policy = (await send(`/${url.search}`)).headers['content-security-policy'];
  expect(policy).toMatch(/^default-src 'none'; script-src 'nonce-\w+' 'self';/);

  // The host removes its folder of transfers when it ends, so an empty one shows that no engine was left running.
  const launches = () => readdirSync(join(clone, 'my-data', 'transfers'));
  expect(launches()).toHaveLength(1);
  await stop();
  await expect.poll(launches).toEqual([]);
});
