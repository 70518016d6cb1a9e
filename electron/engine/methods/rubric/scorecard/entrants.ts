import { entry } from '../../../../../shared/collections';
import { lessonsOf } from '../../../../../shared/lessons';
import type { Entrant } from '../../../../../shared/methods/rubric/scorecard/model';
import type { Vote } from '../../../../../shared/model';
import type { Setup } from '../../../../../shared/setup';
import type { ReviewReader } from '../../../review/reader';
import { addUsage, noUsage, type Usage } from '../../../runs/spending';
import { readSetups } from '../../../store/setups';
import { entrantKey, readTrials } from './stored-trials';

export interface EntrantRecord extends Entrant {
  votes: Map<string, string | null>;
  usage: Usage;
  waitMs: number;
  /** The claims that its usage was spent on. One that was asked in two runs counts twice. */
  claims: number;
}

type Voter = Pick<Vote, 'judge' | 'model' | 'setup'>;

const SLICE_ROWS = 10_000;

/** The votes of each judge under each set-up, from trials and from the review's own runs alike. */
export class Entrants {
  votesWithLessons = 0;
  private readonly records = new Map<string, EntrantRecord>();
  private readonly ofVoters = new Map<string, EntrantRecord>();
  private readonly setups: Map<string, Setup>;

  constructor(private readonly reader: ReviewReader) {
    const { db } = reader.store;
    this.setups = readSetups(db);
    const { entrants, calls } = readTrials(db);
    for (const entrant of entrants) this.of(entrant);
    for (const { entrant, usage, latencyMs, votes } of calls) {
      const record = this.records.get(entrant);
      if (!record) continue;
      record.usage = addUsage(record.usage, usage);
      record.waitMs += latencyMs;
      for (const [basis, value] of Object.entries(votes)) {
        record.claims++;
        cast(record, basis, value);
      }
    }
  }

  get all(): EntrantRecord[] {
    return [...this.records.values()];
  }

  of(entrant: Entrant): EntrantRecord {
    return entry(this.records, entrantKey(entrant), () => ({
      ...entrant,
      votes: new Map(),
      usage: noUsage,
      waitMs: 0,
      claims: 0,
    }));
  }

  /** Takes one of the review's own votes, unless its judge was shown lessons, which may come from the labels. */
  add(vote: Vote): void {
    const hadLessons = lessonsOf(vote) ?? this.setups.get(vote.setup ?? '')?.lessons;
    if (!hadLessons) cast(this.ofVoter(vote), vote.basis, vote.value);
    else if (vote.value !== null) this.votesWithLessons++;
  }

  /** Adds what the review's own runs used to the entrants that voted in them. */
  addOwnUse(): void {
    if (this.ofVoters.size === 0) return;
    const { marks } = this.reader;
    const used = `sum(requests) AS requests, sum(input_tokens) AS inputTokens, sum(output_tokens) AS outputTokens,
      sum(cached_tokens) AS cachedTokens, sum(reasoning_tokens) AS reasoningTokens, sum(latency_ms) AS waitMs`;
    for (const [record, use] of this.sums<Usage & { waitMs: number }>(used, 'calls', marks.calls)) {
      record.usage = addUsage(record.usage, use);
      record.waitMs += use.waitMs;
    }
    for (const [record, { claims }] of this.sums<{ claims: number }>(
      'count(call_id) AS claims',
      'votes',
      marks.votes,
    )) {
      record.claims += claims;
    }
  }

  /** `columns` is SQL of ours. Rows are read a slice at a time, so that a decision never waits for a large review. */
  private *sums<Sums>(columns: string, table: 'calls' | 'votes', lastId: number): Generator<[EntrantRecord, Sums]> {
    for (let after = 0; after < lastId; after += SLICE_ROWS) {
      const rows = this.reader.store.db.all<Voter & Sums>(
        `SELECT judge, model, setup, ${columns} FROM ${table} WHERE id > ? AND id <= ? GROUP BY judge, model, setup`,
        after,
        Math.min(after + SLICE_ROWS, lastId),
      );
      for (const row of rows) {
        const record = this.ofVoters.get(voterKey(row));
        if (record) yield [record, row];
      }
    }
  }

  private ofVoter(vote: Vote): EntrantRecord {
    const { judge, model, setup } = vote;
    return entry(this.ofVoters, voterKey(vote), () =>
      this.of({ judge, model, setup: this.setups.get(setup ?? '') ?? null }),
    );
  }
}

function voterKey({ judge, model, setup }: Voter): string {
  return `${judge}\n${model}\n${setup}`;
}

/** A failure never takes the place of a vote. */
function cast({ votes }: EntrantRecord, basis: string, value: string | null): void {
  if (value !== null || !votes.has(basis)) votes.set(basis, value);
}
