import type { Command } from 'commander';
import { teamMessages } from '../../../shared/messages/team';
import { auditNotes } from '../../../shared/methods/rubric/audit/wording';
import { rubricId } from '../../../shared/methods/rubric/model';
import type { Engine } from '../../engine';
import { addEncodingFlag, type EncodingFlag, reading } from '../encoding-flag';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { HOW_TO_CHOOSE, print, printJson, say, warn } from '../terminal';

interface MergeFlags extends EncodingFlag {
  reviewer?: string;
  json?: boolean;
}

async function merge(engine: Engine, path: string, paths: string[], flags: MergeFlags): Promise<ExitCode> {
  const { reviewer, encoding, json } = flags;
  const { review, method, blind } = await engine.call('review.open', { path });
  const { files, conflicts, unresolved } = await reading(
    engine,
    paths,
    flags,
    engine.call('team.merge', { review, paths, reviewer, encoding }),
  );
  const audit = method === rubricId && blind !== 'packet' ? await engine.call('audit.status', { review }) : null;
  for (const file of files) {
    const by = file.reviewers.length > 0 ? ` (${file.reviewers.join(', ')})` : '';
    if (!json) print(`${file.name}${by}: ${teamMessages.merged(file).en}`);
    for (const warning of file.warnings) warn(`${file.name}: ${warning.en}`);
  }
  if (encoding === undefined && (await engine.call('encoding.check', { paths })).length > 0) say(HOW_TO_CHOOSE);
  if (conflicts > 0) warn(teamMessages.conflicts(conflicts));
  if (unresolved && !json) print(teamMessages.unresolvedAfter(unresolved).en);
  if (audit?.state === 'complete' && !audit.timed)
    say('The audit is complete: "second-opinion report" gives the corrected scores.');
  for (const note of audit ? auditNotes(audit) : []) say(note.en);
  if (json) {
    const merged = files.map(({ claimChanges, warnings, ...file }) => ({
      ...file,
      claim_changes: claimChanges,
      warnings: warnings.map((warning) => warning.en),
    }));
    printJson({ files: merged, conflicts, unresolved, audit });
  }
  return exitCodes.done;
}

export function registerMerge(program: Command): void {
  const command = program
    .command('merge')
    .summary("take in colleagues' decisions")
    .description(
      "Take in the decisions of other copies of a review, filled audit sheets and edited Excel exports. Merging a file again does no harm, and a later sheet corrects its author's earlier one. If any file is refused, none is merged.",
    )
    .argument('<review>', 'the .review file to merge into')
    .argument('<other...>', '.review, .xlsx or .csv files that came from it')
    .option(
      '--reviewer <name>',
      'who filled in sheets that name nobody (default: worked out from the sheet, with a warning)',
    );
  addEncodingFlag(command)
    .option('--json', 'print what was merged as JSON')
    .addHelpText('after', '\nExample:\n  second-opinion merge study.review audit.xlsx --reviewer "Reviewer A"')
    .action((path: string, paths: string[], flags: MergeFlags) =>
      withEngine((engine) => merge(engine, path, paths, flags)),
    );
}
