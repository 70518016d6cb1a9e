import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { TURNS_TO_SEND } from '../../electron/engine/runs/group-commit';
import { scratchFolder, startEngine } from '../support/engine';
import { inventedCases, writeRows } from '../support/invented-cases';
import { type Claim, Expected, keyOf, type Opinion, type Spot } from './expected';
import { addresses, heldNetwork, price, usage } from './network';

export const rows = inventedCases(2);
export const columns = ['one_answer', 'two_answer'];
export const judges = ['a', 'b', 'c'];

const soon = <T>(check: () => Promise<T>) => vi.waitFor(check, { timeout: 30_000, interval: 2 });

/** A real engine and review, and beside them what each step should have done to it. */
export class Study {
  readonly folder = scratchFolder();
  readonly path = join(this.folder, 'study.review');
  readonly expected = new Expected(
    rows.map(({ rubrics }) => rubrics.map(({ claim, level }) => ({ text: claim, level, retired: false }))),
  );
  /** Requests that should never have started. */
  readonly breaches: string[] = [];
  /** The replies that each run was given, by its id. */
  readonly spent = new Map<number, number>();
  /** Each judge's provider and address, while it is set up. */
  readonly setUp = new Map<string, { provider: string; url: string }>();
  readonly packets = [];
  /** Those that changed something and still stand. */
  readonly merges = [];
  chosen = judges;
  budget: number | undefined;
  /** The run that was last begun or continued, with the limit that it then got. */
  run = { id: 0, budget: undefined };
  engine;
  review;
  network;

  static async begin() {
    const study = new Study();
    study.network = await heldNetwork(
      (url, model) => study.noteRequest(url, model),
      (cost) => study.spend(cost),
    );
    study.engine = await startEngine({ folder: study.folder, fetch: study.network.fetch });
    const path = await writeRows(join(study.folder, 'cases.xlsx'), rows);
    study.review = (await study.engine.call('import.create', { path, output: study.path })).review;
    for (const [address, judge] of judges.entries()) await study.setUpJudge(judge, address);
    return study;
  }

  call(name: string, input = {}) {
    return this.engine.call(name, { review: this.review, ...input });
  }

  private noteRequest(url: string, model: string) {
    const address = this.setUp.get(model)?.url;
    if (!address || !url.startsWith(address))
      this.breaches.push(`${model} was asked at an address that is not its own`);
    const { id, budget } = this.run;
    if (this.spent.get(id) >= budget) this.breaches.push(`run ${id} asked after spending its budget of ${budget}`);
  }

  private spend(cost: number) {
    const spent = (this.spent.get(this.run.id) ?? 0) + cost;
    this.spent.set(this.run.id, spent);
    return spent;
  }

  async state() {
    return (await this.call('run.status')).status?.state;
  }

  private async isUnderWay() {
    return ['running', 'paused'].includes(await this.state());
  }

  async setUpJudge(judge: string, address: number) {
    const url = addresses[address];
    const id = this.setUp.get(judge)?.provider;
    const provider = await this.engine.call('judges.saveProvider', { id, preset: 'custom', baseUrl: url });
    this.setUp.set(judge, { provider, url });
    if (!id) await this.engine.call('judges.save', { judge: { id: judge, provider, model: judge, price } });
  }

  async removeJudge(judge: string) {
    if (!this.setUp.has(judge)) return;
    await this.engine.call('judges.removeProvider', { id: this.setUp.get(judge).provider });
    this.setUp.delete(judge);
  }

  choose(chosen: string[]) {
    this.chosen = chosen;
  }

  limit(budget: number | undefined) {
    this.budget = budget;
  }

  async start(how: 'run.start' | 'run.continue') {
    const judge = this.chosen.filter((id) => this.setUp.has(id));
    if (judge.length === 0) return;
    await this.call('run.cancel');
    const last = (await this.call('run.list')).at(-1)?.status;
    const goesOn = how === 'run.continue' && last && last.state !== 'finished';
    this.run = { id: this.run.id + (goesOn ? 0 : 1), budget: this.budget };
    const options = { roles: { judge }, budget: this.budget, findIrrelevant: false, concurrency: 1 };
    expect((await this.call(how, { options })).id).toBe(this.run.id);
  }

