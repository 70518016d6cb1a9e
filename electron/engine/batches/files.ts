import { rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BatchReading, WrittenBatch } from '../../../shared/api/batches';
import type { RunOptions } from '../../../shared/api/runs';
import { groupBy, sumOf } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { batchMessages as messages } from '../../../shared/messages/batches';
import { fileMessages } from '../../../shared/messages/engine';
import { joinTexts, type Text } from '../../../shared/text';
import { checkWritable, writeWhole } from '../files/files';
import { namesIn } from '../files/leftovers';
import { refuseIfLocked } from '../review/local-only';
import type { Task } from '../runs/contract';
import { askedIn } from '../runs/plan';
import type { RunServices } from '../runs/services';
import { hasWaitingBatch } from '../store/batches';
import { Intake } from './intake';
import { accountOf, type Ledger } from './ledger';
import { serviceLimits, writeRequests } from './request-file';
import { holdsRequests, resultLines } from './result-lines';
import { affordable, beginRound, beginRun, dueTasks, finishRun, planRound } from './round';

const REASONS_SHOWN = 3;

/** A folder for every model's requests, or a file for one model's. */
export type Destination = { folder: string } | { judge: string; output: string };

/** Results that were saved under such a name are not ours to replace. */
async function removeEarlierRequests(folder: string, prefix: string, kept: string[]): Promise<void> {
  const names = namesIn(folder).filter((name) => new RegExp(`^requests-.*-${prefix}\\d+\\.jsonl$`).test(name));
  for (const path of names.map((name) => join(folder, name))) {
    if (!kept.includes(path) && (await holdsRequests(path))) rmSync(path);
  }
}

async function nextPath(folder: string, prefix: string, judge: string, taken: string[]): Promise<string> {
  for (let number = 1; ; number++) {
    const path = join(folder, `requests-${judge.replace(/[^\w.-]+/g, '_').slice(-60)}-${prefix}${number}.jsonl`);
    if (taken.some((it) => it.toLowerCase() === path.toLowerCase())) continue;
    if (!statSync(path, { throwIfNoEntry: false }) || (await holdsRequests(path))) return path;
  }
}

export async function writeFiles(
  ledger: Ledger,
  options: RunOptions,
  to: Destination,
  context: RunServices,
  signal: AbortSignal,
): Promise<WrittenBatch> {
  const { review, prefix } = ledger;
  refuseIfLocked(review);
  if (hasWaitingBatch(review.store)) throw new UserError(messages.waiting, 'stopped');
  checkWritable('folder' in to ? join(to.folder, 'requests.jsonl') : to.output);
  const round = await beginRound(ledger, await planRound(ledger, options, context));
  const run = beginRun(ledger, 'files', round);
  const due = dueTasks(ledger, round, 'files');
  const tasks = affordable(ledger, run, round, due);
  const limits =
    'folder' in to ? serviceLimits : { requests: Number.POSITIVE_INFINITY, bytes: Number.POSITIVE_INFINITY };
  const files: WrittenBatch['files'] = [];
  const paths = (): string[] => files.map(({ path }) => path);

  for (const [id, own] of groupBy<Task, string>(tasks, ({ recipient }) => recipient)) {
    if ('judge' in to && to.judge !== id) continue;
    const judge = context.judges.judge(id);
    const writing = { ledger, planning: round.planning, judge, way: 'files', limits, signal } as const;
    let rest = own;
    do {
      const path = 'folder' in to ? await nextPath(to.folder, prefix, id, paths()) : to.output;
      const written = await writeWhole(path, (partial) => writeRequests(partial, rest, writing));
      files.push({ path, judge: id, model: judge.model, requests: written.expected.requests });
      rest = written.rest;
    } while (rest.length > 0 && 'folder' in to);
  }
  if ('folder' in to) await removeEarlierRequests(to.folder, prefix, paths());
  else if (files.length === 0) {
    const unaffordable = due.filter(({ recipient }) => recipient === to.judge).length;
    throw new UserError(unaffordable > 0 ? messages.overBudget(unaffordable) : messages.nothingFor(to.judge));
  }

  ledger.changeRun((present) => {
    if (present.accounts.every(({ inFiles }) => inFiles === 0) && files.length > 0) present.round += 1;
    present.left = due.length;
    for (const [id, own] of groupBy(files, ({ judge }) => judge)) {
      accountOf(present, round.planning.describe(id)).inFiles = sumOf(own, ({ requests }) => requests);
    }
  });
  if (due.length === 0) finishRun(ledger, 0);
  const overBudget = due.length > tasks.length ? [messages.overBudget(due.length - tasks.length)] : [];
  return { files, left: due.length, warnings: [...round.plan.warnings, ...overBudget] };
}

