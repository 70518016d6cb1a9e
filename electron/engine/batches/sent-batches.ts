import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { sumOf } from '../../../shared/collections';
import { toProblem, UserError } from '../../../shared/errors';
import { batchMessages as messages } from '../../../shared/messages/batches';
import { withDetail } from '../../../shared/messages/judges';
import { joinTexts, type Text } from '../../../shared/text';
import { explainWriteError } from '../files/files';
import { makeTemporaryFolder } from '../files/leftovers';
import type { JudgeDescription } from '../judges/contract';
import { secretOf } from '../judges/endpoint/address';
import { summarise } from '../judges/endpoint/errors';
import { refuseIfLocked } from '../review/local-only';
import type { Task } from '../runs/contract';
import { modelSetUpAs } from '../runs/earlier-models';
import type { Planning } from '../runs/plan';
import type { RunServices } from '../runs/services';
import { newKey } from '../store/hash';
import { reserveFor } from './allowance';
import { Intake } from './intake';
import { accountOf, type BatchRun, type Ledger, type SentBatch } from './ledger';
import { lookEveryMs } from './look-interval';
import { Provider, ProviderFault, type RemoteBatch } from './provider';
import { serviceLimits, writeRequests } from './request-file';

const endings = ['completed', 'failed', 'expired', 'cancelled'];
const MOST_SHORT_DOWNLOADS = 2;

export function stop(run: BatchRun, reason: Text | UserError): void {
  if (run.ended) return;
  run.ended = 'stopped';
  run.problem = toProblem(reason instanceof UserError ? reason : new UserError(reason, 'stopped'));
}

