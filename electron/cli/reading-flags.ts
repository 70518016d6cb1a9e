import type { Command } from 'commander';
import type { ImportRequest, Mapping } from '../../shared/methods/rubric/import-calls';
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
}

export function addReadingFlags(command: Command): Command {
  return addEncodingFlag(command)
    .option('-m, --max_rows <N>', 'read only the first N cases', wholeNumber(1))
    .addOption(command.createOption('--max-rows <N>').argParser(wholeNumber(1)).hideHelp())
    .option('--sheet <NAME>', 'the sheet to read (default: detected)')
    .option('--question-col <NAME>', 'the column of questions (default: detected)')
    .option('--rubric-col <NAME>', 'the column of rubrics (default: detected)')
    .option('--answer-columns <NAME...>', 'the columns of answers (default: those that end in _answer)');
}

/** A column that a flag names must exist. One that only config.yaml names may give way to the detected one. */
export function readingRequest(flags: ReadingFlags, { columns }: GapsConfig): Omit<ImportRequest, 'path' | 'settings'> {
  const flagged: Mapping = {
    questionColumn: flags.questionCol,
    rubricColumn: flags.rubricCol,
    answerColumns: flags.answerColumns,
  };
  return {
    encoding: flags.encoding,
    maxRows: flags.max_rows ?? flags.maxRows,
    mapping: {
      sheet: flags.sheet,
      questionColumn: flagged.questionColumn ?? columns.question_col,
      rubricColumn: flagged.rubricColumn ?? columns.rubric_col,
      answerColumns: flagged.answerColumns ?? (columns.answer_columns?.length ? columns.answer_columns : undefined),
    },
    fallbackToDetected: (Object.keys(flagged) as (keyof Mapping)[]).filter((key) => flagged[key] === undefined),
  };
}
