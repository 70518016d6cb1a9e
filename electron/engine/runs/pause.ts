/** Holds requests while a run is paused, and keeps the time for which it has really been working. */
export class Pause {
  private held: { since: number; lifted: Promise<void>; lift(): void } | null = null;
  private startedAt = Date.now();

  get on(): boolean {
    return this.held !== null;
  }

  get workingMs(): number {
    return (this.held?.since ?? Date.now()) - this.startedAt;
  }

  begin(): void {
    if (this.held) return;
    let lift = (): void => undefined;
    const lifted = new Promise<void>((resolve) => {
      lift = resolve;
    });
    this.held = { since: Date.now(), lifted, lift };
  }

  end(): void {
    if (!this.held) return;
    this.startedAt += Date.now() - this.held.since;
    this.held.lift();
    this.held = null;
  }

  async wait(): Promise<void> {
    while (this.held) await this.held.lifted;
  }
}
