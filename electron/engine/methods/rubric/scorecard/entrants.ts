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
  /** The claims that its usage was spent on. */
  claims: number;
}

interface OwnUse extends Usage {
  judge: string;
  model: string;
  setup: string;
  waitMs: number;
}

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
    const asked = new Map<EntrantRecord, Set<string>>();
    for (const { entrant, usage, latencyMs, votes } of calls) {
      const record = this.records.get(entrant);
      if (!record) continue;
      record.usage = addUsage(record.usage, usage);
      record.waitMs += latencyMs;
      for (const [basis, value] of Object.entries(votes)) {
        entry(asked, record, () => new Set<string>()).add(basis);
        cast(record, basis, value);
      }
    }
    for (const [record, bases] of asked) record.claims = bases.size;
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
    const { store, marks } = this.reader;
    const uses = store.db.all<OwnUse>(
      `SELECT judge, model, setup, sum(requests) AS requests, sum(input_tokens) AS inputTokens,
         sum(output_tokens) AS outputTokens, sum(cached_tokens) AS cachedTokens,
         sum(reasoning_tokens) AS reasoningTokens, sum(latency_ms) AS waitMs
       FROM calls WHERE id <= ? GROUP BY judge, model, setup`,
      marks.calls,
    );
    const asked = store.db.all<Pick<OwnUse, 'judge' | 'model' | 'setup'> & { claims: number }>(
      `SELECT judge, model, setup, count(DISTINCT answer_id || ' ' || basis) AS claims
       FROM votes WHERE call_id <= ? GROUP BY judge, model, setup`,
      marks.calls,
    );
    for (const use of uses) {
      const record = this.ofVoters.get(voterKey(use));
      if (!record) continue;
      record.usage = addUsage(record.usage, use);
      record.waitMs += use.waitMs;
      record.claims += asked.find((row) => voterKey(row) === voterKey(use))?.claims ?? 0;
    }
  }

  private ofVoter(vote: Vote): EntrantRecord {
    const { judge, model, setup } = vote;
    return entry(this.ofVoters, voterKey(vote), () =>
      this.of({ judge, model, setup: this.setups.get(setup ?? '') ?? null }),
    );
  }
}

function voterKey({ judge, model, setup }: Pick<Vote, 'judge' | 'model' | 'setup'>): string {
  return `${judge}\n${model}\n${setup}`;
}

/** A failure never takes the place of a vote. */
function cast({ votes }: EntrantRecord, basis: string, value: string | null): void {
  if (value !== null || !votes.has(basis)) votes.set(basis, value);
}
