import type { JudgeProgress, Spending } from '../../../shared/api/runs';
import { sumOf } from '../../../shared/collections';
import type { Text } from '../../../shared/text';
import type { JudgeDescription } from '../judges/contract';
import type { Work } from './contract';
import { addUsage, noUsage, priced, type Usage } from './estimate';

const REASONS_SHOWN = 3;

/** One judge's share of a run. Each lane is drawn on by itself, so a slow or halted judge holds up no other. */
export class Lane {
  readonly judge: JudgeDescription;
  active = 0;
  done = 0;
  halted: Text | null = null;
  used: Usage = noUsage;
  /** Expected of the requests in flight. */
  reserved: Usage = noUsage;
  /** Last in, first out: work that follows from finished work goes first, so whole answers are ready early. */
  private readonly stack: Work[] = [];
  private readonly failures = new Map<string, { reason: Text; count: number }>();

  constructor(judge: JudgeDescription) {
    this.judge = judge;
  }

  get waiting(): number {
    return this.stack.length;
  }

  put(work: Work): void {
    this.stack.push(work);
  }

  take(): Work | undefined {
    return this.halted ? undefined : this.stack.pop();
  }

  countFailure(reason: Text, items: number): void {
    this.failures.set(reason.en, { reason, count: (this.failures.get(reason.en)?.count ?? 0) + items });
  }

  /** What is spent or about to be. */
  committed(): Spending {
    return priced(addUsage(this.used, this.reserved), this.judge);
  }

  progress(): JudgeProgress {
    const failures = [...this.failures.values()].sort((a, b) => b.count - a.count);
    return {
      judge: this.judge.id,
      done: this.done,
      total: this.done + this.active + this.waiting,
      failures: sumOf(failures, (failure) => failure.count),
      failureReasons: failures.slice(0, REASONS_SHOWN),
      paused: this.halted,
      ...priced(this.used, this.judge),
    };
  }
}
