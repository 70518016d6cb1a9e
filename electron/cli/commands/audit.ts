import { type Command, InvalidArgumentError } from 'commander';
import { UserError } from '../../../shared/errors';
import { exchangeMessages } from '../../../shared/messages/exchange';
import { percent } from '../../../shared/statistics/format';
import { counted } from '../../../shared/text';
import type { Engine } from '../../engine';
import { wholeNumber } from '../numbers';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { print, printJson, say, warn } from '../terminal';

interface AuditFlags {
  output: string;
  share?: number;
  seed?: number;
  reviewer?: string;
  json?: boolean;
}

function share(written: string): number {
  const value = written.endsWith('%') ? Number(written.slice(0, -1)) / 100 : Number(written);
  if (value > 0 && value <= 1) return value;
  throw new InvalidArgumentError('Give a share above 0 and up to 1, such as 0.1 or 10%.');
}

async function audit(engine: Engine, path: string, { output, reviewer, json, ...draw }: AuditFlags): Promise<ExitCode> {
  // A draw replaces the one before, so a sheet that cannot be written is found out first.
  if (!/\.(xlsx|csv|review)$/i.test(output)) throw new UserError(exchangeMessages.packetFormat);
  await engine.call('app.checkOutput', { output, paths: [path] });
  const { review } = await engine.call('review.open', { path });
  const { audit, kept, replaced } = await engine.call('audit.draw', { review, share: draw.share, seed: draw.seed });
  if (kept) say('This audit was drawn before, and is written again. Give another --seed for a new draw.');
  if (replaced) warn('This draw replaces an unfinished audit. Sheets of that one no longer complete an audit.');
  const { cases, claims } = await engine.call('team.packet', { review, output, scope: 'audit', blind: true, reviewer });
  if (json) {
    printJson({ output, seed: audit.seed, share: audit.share, drawn: claims, cases, decided_before: audit.earlier });
  } else {
    print(
      `Drew ${counted(claims, 'claim')} from ${counted(cases, 'case')} (share ${percent(audit.share)}, seed ${audit.seed}).`,
    );
    print(`Decide them all in ${output}, then take them in with "second-opinion merge".`);
  }
  return exitCodes.done;
}

export function registerAudit(program: Command): void {
  program
    .command('audit')
    .summary('draw a random sample of claims for a blind check')
    .description(
      'Draw a weighted random sample of claims, store the draw in the review, and write it with no votes or model names. Once every drawn claim is decided and merged, "report" gives corrected scores.',
    )
    .argument('<review>', 'a judged .review file')
    .requiredOption('-o, --output <sheet>', 'the blind .xlsx or .csv to fill in, or a .review to open in the app')
    .option('--share <share>', "the share of undecided claims to draw (default: the review's own, at first 0.1)", share)
    .option('--seed <n>', 'makes the draw repeatable (default: a random seed, which is printed)', wholeNumber(0))
    .option('--reviewer <name>', "fill in the sheet's reviewer column")
    .option('--json', 'print the draw as JSON')
    .addHelpText('after', '\nExample:\n  second-opinion audit study.review --share 0.1 --seed 7 -o audit.xlsx')
    .action((path: string, flags: AuditFlags) => withEngine((engine) => audit(engine, path, flags)));
}