async function inTemporaryFile<Result>(work: (path: string) => Promise<Result>): Promise<Result> {
  const folder = makeTemporaryFolder();
  try {
    return await work(join(folder, 'batch.jsonl'));
  } catch (error) {
    throw explainWriteError(error, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Takes each batch through its stages at the provider. After a kill, it goes on from the stage that is on disk. */
export class SentBatches {
  constructor(
    private readonly ledger: Ledger,
    private readonly context: RunServices,
    private readonly signal: AbortSignal,
  ) {}

  /** Sends one model's tasks, in as many batches as they need. */
  async send(run: BatchRun, planning: Planning, judge: JudgeDescription, tasks: Task[]): Promise<void> {
    const { ledger, context, signal } = this;
    const provider = await this.providerOf(judge);
    const { mostRequests } = accountOf(run, judge);
    const limits = { ...serviceLimits, requests: mostRequests ?? serviceLimits.requests };
    const writing = {
      ledger,
      planning,
      judge: context.judges.judge(judge.id),
      way: 'service',
      limits,
      signal,
    } as const;
    let rest = tasks;
    do {
      rest = await inTemporaryFile(async (path) => {
        const { url, expected, rest: unsent } = await writeRequests(path, rest, writing);
        const reserved = reserveFor(run, judge, 'service', expected);
        const batch = {
          id: newKey(),
          judge,
          requests: expected.requests,
          done: 0,
          reserved,
          remoteId: null,
          files: [],
        };
        if (batch.requests > 0) await this.submit(provider, { ...batch, stage: 'uploading', at: '' }, path, url);
        return unsent;
      });
      // A provider that has refused a larger batch limits what is queued in all, so the rest waits its turn.
    } while (rest.length > 0 && mostRequests === undefined);
  }

  /** Does all that can be done for a batch now. */
  async follow(batch: SentBatch): Promise<void> {
    const provider = await this.providerOf(batch.judge);
    if (batch.stage === 'creating') await this.findOrphan(provider, batch);
    if (batch.stage === 'sent' && batch.remoteId) await this.look(provider, batch, batch.remoteId);
    if (batch.stage === 'uploading' || batch.stage === 'read') await this.clearAway(provider, batch);
  }

  private update(batch: SentBatch, change: Partial<SentBatch>): void {
    this.ledger.commit(() => {
      this.ledger.set('batch', batch.id, { ...batch, ...change });
      if (change.stage === 'read') this.ledger.changeRun((run) => (run.unplanned = true));
    });
    Object.assign(batch, change);
    this.ledger.review.announce([]);
  }

  private async providerOf({ id, host, route }: JudgeDescription): Promise<Provider> {
    const { judges } = this.context;
    const judge = modelSetUpAs(id, this.context) === null ? null : judges.judge(id);
    const target = judge?.host === host && judge.route === route ? await judge.locate() : null;
    if (!target || 'modelFile' in target) throw new UserError(messages.judgeGone(id, host), 'stopped');
    return new Provider(judges.network, target, this.signal);
  }

  private async submit(provider: Provider, batch: SentBatch, path: string, url: string): Promise<void> {
    refuseIfLocked(this.ledger.review);
    this.update(batch, { at: new Date().toISOString() });
    try {
      const fileId = await provider.upload(batch.id, path);
      this.update(batch, { stage: 'creating', files: [fileId], at: new Date().toISOString() });
      this.update(batch, { stage: 'sent', remoteId: (await provider.create(batch.id, fileId, url)).id });
    } catch (error) {
      // Only a plain refusal shows that nothing was made. After any other fault, the next look finds out.
      const status = error instanceof ProviderFault ? error.status : null;
      if (status !== null && status !== 408 && (status < 500 || status === 501)) {
        this.update(batch, { stage: 'read' });
        await this.clearAway(provider, batch);
      }
      throw error;
    }
  }

  private async findOrphan(provider: Provider, batch: SentBatch): Promise<void> {
    // The request to create it may still be on its way, so it is given up only once it has had time to show.
    const overdue = Math.abs(Date.now() - Date.parse(batch.at)) >= lookEveryMs(this.context.host);
    const found = await provider.findBatch(batch.id, batch.files[0]);
    if (found) this.update(batch, { stage: 'sent', remoteId: found.id });
    else if (overdue) this.update(batch, { stage: 'read' });
  }

  private async look(provider: Provider, batch: SentBatch, remoteId: string): Promise<void> {
    let remote = await provider.look(remoteId);
    if (batch.cancel === 'wanted' && ![...endings, 'cancelling', 'finalizing'].includes(remote.status)) {
      await provider.cancel(remoteId);
      this.update(batch, { cancel: 'asked' });
      remote = await provider.look(remoteId);
    }
    const done = sumOf(Object.values(remote.request_counts ?? {}), Number);
    if (endings.includes(remote.status)) await this.collect(provider, batch, remote);
    else if (done !== batch.done) this.update(batch, { done });
  }

  private async collect(provider: Provider, batch: SentBatch, remote: RemoteBatch): Promise<void> {
    const { ledger, context } = this;
    const { review } = ledger;
    const { key, url } = provider.endpoint;
    const planner = await context.methods.byId(review.rules.method.id, review.path).planner(context);
    const intake = new Intake(ledger, planner, this.signal);
    const results = [remote.output_file_id, remote.error_file_id].flatMap((id) => id ?? []);
    for (const id of results) {
      await inTemporaryFile(async (path) => {
        await provider.download(id, path);
        await intake.read(path, secretOf(key));
      });
    }
    const { taken, failed, repeated, stale, broken } = intake.tally;
    const lines = taken + failed + repeated + stale;
    const { shortDownloads = 0 } = batch;
    // What is paid for is worth fetching again before it is asked again.
    if ((broken > 0 || lines < (remote.request_counts?.completed ?? 0)) && shortDownloads < MOST_SHORT_DOWNLOADS) {
      this.update(batch, { shortDownloads: shortDownloads + 1 });
      throw new ProviderFault(messages.cutDownload(url.host), null, true);
    }
    ledger.commit(() => {
      this.noteEnding(batch, remote, lines, intake.halt, key);
      if (stale > 0) ledger.note(messages.stale(stale));
      this.update(batch, { stage: 'read', files: [...batch.files, ...results] });
    });
    review.announce(null);
  }

  private noteEnding(batch: SentBatch, remote: RemoteBatch, lines: number, halt: Text | null, key?: string): void {
    const { id, host } = batch.judge;
    const [fault] = remote.errors?.data ?? [];
    const failure = withDetail(messages.failed(id), summarise(fault?.message ?? fault?.code ?? '', key));
    const tooMany =
      /token_limit_exceeded|enqueued token/i.test(`${fault?.code} ${fault?.message}`) && batch.requests > 1;
    if (remote.status === 'failed') this.ledger.note(failure);
    if (remote.status === 'expired') this.ledger.note(messages.expired(id, Math.max(0, batch.requests - lines)));
    this.ledger.changeRun((run) => {
      const account = accountOf(run, batch.judge);
      if (tooMany) account.mostRequests = Math.ceil(batch.requests / 2);
      else account.fruitless = lines > 0 ? 0 : account.fruitless + 1;
      if (halt) stop(run, halt);
      if (remote.status === 'cancelled' && !batch.cancel) stop(run, messages.cancelledThere(id, host));
      if (account.fruitless > run.options.maxRetries) {
        stop(run, joinTexts([messages.fruitless(id), ...(remote.status === 'failed' ? [failure] : [])]));
      }
    });
  }

  /** The files hold the cases' words, so they are not left for the provider to remove in its own time. */
  private async clearAway(provider: Provider, batch: SentBatch): Promise<void> {
    const staying: string[] = [];
    const tryTo = (name: string, remove: () => Promise<unknown>): Promise<unknown> =>
      remove().catch((error) => {
        if (!(error instanceof ProviderFault) || error.passing) throw error;
        staying.push(name);
      });
    if (batch.stage === 'uploading') {
      await tryTo(`second-opinion-${batch.id}.jsonl`, async () => {
        const id = await provider.findFile(batch.id);
        if (id) await provider.delete(id);
      });
    }
    for (const id of batch.files) await tryTo(id, () => provider.delete(id));
    this.ledger.commit(() => {
      if (staying.length > 0) this.ledger.note(messages.filesStay(batch.judge.host, staying.join(', ')));
      this.ledger.remove('batch', batch.id);
    });
  }
}
