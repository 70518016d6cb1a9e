import type { ExpectedSpending, RunStatus } from '../../shared/api/runs';
import { sumOf } from '../../shared/collections';
import type { Money } from '../../shared/money';
import type { Text } from '../../shared/text';
import { counted, formatCount, keyOfText } from '../../shared/text';
import { say, warn } from './terminal';

const BAR_WIDTH = 24;
/** A log file gets a line this often, where a terminal's bar is redrawn in place. */
const LOG_INTERVAL_MS = 5000;

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function costText({ cost, currency }: Money): string {
  return cost === null ? 'unknown' : `${currency ? 'US$' : ''}${cost.toFixed(cost < 1 ? 4 : 2)}`;
}

export function spendingText(spending: ExpectedSpending): string {
  const { requests, inputTokens, outputTokens, cachedTokens, reasoningTokens, cost, batchCost = null } = spending;
  return [
    `${counted(requests, 'request')}, ${formatCount(inputTokens)} tokens in`,
    cachedTokens ? ` (${formatCount(cachedTokens)} cached)` : '',
    ` and ${formatCount(outputTokens)} out`,
    reasoningTokens ? ` (${formatCount(reasoningTokens)} reasoning)` : '',
    cost === null ? '' : `, cost ${costText(spending)}`,
    batchCost === null ? '' : ` live or ${costText({ ...spending, cost: batchCost })} with --batch`,
  ].join('');
}

function progressLine({ done, total, remainingMs, judges }: RunStatus): string {
  const filled = total === 0 ? BAR_WIDTH : Math.floor((BAR_WIDTH * done) / total);
  const failures = sumOf(judges, (judge) => judge.failures);
  return [
    `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${formatCount(done)} of ${formatCount(total)}`,
    ...(remainingMs === null ? [] : [`${duration(remainingMs)} left`]),
    ...(failures > 0 ? [`${formatCount(failures)} without a vote`] : []),
  ].join(', ');
}

/** Shows a run on standard error, and says each reason for a halt once. */
export class ProgressBar {
  private readonly said = new Set<string>();
  private readonly halted = new Set<string>();
  private loggedAt = Date.now();

  update(status: RunStatus): void {
    const running = status.state === 'running';
    if (process.stderr.isTTY) process.stderr.write('\r\u001b[K');
    for (const { judge, paused } of status.judges) if (paused) this.sayHalt(judge, paused);
    if (!running) return;
    if (process.stderr.isTTY) {
      process.stderr.write(progressLine(status).slice(0, process.stderr.columns - 1 || undefined));
    } else if (Date.now() - this.loggedAt >= LOG_INTERVAL_MS) {
      this.loggedAt = Date.now();
      say(progressLine(status));
    }
  }

  finish(status: RunStatus): void {
    this.update(status);
    if (status.total > 0) say(progressLine(status));
    if (status.stoppedBy) warn(status.stoppedBy.text);
  }

  private sayHalt(judge: string, reason: Text): void {
    if (this.halted.has(judge)) return;
    warn(`${judge} is paused${this.said.has(keyOfText(reason)) ? ' for the same reason.' : `. ${reason.en}`}`);
    this.halted.add(judge);
    this.said.add(keyOfText(reason));
  }
}
