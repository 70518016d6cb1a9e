import type { RunOptions, Spending } from '../../../shared/api/runs';
import { groupBy } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { batchMessages } from '../../../shared/messages/batches';
import type { PlannedTask } from '../runs/contract';
import {
  addMissingAnswers,
  askedIn,
  checkPrices,
  isBatchable,
  type Plan,
  type Planning,
  planningFor,
  planRun,
} from '../runs/plan';
import { stepOf } from '../runs/requests';
import type { PlanServices } from '../runs/services';
import { noUsage, totalSpending } from '../runs/spending';
import { hashOf } from '../store/hash';
import { readMarks } from '../store/records';
import { reopenAccount, reserveFor, withinBudget } from './allowance';
import type { BatchRun, Ledger, Way } from './ledger';
import { regrouped } from './retries';

/** What can be asked now. What follows from its replies is the next round. */
export interface Round {
  planning: Planning;
  plan: Plan;
}

/** Changes nothing. */
export async function planRound(ledger: Ledger, options: RunOptions, context: PlanServices): Promise<Round> {
  const { review } = ledger;
  const planning = await planningFor(review, options, context);
  const plan = await planRun(review, planning);
  if (!isBatchable(plan, planning)) {
    throw new UserError(batchMessages.liveOnly);
  }
  const asked = askedIn(plan);
  const run = ledger.presentRun();
  const others =
    run?.ended === 'finished' ? [] : (run?.accounts ?? []).filter(({ judge }) => !asked.includes(judge.id));
  checkPrices(
    asked,
    planning,
    others.map(({ spent }) => spent),
  );
  return { planning, plan };
}

/** Stores the panel and the places for new answers, as the start of a live run does. */
export async function beginRound({ review }: Ledger, { planning, plan }: Round): Promise<Round> {
  const { change, warnings } = plan;
  await change.begin(askedIn(plan));
  const added = await addMissingAnswers(review, planning.generated);
  const present = added ? { ...(await planRun(review, planning)), change, warnings } : plan;
  const { repeats } = present;
  if (repeats.length > 0) await review.writeMany((store) => repeats.forEach(store.repeatVote, store));
  return { planning, plan: present };
}

/** Goes on with the present run, keeping what it has spent, or begins a new one if that has finished. */
export function beginRun(ledger: Ledger, way: Way, { planning, plan }: Round): BatchRun {
  const last = ledger.presentRun();
  const earlier = last?.ended === 'finished' ? null : last;
  const run: BatchRun = {
    ...{ round: 0, failures: [], notices: [], accounts: [], afterVote: readMarks(ledger.review.store.db).votes },
    ...earlier,
    ...(earlier?.way !== way && { round: 0 }),
    place: hashOf(ledger.review.shownPath),
    lastAnswer: ledger.review.store.db.value<number>('SELECT max(id) FROM answers') ?? 0,
    ...{ way, options: planning.options, warnings: plan.warnings, left: plan.tasks.length },
    ...{ ended: null, unplanned: true, problem: null, trouble: null, superseded: false },
  };
  for (const judge of askedIn(plan).map((id) => planning.describe(id))) reopenAccount(run, judge);
  ledger.commit(() => {
    if (!earlier) ledger.remove('batch-retry');
    ledger.set('batch-run', '', run);
    ledger.review.store.setMeta({ lastRun: planning.options });
  });
  return run;
}

/** A service is not sent again what it has been given up on. Files hold every unanswered request. */
export function dueTasks(ledger: Ledger, { planning, plan }: Round, way: Way): PlannedTask[] {
  const due = (tasks: PlannedTask[]): PlannedTask[] =>
    tasks.flatMap((task) => regrouped(ledger, task, way === 'files'));
  return [...groupBy(plan.tasks, ({ answerId, step }) => `${answerId} ${step}`).values()].flatMap((tasks) => {
    const [open, [first]] = [due(tasks), tasks];
    if (open.length > 0 || !first) return open;
    // As in a live run, a failure does not hold back what waits for it, such as the vote that breaks a tie.
    const read = (): ReturnType<Planning['view']> => planning.view(ledger.review.store.record(first.answerId));
    return due(stepOf(planning.planner, first).next?.(first, { read, pending: [] }, planning) ?? []);
  });
}

/** Leaves out what she did not send: answers added since, and votes that her later rulings would have asked anew. */
export function sentFor({ review }: Ledger, run: BatchRun, { planning }: Round, tasks: PlannedTask[]): PlannedTask[] {
  const earlier = tasks.filter(({ answerId }) => answerId > 0 && answerId <= run.lastAnswer);
  if (!planning.lessons) return earlier;
  return earlier.flatMap((task) => {
    const { votes } = review.store.record(task.answerId, task.claimIds);
    const given = votes.filter(
      ({ id, judge, value }) => id > run.afterVote && judge === task.recipient && value !== null,
    );
    const claimIds = task.claimIds.filter((id) => !given.some(({ claimId }) => claimId === id));
    return claimIds.length > 0 || task.claimIds.length === 0 ? [{ ...task, claimIds }] : [];
  });
}

/** As many tasks, in the order of the cases, as the budget has room for beside the batches that are waiting. */
export function affordable(ledger: Ledger, run: BatchRun, { planning }: Round, tasks: PlannedTask[]): PlannedTask[] {
  if (run.options.budget === undefined && run.options.tokenBudget === undefined) return tasks;
  const waiting = ledger.waiting().map(({ reserved }) => reserved);
  let reserved: Spending = { ...noUsage, cost: 0 };
  const judges = new Map([...new Set(tasks.map((task) => task.recipient))].map((id) => [id, planning.describe(id)]));
  const beyond = tasks.findIndex(({ recipient, expected: [own = noUsage] }) => {
    const judge = judges.get(recipient) ?? planning.describe(recipient);
    const way = run.way === 'service' && !judge.batch ? 'live' : run.way;
    reserved = totalSpending([reserved, reserveFor(run, judge, way, own)]);
    return !withinBudget(run, [...waiting, reserved]);
  });
  return beyond < 0 ? tasks : tasks.slice(0, beyond);
}

/** With nothing left to ask, no reply is awaited either. */
export function finishRun(ledger: Ledger, left: number): void {
  ledger.commit(() => {
    ledger.changeRun((run) => Object.assign(run, { ended: 'finished', left }));
    ledger.remove('batch-retry');
    if (left > 0) return;
    ledger.remove('batch-request');
    ledger.remove('batch-shape');
  });
}
