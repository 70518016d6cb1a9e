import { type Command, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../../../shared/errors';
import { exchangeMessages } from '../../../shared/messages/exchange';
import { timedMessages } from '../../../shared/methods/rubric/messages/timed-audit';
import { percent } from '../../../shared/statistics/format';
import { counted } from '../../../shared/text';
import type { Engine } from '../../engine';
import { positiveNumber, wholeNumber } from '../numbers';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { print, printJson, say, warn } from '../terminal';
import { beforeHandingOver } from '../unmasked';

interface AuditFlags {
  output: string;
  share?: number;
  minutes?: number;
  next?: boolean;
  seed?: number;
  reviewer?: string;
  json?: boolean;
}

function share(written: string): number {
  const value = written.endsWith('%') ? Number(written.slice(0, -1)) / 100 : Number(written);
  if (value > 0 && value <= 1) return value;
  throw new InvalidArgumentError('Give a share above 0 and up to 1, such as 0.1 or 10%.');
}

const REPLACED = 'This draw replaces an unfinished audit. Sheets of that one no longer complete an audit.';

async function auditShare(engine: Engine, review: string, flags: AuditFlags): Promise<void> {
  const { output, reviewer, json } = flags;
  await beforeHandingOver(engine, review);
  const { audit, kept, replaced } = await engine.call('audit.draw', { review, share: flags.share, seed: flags.seed });
  if (kept) say('This audit was drawn before, and is written again. Give another --seed for a new draw.');
  if (replaced) warn(REPLACED);
  const { cases, claims } = await engine.call('team.packet', { review, output, scope: 'audit', blind: true, reviewer });
  if (json) {
    printJson({ output, seed: audit.seed, share: audit.share, drawn: claims, cases, decided_before: audit.earlier });
  } else {
    print(
      `Drew ${counted(claims, 'claim')} from ${counted(cases, 'case')} (share ${percent(audit.share)}, seed ${audit.seed}).`,
    );
    print(`Decide them all in ${output}, then take them in with "second-opinion merge".`);
  }
}

async function auditTimed(engine: Engine, review: string, minutes: number, flags: AuditFlags): Promise<void> {
  const { output, reviewer, json, seed } = flags;
  await beforeHandingOver(engine, review);
  const use = flags.next ? 'colleague' : 'sheet';
  const { audit, kept, replaced, stretch } = await engine.call('audit.drawTimed', { review, minutes, seed, use });
  if (stretch.claims + audit.reopened === 0) {
    throw new UserError(
      audit.drawn > audit.decided + audit.conflicts ? timedMessages.allDrawn : timedMessages.nothingLeft,
    );
  }
  if (kept) say('This goes on with the audit that was drawn before. Give another --seed for a new draw.');
  if (replaced) warn(REPLACED);
  const packet = { review, output, scope: 'audit', blind: true, reviewer, stretch } as const;
  const { cases, claims } = await engine.call('team.packet', packet);
  const [answers, takes] = [stretch.answers, Math.ceil(stretch.seconds / 60)];
  if (json) {
    const { share, earlier } = audit;
    printJson({
      output,
      seed: audit.seed,
      share,
      drawn: claims,
      cases,
      decided_before: earlier,
      answers,
      minutes: takes,
    });
  } else {
    print(
      `Drew ${counted(claims, 'claim')} on ${counted(answers, 'answer')}: about ${counted(takes, 'minute')} of work (seed ${audit.seed}).`,
    );
    print(
      `Decide them in ${output} from the top, skipping none. Wherever you stop, take it in with "second-opinion merge".`,
    );
  }
}

async function audit(engine: Engine, path: string, flags: AuditFlags): Promise<ExitCode> {
  const { output, minutes } = flags;
  if (flags.next && minutes === undefined) throw new UserError(timedMessages.nextNeedsMinutes);
  // A draw replaces the one before, so a sheet that cannot be written is found out first.
  if (!/\.(xlsx|csv|review)$/i.test(output)) throw new UserError(exchangeMessages.packetFormat);
  await engine.call('app.checkOutput', { output, paths: [path] });
  const { review } = await engine.call('review.open', { path });
  await (minutes === undefined ? auditShare(engine, review, flags) : auditTimed(engine, review, minutes, flags));
  return exitCodes.done;
}

export function registerAudit(program: Command): void {
  program
    .command('audit')
    .summary('draw a random sample of claims for a blind check')
    .description(
      'Draw a weighted random sample of claims, store the draw in the review, and write it with no votes or model names. With --minutes, "report" gives corrected scores for any beginning of the sheet that is decided and merged, and asking again extends the audit. With --share, every drawn claim must be decided first.',
    )
    .argument('<review>', 'a judged .review file')
    .requiredOption('-o, --output <sheet>', 'the blind .xlsx or .csv to fill in, or a .review to open in the app')
    .addOption(
      new Option('--minutes <n>', 'draw or extend a timed audit: the sheet holds this much undecided work')
        .argParser(positiveNumber)
        .conflicts('share'),
    )
    .option('--next', 'with --minutes, begin after all that was drawn before, for a colleague who works meanwhile')
    .option('--share <share>', "the share of undecided claims to draw (default: the review's own, at first 0.1)", share)
    .option('--seed <n>', 'makes the draw repeatable (default: a random seed, which is printed)', wholeNumber(0))
    .option('--reviewer <name>', "fill in the sheet's reviewer column")
    .option('--json', 'print the draw as JSON')
    .addHelpText('after', '\nExample:\n  second-opinion audit study.review --minutes 120 --seed 7 -o audit.xlsx')
    .action((path: string, flags: AuditFlags) => withEngine((engine) => audit(engine, path, flags)));
}
