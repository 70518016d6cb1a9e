/** What a small rubric review should hold, worked out with none of the product's code. */

export interface Claim {
  text: string;
  level: string;
  retired: boolean;
}

/** A decision counts only while its claim is worded as it was then. */
export interface Opinion {
  value: string | null;
  text: string;
}

/** One claim of one answer, each counted from 0. */
export interface Spot {
  row: number;
  column: number;
  claim: number;
}

export const keyOf = ({ row, column, claim }: Spot): string => `${row} ${column} ${claim}`;

export const OWNER = 'Reviewer A';

export class Expected {
  points: Record<string, number> = { A1: 5, A2: 3, A3: 1, S2: -2 };
  minValidVotes = 2;
  /** By reviewer, then by spot. */
  readonly opinions = new Map<string, Map<string, Opinion>>([[OWNER, new Map()]]);
  private readonly inverses: (() => void)[] = [];

  constructor(readonly claims: Claim[][]) {}

  decide(spot: Spot, value: string | null) {
    const own = this.opinions.get(OWNER);
    const { text } = this.claims[spot.row][spot.claim];
    const before = own.get(keyOf(spot));
    if (before ? before.value === value && before.text === text : value === null) return;
    own.set(keyOf(spot), { value, text });
    this.inverses.push(() => own.set(keyOf(spot), before ?? { value: null, text }));
  }

  edit({ row, claim }: Spot, change: Partial<Claim>) {
    const before = this.claims[row][claim];
    if (Object.entries(change).every(([field, value]) => before[field] === value)) return;
    this.claims[row][claim] = { ...before, ...change };
    this.inverses.push(() => this.claims[row].splice(claim, 1, before));
  }

  undo() {
    this.inverses.pop()?.();
  }

  /** Every decision that was acknowledged and not withdrawn, whether or not it counts now. */
  decisions(spot: Spot) {
    return [...this.opinions].flatMap(([reviewer, own]) => {
      const opinion = own.get(keyOf(spot));
      if (!opinion?.value) return [];
      return [{ reviewer, value: opinion.value, counts: opinion.text === this.claims[spot.row][spot.claim].text }];
    });
  }

  /** Null is unresolved. */
  outcome(spot: Spot, votes: boolean[], judges: number): boolean | null {
    const decided = new Set(this.decisions(spot).flatMap(({ value, counts }) => (counts ? [value] : [])));
    if (decided.size > 0) return decided.size === 1 ? decided.has('met') : null;
    const met = votes.filter(Boolean).length;
    if (votes.length < Math.min(this.minValidVotes, judges) || met * 2 === votes.length) return null;
    return met * 2 > votes.length;
  }

  /** The score with unresolved claims earning nothing, and the score under each way of resolving them. */
  scores(items: { level: string; met: boolean | null }[]) {
    const possible = items.reduce((sum, { level }) => sum + Math.max(0, this.points[level]), 0);
    const scoreOf = (met: (boolean | null)[]) => {
      const earned = items.reduce((sum, { level }, at) => sum + (met[at] ? this.points[level] : 0), 0);
      return possible === 0 ? 0 : Math.max(0, earned) / possible;
    };
    const ways = Array.from({ length: 2 ** items.length }, (_, way) =>
      items.map(({ met }, at) => met ?? Boolean((way >> at) & 1)),
    );
    return { value: scoreOf(items.map(({ met }) => met)), resolutions: ways.map(scoreOf) };
  }
}
