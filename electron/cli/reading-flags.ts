import { type Command, InvalidArgumentError } from 'commander';
import type { ImportRequest, LabelMeaning, Mapping } from '../../shared/methods/rubric/import-calls';
import { addEncodingFlag, type EncodingFlag } from './encoding-flag';
import type { GapsConfig } from './gaps-config';
import { wholeNumber } from './numbers';

export interface ReadingFlags extends EncodingFlag {
  max_rows?: number;
  maxRows?: number;
  sheet?: string;
  questionCol?: string;
  rubricCol?: string;
  answerColumns?: string[];
  claimCol?: string;
  claimLists?: string[];
  levelCol?: string;
  categoryCol?: string;
  modelCol?: string;
  labelColumns?: string[];
  reviewerCol?: string;
  levels?: Record<string, string>;
  labels?: Record<string, LabelMeaning>;
}

/** Says that there is no such column, where one would be detected. */
const NONE = 'none';

const meanings = new Map<string, LabelMeaning>([
  ['met', 'met'],
  ['notmet', 'not_met'],
  ['none', 'none'],
]);

/** Gathers arguments such as `Must_have=A1`. The last `=` divides them, since the file's value may hold one. */
function pairs<Meaning>(
  read: (meaning: string) => Meaning | undefined,
  cure: string,
): (pair: string, earlier?: Record<string, Meaning>) => Record<string, Meaning> {
  return (pair, earlier) => {
    const at = pair.lastIndexOf('=');
    const meaning = at === -1 ? undefined : read(pair.slice(at + 1).trim());
    if (meaning === undefined) throw new InvalidArgumentError(cure);
    return { ...earlier, [pair.slice(0, at)]: meaning };
  };
}

export function addReadingFlags(command: Command): Command {
  return addEncodingFlag(command)
    .option('-m, --max_rows <N>', 'read only the first N cases', wholeNumber(1))
    .addOption(command.createOption('--max-rows <N>').argParser(wholeNumber(1)).hideHelp())
    .option('--sheet <NAME>', 'the sheet to read (default: detected)')
    .option('--question-col <NAME>', 'the column of questions (default: detected)')
    .option('--rubric-col <NAME>', `the column of rubrics, or ${NONE} (default: detected)`)
    .option('--answer-columns <NAME...>', 'the columns of answers (default: those that end in _answer)')
    .addOption(
      command
        .createOption('--claim-col <NAME>', 'the column of claims, in a table with one claim a row')
        .conflicts('rubricCol'),
    )
    .addOption(
      command
        .createOption('--claim-lists <NAME...>', 'columns that each hold a list of claims, headed by their level')
        .conflicts(['rubricCol', 'claimCol', 'levelCol']),
    )
    .option('--level-col <NAME>', `the column of levels or points, or ${NONE} (default: detected)`)
    .option('--category-col <NAME>', `the column of categories, or ${NONE} (default: detected)`)
    .option('--model-col <NAME>', `the column that names each row's model, or ${NONE} (default: detected)`)
    .option(
      '--label-columns <NAME...>',
      `the columns of people's labels, one for each reviewer, or ${NONE} (default: detected)`,
    )
    .option('--reviewer-col <NAME>', `the column that names each row's reviewer, or ${NONE} (default: detected)`)
    .option(
      '--levels <VALUE=LEVEL...>',
      "what the file's levels stand for, as in Must_have=A1; =A2 is for claims with none",
      pairs((level) => level || undefined, 'Write VALUE=LEVEL, as in Must_have=A1.'),
    )
    .option(
      '--labels <VALUE=MEANING...>',
      "what the file's labels stand for: met, not_met or none, as in partly=not_met",
      pairs(
        (meaning) => meanings.get(meaning.toLowerCase().replace(/[\s_-]/g, '')),
        'Write VALUE=met, VALUE=not_met or VALUE=none.',
      ),
    );
}

function flaggedMapping(flags: ReadingFlags): Mapping {
  const orNone = (name: string | undefined): string | null | undefined => (name === NONE ? null : name);
  return {
    sheet: flags.sheet,
    layout: flags.claimLists ? 'lists' : flags.claimCol ? 'claims' : undefined,
    questionColumn: flags.questionCol,
    rubricColumn: flags.claimCol ?? orNone(flags.rubricCol),
    answerColumns: flags.answerColumns,
    listColumns: flags.claimLists,
    levelColumn: orNone(flags.levelCol),
    categoryColumn: orNone(flags.categoryCol),
    modelColumn: orNone(flags.modelCol),
    labelColumns: flags.labelColumns?.filter((name) => name !== NONE),
    reviewerColumn: orNone(flags.reviewerCol),
    levels: flags.levels,
    labels: flags.labels,
  };
}

export function hasReadingFlag(flags: ReadingFlags): boolean {
  return [flags.max_rows, flags.maxRows, ...Object.values(flaggedMapping(flags))].some((flag) => flag !== undefined);
}

/** A column that a flag names must exist. One that only config.yaml names may give way to the detected one. */
export function readingRequest(flags: ReadingFlags, { columns }: GapsConfig): Omit<ImportRequest, 'path' | 'settings'> {
  const flagged = flaggedMapping(flags);
  return {
    encoding: flags.encoding,
    maxRows: flags.max_rows ?? flags.maxRows,
    mapping: {
      ...flagged,
      questionColumn: flagged.questionColumn ?? columns.question_col,
      rubricColumn: flagged.rubricColumn === undefined ? columns.rubric_col : flagged.rubricColumn,
      answerColumns: flagged.answerColumns ?? (columns.answer_columns?.length ? columns.answer_columns : undefined),
    },
    fallbackToDetected: (['questionColumn', 'rubricColumn', 'answerColumns'] as const).filter(
      (key) => flagged[key] === undefined,
    ),
  };
}
