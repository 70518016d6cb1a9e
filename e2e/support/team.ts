import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import type { Engine } from '../../electron/engine';
import { readReview } from '../../electron/engine/review/reader';
import { job, startEngine } from './engine';

export type SheetRow = Record<string, string>;

export function readCsv(path: string): SheetRow[] {
  return Papa.parse<SheetRow>(readFileSync(path, 'utf8').replace(/^\ufeff/, ''), { header: true, skipEmptyLines: true })
    .data;
}

export function saveCsv(path: string, rows: SheetRow[]): string {
  writeFileSync(path, Papa.unparse(rows));
  return path;
}

/** Every answer of a review file, as it stands. */
export function answersIn(path: string) {
  return readReview(path, (reader) => [...reader.answers()], job);
}

/** An open review, with short ways for a test to decide, copy, send and merge it. */
export class TestReview {
  private blankRows?: SheetRow[];

  constructor(
    readonly engine: Engine & { folder: string },
    readonly review: string,
    readonly path: string,
  ) {}

  static async withSample(method = 'rubric') {
    const engine = await startEngine();
    const { review, path } = await engine.call('review.openSample', { method });
    return new TestReview(engine, review, path);
  }

  file(name: string) {
    return join(this.engine.folder, name);
  }

  async open(path: string) {
    return new TestReview(this.engine, (await this.engine.call('review.open', { path })).review, path);
  }

  async copy(name: string) {
    await this.engine.call('review.copy', { review: this.review, output: this.file(name) });
    return this.open(this.file(name));
  }

  async packet(name: string, options: object = {}) {
    await this.engine.call('team.packet', { review: this.review, output: this.file(name), ...options });
    return this.file(name);
  }

  merge(paths: string[], reviewer = '') {
    return this.engine.call('team.merge', { review: this.review, paths, reviewer });
  }

  /** A sheet whose first rows, which are the first answer's, are filled in. A cell may be "decision: comment". */
  async sheet(name: string, cells: string[], reviewer = '') {
    this.blankRows ??= readCsv(await this.packet('blank.csv', { blind: false }));
    const rows = cells.map((cell, place) => {
      const [decision = '', comment = ''] = cell.split(': ');
      return { ...this.blankRows?.[place], decision, comment, reviewer: place === 0 ? reviewer : '' };
    });
    return saveCsv(this.file(name), rows);
  }

  roster() {
    return this.engine.call('team.roster', { review: this.review });
  }

  /** Undoes the merge or change of name at this place among those that stand. */
  async takeBack(place: number) {
    const change = (await this.roster()).changes.at(place)?.uid ?? '';
    return this.engine.call('team.undo', { review: this.review, change });
  }

  /** Each reviewer, with the number of claims that she has decided. */
  async raters() {
    const { raters } = await this.engine.call('team.agreement', { review: this.review });
    return raters.map(({ name, items }) => `${name}: ${items}`);
  }

  /** Acts as this reviewer. In the sample and its whole copies, the first answer has the id 1 and its claims 1 to 6. */
  async as(reviewer: string, answerId = 1) {
    const { engine, review } = this;
    await engine.call('app.setPreferences', { reviewer });
    return {
      decide: (claimId: number, value: string | null, more: object = {}) =>
        engine.call('review.decide', { review, answerId, claimId, value, ...more }),
      edit: (claimId: number, change: object) =>
        engine.call('review.editClaim', { review, answerId, claimId, ...change }),
      add: (text: string, more: object = {}) =>
        engine.call('review.addClaim', { review, answerId, kind: 'rubric', text, level: 'A2', ...more }),
      undo: () => engine.call('review.undo', { review }),
    };
  }

  async item(claimId: number, answerId = 1) {
    const { items } = await this.engine.call('review.answer', { review: this.review, answerId });
    return items.find((item) => item.claim.id === claimId);
  }

  /** All that counts in the review, without row ids, claim numbers or times. */
  async state() {
    return (await answersIn(this.path)).map(({ record, assessment }) => ({
      answer: record.answer.key,
      score: assessment.score,
      records: record.decisions.map((decision) => decision.uid).sort(),
      items: Object.fromEntries(
        assessment.items.map(({ claim, outcome, ruling }) => [
          claim.key,
          [claim.text, claim.level, outcome, ruling.state],
        ]),
      ),
    }));
  }
}
