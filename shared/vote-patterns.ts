import type { Vote } from './model';

/** One way in which a panel voted, such as Met, Met, Not met. */
export interface VotePattern {
  /** Those of the first item that had it. */
  votes: Vote[];
  count: number;
}

interface Branch {
  next: { vote: Vote; branch: Branch }[];
  pattern?: VotePattern;
}

const isAlike = (a: Vote, b: Vote): boolean => a.value === b.value && a.judge === b.judge && a.setup === b.setup;

function branchFor({ next }: Branch, vote: Vote): Branch {
  for (const step of next) if (isAlike(step.vote, vote)) return step.branch;
  const branch: Branch = { next: [] };
  next.push({ vote, branch });
  return branch;
}

/** Sorts items by who voted what, under which set-up. However large a review is, it has few such patterns. */
export class VotePatterns {
  readonly all: VotePattern[] = [];
  private readonly root: Branch = { next: [] };

  add(votes: Vote[]): VotePattern {
    let branch = this.root;
    for (const vote of votes) branch = branchFor(branch, vote);
    if (!branch.pattern) {
      branch.pattern = { votes, count: 0 };
      this.all.push(branch.pattern);
    }
    branch.pattern.count++;
    return branch.pattern;
  }
}
