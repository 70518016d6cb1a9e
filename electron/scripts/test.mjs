// `npm test`: the unit and command tests, then the journeys, then one line that counts them all.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildIfStale, installIfStale, runTool } from './checkout.mjs';
import { installedChromium } from './programs.mjs';

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

installIfStale();
buildIfStale();

const reports = mkdtempSync(join(tmpdir(), 'second-opinion-reports-'));
const tests = runTests(join(reports, 'tests.json'));
const journeys = installedChromium() ? runJourneys(join(reports, 'journeys.json')) : skipJourneys();
rmSync(reports, { recursive: true });

const skipped = tests.skipped + journeys.skipped;
const failed = tests.failed + journeys.failed;
console.log(skipped > 0 ? `\n${skipped} skipped` : '');
console.log(`${tests.passed + journeys.passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;

/**
 * @param {string} report
 * @returns {Tally}
 */
function runTests(report) {
  const succeeded = runTool('vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${report}`]);
  const { numPassedTests = 0, numFailedTests = 0, numPendingTests = 0 } = JSON.parse(textOf(report));
  return tally(succeeded, { passed: numPassedTests, failed: numFailedTests, skipped: numPendingTests });
}

/**
 * @param {string} report
 * @returns {Tally}
 */
function runJourneys(report) {
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
  const succeeded = runTool('@playwright/test', ['test', '--reporter=list,json'], { env });
  const { expected = 0, unexpected = 0, skipped = 0 } = JSON.parse(textOf(report)).stats ?? {};
  return tally(succeeded, { passed: expected, failed: unexpected, skipped });
}

/** @returns {Tally} */
function skipJourneys() {
  console.error(
    '\nThe journeys were SKIPPED: no Chrome, Edge or Chromium was found. ' +
      'Install one, or set SECOND_OPINION_CHROMIUM to its path.',
  );
  return { passed: 0, failed: process.env.CI ? 1 : 0, skipped: 0 };
}

/**
 * A runner can fail with no test failing, as when a file does not load. That still counts as a failure.
 * @param {boolean} succeeded
 * @param {Tally} counts
 * @returns {Tally}
 */
function tally(succeeded, counts) {
  return { ...counts, failed: succeeded ? counts.failed : Math.max(counts.failed, 1) };
}

/**
 * @param {string} report
 * @returns {string}
 */
function textOf(report) {
  return existsSync(report) ? readFileSync(report, 'utf8') : '{}';
}
