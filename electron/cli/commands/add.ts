import { type Command, InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { UserError } from '../../../shared/errors';
import { additionMessages, describeColumn } from '../../../shared/methods/rubric/messages/add-answers';
import { sampledColumnOf } from '../../../shared/methods/rubric/samples';
import type { Addition } from '../../../shared/methods/rubric/versions/calls';
import { joinTexts } from '../../../shared/text';
import type { Engine } from '../../engine';
import { addEncodingFlag, type EncodingFlag, reading } from '../encoding-flag';
import { addMaskFlag, choicesFor, type MaskFlag, maskOrWarn, warnOfFinds } from '../mask-flag';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { print, printJson, say, usageError, warnOfNotices } from '../terminal';

interface AddFlags extends EncodingFlag, MaskFlag {
  sheet?: string;
  questionCol?: string;
  answerColumns?: string[];
  name?: string;
  modelVersion?: string;
  date?: string;
  follows?: string;
  newCases?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  second-opinion add study.review march.xlsx --name "Chatbot B" --model-version 2.0 --follows b_answer
  second-opinion run study.review
  second-opinion compare study.review --baseline b_answer --candidate b_v2_answer`;

function day(written: string): string {
  if (z.iso.date().safeParse(written).success) return written;
  throw new InvalidArgumentError('Write the date as YYYY-MM-DD.');
}

/** The column that the flags describe: the only one, or else the only one that the review lacks. */
function labelledColumn(addition: Addition): string {
  const given = addition.columns.map(({ column }) => column);
  const isLaterSample = (name: string): boolean =>
    sampledColumnOf({ name }) !== name && given.includes(sampledColumnOf({ name }));
  const columns = addition.columns.filter(({ column }) => !isLaterSample(column));
  const [only, other] = columns.length === 1 ? columns : columns.filter(({ isNew }) => isNew);
  if (only && !other) return only.column;
  const names = columns.map(({ column }) => column).join(', ') || 'none';
  throw usageError(
    `--name, --model-version, --date and --follows describe one model. Choose its column with --answer-columns. Found: ${names}.`,
  );
}

async function add(engine: Engine, reviewPath: string, path: string, flags: AddFlags): Promise<ExitCode> {
  const { encoding, sheet, questionCol: questionColumn, answerColumns, dryRun = false } = flags;
  const { review } = await engine.call('review.open', { path: reviewPath, copy: dryRun });
  const newCases = flags.newCases ? ('always' as const) : undefined;
  const request = { review, path, encoding, sheet, questionColumn, answerColumns, newCases };
  const label = { displayName: flags.name, version: flags.modelVersion, date: flags.date, follows: flags.follows };

  async function perform(): Promise<Addition> {
    const first = Object.values(label).some(Boolean) ? await engine.call('answers.preview', request) : null;
    const labels = first && !first.obstacle ? [{ ...label, column: labelledColumn(first) }] : [];
    const addition = await engine.call(dryRun ? 'answers.preview' : 'answers.add', {
      ...request,
      labels,
      identifiers: choicesFor(flags),
    });
    if (addition.obstacle) throw new UserError(addition.obstacle, 'input', addition.obstacleCode);
    return addition;
  }
  const addition = await reading(engine, [path], flags, perform());
  const { questions, matched, columns, changes, notices } = addition;
  const skipped = warnOfNotices(notices);
  if (!flags.maskIdentifiers) warnOfFinds(addition.finds);
  else if (!dryRun) await maskOrWarn(engine, review, flags);
  if (flags.json) {
    printJson({
      ...{ questions, matched, new_cases: addition.newCases, changed: changes && !dryRun },
      columns: columns.map(({ column, model, isNew, follows, answers, takenOver, missing }) => ({
        ...{ column, model, new: isNew, follows, answers, taken_over: takenOver, missing },
      })),
    });
  } else {
    print(additionMessages.matched(addition).en);
    for (const column of columns) print(`${column.model}: ${joinTexts(describeColumn(column)).en}`);
  }
  if (!changes) say(additionMessages.nothingNew.en);
  else if (dryRun) say('This was a dry run, so the review is unchanged.');
  else say(`Added. "second-opinion run ${reviewPath}" judges only what has no votes yet.`);
  return skipped ? exitCodes.incomplete : exitCodes.done;
}

export function registerAdd(program: Command): void {
  const command = program
    .command('add')
    .summary("take a new model's answers into a review")
    .description(
      'Take new answers and cases into a review, matched by their question. Earlier votes and decisions are kept, and an answer that repeats an earlier one takes over its votes and decisions. Adding a file again does no harm.',
    )
    .argument('<review>', 'the .review file to add to')
    .argument('<input>', 'a table of questions and answers')
    .option('--new-cases', 'add the questions that the review lacks even where they have no rubric')
    .option('--name <NAME>', 'the name to show the new model by')
    .option('--model-version <VERSION>', "the new model's version")
    .option('--date <YYYY-MM-DD>', 'the day of its answers', day)
    .option('--follows <COLUMN>', 'the model of which it is the next version (default: one of the same column name)')
    .option('--sheet <NAME>', 'the sheet to read (default: detected)')
    .option('--question-col <NAME>', 'the column of questions (default: detected)')
    .option('--answer-columns <NAME...>', 'the columns of answers (default: detected)');
  addMaskFlag(addEncodingFlag(command))
    .option('--dry-run', 'show what matches, and change nothing')
    .option('--json', 'print what was added as JSON')
    .addHelpText('after', EXAMPLES)
    .action((review: string, path: string, flags: AddFlags) =>
      withEngine((engine) => add(engine, review, path, flags)),
    );
}
