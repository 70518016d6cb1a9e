/**
 * Runs the reviewer's actions strictly one after another, so that each key acts on the claim that the key before it
 * left current, however fast she types.
 */
export class ActionQueue {
  private last: Promise<unknown> = Promise.resolve();
  private failures = 0;
  private waiting = 0;
  /** How many actions have been asked for. */
  added = 0;

  constructor(private readonly report: (error: unknown) => void) {}

  get idle(): boolean {
    return this.waiting === 0;
  }

  /**
   * When an action fails or returns false, those queued behind it are dropped, since they were meant for claims that
   * never became current. An action that names its own claim is `independent`, and runs regardless.
   */
  add(action: () => unknown, { independent = false }: { independent?: boolean } = {}): Promise<boolean> {
    const failuresBefore = this.failures;
    this.added += 1;
    this.waiting += 1;
    const done = this.last.then(async () => {
      try {
        if (!independent && this.failures !== failuresBefore) return false;
        if ((await action()) !== false) return true;
      } catch (error) {
        this.report(error);
      } finally {
        this.waiting -= 1;
      }
      this.failures += 1;
      return false;
    });
    this.last = done;
    return done;
  }
}