  /** Lets up to this many replies through, one by one. */
  async deliver(replies: number) {
    const { held } = this.network;
    for (let count = 0; count < replies; count++) {
      await soon(async () => expect(held.size > 0 || (await this.state()) !== 'running').toBe(true));
      const [release] = held;
      if (!release) return;
      const spent = this.spend(1);
      release();
      await soon(async () =>
        expect((await this.call('run.status')).status.inputTokens).toBe(Math.round(spent * usage.prompt_tokens)),
      );
      // A reply is counted a few turns before it is saved.
      for (let turn = 0; turn < TURNS_TO_SEND; turn++) await nextTurn();
    }
  }

  async restart() {
    await this.engine.close();
    this.engine = await startEngine({ folder: this.folder, fetch: this.network.fetch });
    this.review = (await this.engine.call('review.open', { path: this.path })).review;
  }

  /** Finds an answer by its words, since a packet numbers and orders its answers anew. */
  async view({ row, column }: Omit<Spot, 'claim'>, call = (name, input) => this.call(name, input)) {
    for (let answerId = 1; answerId <= rows.length * columns.length; answerId++) {
      const view = await call('review.answer', { answerId });
      if (view.answer.text === rows[row][columns[column]]) return view;
    }
    throw new Error('The answer is gone.');
  }

  private async ids(spot: Spot, call?) {
    const { answer, items, retired } = await this.view(spot, call);
    const claims = [...items.map(({ claim }) => claim), ...retired];
    return { answerId: answer.id, claimId: claims.find(({ number }) => number === spot.claim + 1).id };
  }

  async decide(spot: Spot, value: string | null) {
    if (this.expected.claims[spot.row][spot.claim].retired) return;
    await this.call('review.decide', { ...(await this.ids(spot)), value });
    this.expected.decide(spot, value);
  }

  async edit(spot: Spot, how: 'reword' | 'restore' | 'regrade' | 'retire') {
    const { claim: text, level } = rows[spot.row].rubrics[spot.claim];
    const change: Partial<Claim> = {
      reword: { text: `${text} Reworded.` },
      restore: { text, level, retired: false },
      regrade: { level: level.startsWith('A') ? 'A3' : level },
      // The first claim stays, so that a case always has a rubric.
      retire: { retired: spot.claim > 0 },
    }[how];
    await this.call('review.editClaim', { ...(await this.ids(spot)), ...change });
    this.expected.edit(spot, change);
  }

  async undo() {
    await this.call('review.undo');
    this.expected.undo();
  }

  async setSettings(settings: { points: Record<string, number>; minValidVotes: number }) {
    if (await this.isUnderWay()) await this.call('run.cancel');
    await this.call('review.setSettings', { settings });
    this.expected.points = settings.points;
    this.expected.minValidVotes = settings.minValidVotes;
  }

  /** Each packet goes to another colleague, who works in an engine of her own. */
  async sendPacket() {
    const reviewer = `Colleague ${this.packets.length + 1}`;
    const path = join(this.folder, `${reviewer}.review`);
    await this.call('team.packet', { output: path });
    const engine = await startEngine({ reviewer });
    const { review } = await engine.call('review.open', { path });
    const call = (name, input) => engine.call(name, { review, ...input });
    const claims = structuredClone(this.expected.claims);
    this.packets.push({ reviewer, path, engine, call, claims, opinions: new Map<string, Opinion>() });
  }

  async colleagueDecides(packet: number, spot: Spot, value: string | null) {
    if (this.packets.length === 0) await this.sendPacket();
    const { call, claims, opinions } = this.packets[packet % this.packets.length];
    const { text, retired } = claims[spot.row][spot.claim];
    if (retired) return;
    await call('review.decide', { ...(await this.ids(spot, call)), value });
    opinions.set(keyOf(spot), { value, text });
  }

  async merge(packet: number) {
    if (this.packets.length === 0) return;
    const { reviewer, path, opinions } = this.packets[packet % this.packets.length];
    await this.call('team.merge', { paths: [path] });
    const change = (await this.call('team.roster')).changes[this.merges.length];
    if (change) this.merges.push({ uid: change.uid, reviewer, before: this.expected.opinions.get(reviewer) });
    this.expected.opinions.set(reviewer, new Map(opinions));
  }

  async takeBackMerge() {
    if (this.merges.length === 0) return;
    const { uid, reviewer, before = new Map() } = this.merges.pop();
    await this.call('team.undo', { change: uid });
    this.expected.opinions.set(reviewer, before);
  }

  async end() {
    await Promise.all([this, ...this.packets].map(({ engine }) => engine.close()));
  }
}
