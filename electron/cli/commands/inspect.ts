import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { CellIdentifier } from '../../../shared/identifiers/kinds';
import { identifierKey } from '../../../shared/identifiers/value-key';
import type { FoundMapping, InspectedCase, Inspection } from '../../../shared/methods/rubric/import-calls';
import { counted } from '../../../shared/text';
import { reading } from '../encoding-flag';
import { readGapsConfig } from '../gaps-config';
import { addReadingFlags, type ReadingFlags, readingRequest } from '../reading-flags';
import { scoringSettings } from '../scoring-flags';
import { exitCodes, withEngine } from '../session';
import { print, printJson, warnOfNotices } from '../terminal';

const LISTED_CASES = 10;
const LISTED_IDENTIFIERS = 30;
const QUESTION_CHARACTERS = 60;

function caseLine({ row, question, category, claims }: InspectedCase): string {
  const letters = [...question.replace(/\s+/g, ' ')];
  const start = letters.slice(0, QUESTION_CHARACTERS).join('') + (letters.length > QUESTION_CHARACTERS ? '…' : '');
  return `${String(row).padStart(5)}  ${counted(claims.length, 'claim').padEnd(9)}  ${category ? `[${category}] ` : ''}${start}`;
}

const meanings = { met: 'Met', not_met: 'Not met', none: 'no decision' };

function rubricLine({ layout, rubricColumn, levelColumn, listColumns }: FoundMapping): string | null {
  if (layout === 'lists') return `a list of claims for each level: ${listColumns.join(', ')}`;
  return layout === 'claims'
    ? `one claim a row: ${rubricColumn}, ${levelColumn ?? 'no levels'}`
    : (rubricColumn ?? 'none (draft can write them)');
}

function summary({ mapping, counts, cases, models, levels, labels, reviewers }: Inspection): string {
  const renamed = levels.filter(({ written, level }) => written !== level);
  const judged = counts.votes + counts.decisions > 0;
  const facts = {
    Sheet: mapping.sheet,
    Question: mapping.questionColumn,
    Rubric: rubricLine(mapping),
    ...(renamed.length > 0 && {
      Levels: renamed.map(({ written, level }) => `${written || 'none'} = ${level}`).join(', '),
    }),
    Category: mapping.categoryColumn ?? 'none',
    Answers: mapping.answerColumns.join(', ') || 'none (run can generate them)',
    ...(mapping.modelColumn && { Models: `${models.join(', ')} (from ${mapping.modelColumn})` }),
    ...(labels.length > 0 && {
      Reviewers: reviewers.join(', '),
      Labels: labels.map(({ written, meaning, cells }) => `${written} = ${meanings[meaning]} (${cells})`).join(', '),
    }),
    Read: [counted(counts.cases, 'case'), counted(counts.claims, 'claim'), counted(counts.answers, 'answer')].join(
      ', ',
    ),
    ...(judged && { Judged: `${counted(counts.votes, 'vote')}, ${counted(counts.decisions, 'decision')}` }),
  };
  const more = cases.length - LISTED_CASES;
  return [
    ...Object.entries(facts).map(([name, fact]) => `${name.padEnd(10)}${fact}`),
    '',
    ...cases.slice(0, LISTED_CASES).map(caseLine),
    ...(more > 0 ? [`       and ${counted(more, 'more case')}; --json shows them all, whole`] : []),
  ].join('\n');
}

function identifierLines(identifiers: CellIdentifier[]): string {
  if (identifiers.length === 0) return '';
  const more = identifiers.length - LISTED_IDENTIFIERS;
  const values = new Set(identifiers.map(({ text }) => identifierKey(text))).size;
  return [
    `\n\n${counted(values, 'likely patient identifier')}, in ${counted(identifiers.length, 'place')}. The scan can miss some.`,
    ...identifiers
      .slice(0, LISTED_IDENTIFIERS)
      .map(
        ({ row, column, kind, text }) =>
          `${String(row).padStart(5)}  ${kind.padEnd(11)}  ${text.replace(/\s+/g, ' ')}  (${column})`,
      ),
    ...(more > 0 ? [`       and ${more} more; --json shows them all`] : []),
    'To replace them before anything is stored or sent, give "run" the flag --mask-identifiers.',
  ].join('\n');
}

export function registerInspect(program: Command): void {
  const command = program
    .command('inspect')
    .description('show what is read from a file of rubric cases; calls no model')
    .argument('<INPUT>', 'a workbook (.xlsx, .xls, .ods), CSV, TSV, JSON or JSON Lines file');
  addReadingFlags(command)
    .option('--json', 'print every case, claim and answer as JSON')
    .addHelpText('after', '\nThe exit code is 3 when a row could not be read.')
    .action((input: string, flags: ReadingFlags & { json?: boolean }) =>
      withEngine(async (engine) => {
        const config = await readGapsConfig();
        const request = {
          path: resolve(input),
          ...readingRequest(flags, config),
          settings: scoringSettings({}, config),
        };
        const inspection = await reading(engine, [request.path], flags, engine.call('import.inspect', request));
        const { cases, notices, mapping, counts, levels, labels, reviewers } = inspection;
        const incomplete = warnOfNotices(notices);
        if (flags.json)
          printJson({
            cases,
            warnings: notices.map(({ text }) => text.en),
            mapping,
            counts,
            levels,
            labels,
            reviewers,
            identifiers: inspection.identifiers,
          });
        else print(summary(inspection) + identifierLines(inspection.identifiers));
        return incomplete ? exitCodes.incomplete : exitCodes.done;
      }),
    );
}
