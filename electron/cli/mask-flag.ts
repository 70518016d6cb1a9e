import type { Command } from 'commander';
import { sumOf } from '../../shared/collections';
import type { Find, IdentifierChoices, IdentifierList } from '../../shared/identifiers/masking';
import { maskScreenMessages } from '../../shared/methods/rubric/messages/mask-screen';
import { counted } from '../../shared/text';
import type { Engine } from '../engine';
import { say, warn } from './terminal';
import { remoteModels } from './unmasked';

export interface MaskFlag {
  maskIdentifiers?: boolean;
}

const valuesIn = (finds: readonly Find[]): number => sumOf(finds, ({ values }) => values);

export function addMaskFlag(command: Command): Command {
  return command.option(
    '--mask-identifiers',
    'replace likely patient identifiers, in the input and in the review, before anything is stored or sent; this cannot be undone',
  );
}

export function choicesFor({ maskIdentifiers }: MaskFlag): IdentifierChoices | undefined {
  return maskIdentifiers ? { all: 'mask' } : undefined;
}

/** Gives only counts, since standard error often ends up in a log. */
export function warnOfFinds(finds: readonly Find[]): void {
  if (finds.length === 0) return;
  warn(
    `Found ${counted(valuesIn(finds), 'likely patient identifier')}, not masked. --mask-identifiers replaces them. "second-opinion inspect" lists those in a file, and Cases in the app those in a review.`,
  );
}

/** Once the input is in the review: masks whatever else the review holds, or without the flag warns of it. */
export async function maskOrWarn(
  engine: Engine,
  review: string,
  { maskIdentifiers, dryRun }: MaskFlag & { dryRun?: boolean },
): Promise<void> {
  const { finds, kept, masked } = await engine.call('identifiers.list', { review });
  if (!maskIdentifiers) return warnOfFinds(finds);
  let total = masked;
  if (finds.length > 0) {
    const { copies, inFileName } = await engine.call('identifiers.decide', { review, all: 'mask' });
    total = (await engine.call('identifiers.list', { review })).masked;
    for (const path of dryRun ? [] : copies) warn(`${path} is a copy of this review, and was not masked.`);
    if (inFileName) warn(maskScreenMessages.inFileName);
  }
  const count = counted(total, 'patient identifier');
  say(
    dryRun
      ? `This dry run masks nothing. Without --dry-run, the review would have ${count} masked. The scan can miss some.`
      : `The review has ${count} masked. The scan can miss some, and the input file is unchanged.`,
  );
  if (kept.length > 0)
    warn(`${counted(valuesIn(kept), 'likely identifier')} kept by choice in the app stayed unmasked.`);
}

/** Warns once of a review's identifiers. A run that stays on this computer is not kept waiting for the scan. */
export class FindsWarning {
  private scanning?: Promise<IdentifierList>;
  private given = false;

  constructor(
    private readonly engine: Engine,
    private readonly review: string,
  ) {}

  async give(): Promise<void> {
    if (this.given) return;
    this.given = true;
    warnOfFinds((await this.scan()).finds);
  }

  /** Before the run if text can leave the computer, and otherwise after it. */
  async around<Result>(live: boolean, run: () => Promise<Result>): Promise<Result> {
    if (!live || (await remoteModels(this.engine)).length > 0) await this.give();
    const unsubscribe = this.engine.subscribe(({ type }) => {
      if (type === 'run') this.scan().catch(() => undefined);
    });
    const result = await run().finally(unsubscribe);
    await this.give();
    return result;
  }

  private scan(): Promise<IdentifierList> {
    this.scanning ??= this.engine.call('identifiers.list', { review: this.review });
    return this.scanning;
  }
}
