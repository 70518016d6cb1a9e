import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { launchInBrowser } from './browser';
import { commandEnvironment } from './command';
import { launchOnDesktop } from './desktop';
import type { Action, Launch, RunningHost } from './host';

export { expect };

interface StartOptions {
  /** As if named on the command line or double-clicked. */
  file?: string;
  /** Added to the environment, for this launch and later ones. */
  env?: Record<string, string>;
}

/** The app with fresh data folders, on whichever host the journey is running. */
export class App {
  /** For the journey's own files. It is removed afterwards. */
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'second-opinion-')));
  readonly dataFolder = join(this.folder, 'data');
  readonly reviewsFolder = join(this.folder, 'reviews');
  /** Uncaught errors in the page. Any at all fails the journey. */
  readonly pageErrors: string[] = [];
  private readonly env: Record<string, string>;
  private running: RunningHost | null = null;

  constructor(
    readonly kind: 'browser' | 'desktop',
    private readonly launch: (launch: Launch) => Promise<RunningHost>,
    private readonly locale: string,
    env: Record<string, string>,
  ) {
    this.env = {
      ...commandEnvironment(this.folder),
      SECOND_OPINION_HOME: this.dataFolder,
      SECOND_OPINION_REVIEWS: this.reviewsFolder,
      ...env,
    };
  }

  private get host(): RunningHost {
    if (!this.running) throw new Error('The app is not running.');
    return this.running;
  }

  /** A new page after every restart, so don't keep it or its locators across one. */
  get page(): Page {
    return this.host.page;
  }

  /** Quits, if the app is running, and starts it again on the same data folders. */
  async restart({ file, env }: StartOptions = {}) {
    await this.stop('quit');
    this.running = await this.launch({
      env: Object.assign(this.env, env),
      folder: this.folder,
      file: file && resolve(file),
      locale: this.locale,
      watch: (page) => {
        page.setDefaultTimeout(30_000);
        page.on('pageerror', (error) => this.pageErrors.push(error.stack ?? error.message));
      },
    });
  }

  /** Ends the process with no chance to tidy up. `restart` brings it back. */
  kill() {
    return this.stop('kill');
  }

  /** Answers the file dialog that a click, or any other action, opens. */
  choose(files: string | string[], opener: Locator | Action) {
    const paths = [files].flat().map((file) => resolve(file));
    return this.host.choose(paths, asAction(opener));
  }

  /** Accepts the file that a click, or any other action, saves, and gives its path. */
  save(opener: Locator | Action) {
    return this.host.save(mkdtempSync(join(this.folder, 'saved-')), asAction(opener));
  }

  /** Drags real files from outside onto an element, or else the middle of the window. */
  async drop(files: string | string[], onto?: Locator) {
    // The page loads before the app is drawn, and until then nothing takes a drop.
    await expect(this.page.locator('main')).toBeVisible();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [files].flat().map((file) => resolve(file)), dragOperationsMask: 1 };
    const { x, y } = (await onto?.boundingBox()) ?? { x: 639, y: 359 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, x: x + 1, y: y + 1, data });
    }
    await session.detach();
  }

  /** Fails on any serious or critical axe finding on the screen as it is, in light and in dark. */
  async checkAccessibility() {
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme });
      await this.page.evaluate(animationsFinished);
      // The default mode opens a second page, which Electron cannot.
      const { violations } = await new AxeBuilder({ page: this.page }).setLegacyMode().analyze();
      const findings = violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
      expect(findings, `axe findings in ${colorScheme}`).toEqual([]);
    }
  }

  async screenshotIfRunning(path: string) {
    await this.running?.page.screenshot({ path, timeout: 10_000 }).catch(() => undefined);
  }

  async dispose() {
    await this.stop('quit');
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  private async stop(how: 'quit' | 'kill') {
    const running = this.running;
    this.running = null;
    await running?.stop(how);
  }
}

function asAction(opener: Locator | Action): Action {
  return typeof opener === 'function' ? opener : () => opener.click();
}

/** Runs in the page. Contrast measured halfway through a change of colour means nothing. */
async function animationsFinished() {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const finite = document.getAnimations().filter((each) => each.effect?.getComputedTiming().endTime !== Infinity);
  await Promise.allSettled(finite.map((animation) => animation.finished));
}

interface Fixtures {
  /** Started, and showing its first screen. */
  app: App;
  /** Starts another app with data folders of its own, as on a colleague's laptop. */
  startApp(options?: StartOptions): Promise<App>;
  appEnv: Record<string, string>;
  electronBinary: string | null;
}

export const test = base.extend<Fixtures>({
  appEnv: [{}, { option: true }],
  electronBinary: [null, { option: true }],
  async startApp({ playwright, launchOptions, headless, electronBinary, appEnv, locale }, use, testInfo) {
    const host = electronBinary ?? (await playwright.chromium.launch({ ...launchOptions, headless }));
    const onDesktop = typeof host === 'string';
    const launch = (how: Launch) => (onDesktop ? launchOnDesktop(host, how) : launchInBrowser(host, how));
    const apps: App[] = [];
    await use(async (options) => {
      const app = new App(onDesktop ? 'desktop' : 'browser', launch, locale ?? 'en-US', appEnv);
      apps.push(app);
      await app.restart(options);
      return app;
    });
    const failed = testInfo.status !== testInfo.expectedStatus;
    for (const [index, app] of apps.entries()) {
      if (failed) await app.screenshotIfRunning(testInfo.outputPath(`failure-${index + 1}.png`));
      await app.dispose();
    }
    if (!onDesktop) await host.close();
    expect(apps.flatMap((app) => app.pageErrors)).toEqual([]);
  },
  app: async ({ startApp }, use) => use(await startApp()),
});