/** A folder stands for the .jsonl files in it, without the requests that lie beside their results. */
async function resultFiles(named: string): Promise<string[]> {
  if (!statSync(named, { throwIfNoEntry: false })?.isDirectory()) return [named];
  const results: string[] = [];
  for (const name of namesIn(named).sort()) {
    const path = join(named, name);
    if (/^[^.].*\.jsonl$/i.test(name) && !(await holdsRequests(path))) results.push(path);
  }
  if (results.length === 0) throw new UserError(messages.notResults(basename(named)));
  return results;
}

/** Throws unless the file is this review's, or is empty, or was cut off within its first line. */
async function checkResults(path: string, prefix: string): Promise<Text[]> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UserError(stats ? fileMessages.isFolder(path) : fileMessages.missing(path));
  const found = { result: 0, request: 0, broken: 0, cut: 0 };
  for await (const line of resultLines(path)) {
    if (line.type === 'result' && !line.id.startsWith(prefix))
      throw new UserError(messages.anotherReview(basename(path)));
    found[line.type] += 1;
  }
  if (found.result > 0) return [];
  if (found.request > 0) throw new UserError(messages.requestsNotResults(basename(path)));
  if (found.broken > 0) throw new UserError(messages.notResults(basename(path)));
  return found.cut > 0 ? [] : [messages.emptyFile(basename(path))];
}

/** Counts what is left as the requests' writer would, since the models need not be set up where results are read. */
async function countLeft(ledger: Ledger, context: RunServices): Promise<number> {
  const run = ledger.get('batch-run');
  if (!run || ledger.review.rules.byHand) return 0;
  const describe = (id: string): ReturnType<RunServices['judges']['describe']> =>
    run.accounts.find(({ judge }) => judge.id === id)?.judge ?? context.judges.describe(id);
  const round = await planRound(ledger, run.options, { ...context, judges: { describe } });
  const left = dueTasks(ledger, round, 'files').length;
  if (ledger.presentRun()?.way !== 'files') return left;
  // New judges take over here, as they do in a live run once they have voted.
  if (ledger.review.store.meta('awaitedPanel')) await round.plan.change.begin(askedIn(round.plan));
  if (left === 0) finishRun(ledger, 0);
  else ledger.changeRun((present) => (present.left = left));
  return left;
}

export async function readFiles(
  ledger: Ledger,
  named: string[],
  context: RunServices,
  signal: AbortSignal,
): Promise<BatchReading> {
  const { review } = ledger;
  const paths = (await Promise.all(named.map(resultFiles))).flat();
  const warnings: Text[] = [];
  for (const path of paths) warnings.push(...(await checkResults(path, ledger.prefix)));
  const planner = await context.methods.byId(review.rules.method.id, review.path).planner(context);
  const intake = new Intake(ledger, planner, signal);
  for (const path of paths) {
    const broken = await intake.read(path);
    if (broken[0]) warnings.push(messages.brokenLines(basename(path), broken.length, broken[0]));
  }
  const { tally, failures } = intake;
  for (const { reason, count } of failures.sort((a, b) => b.count - a.count).slice(0, REASONS_SHOWN)) {
    warnings.push(joinTexts([messages.failedLines(count), reason]));
  }
  if (tally.stale > 0) warnings.push(messages.stale(tally.stale));
  return { ...tally, left: await countLeft(ledger, context), warnings };
}
