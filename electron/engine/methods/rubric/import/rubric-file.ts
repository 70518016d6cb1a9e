import { stat } from 'node:fs/promises';
import { parse } from 'node:path';
import { groupBy } from '../../../../../shared/collections';
import { maskingMessages } from '../../../../../shared/messages/masking';
import type {
  ImportCounts,
  ImportRequest,
  LevelReading,
  Mapping,
} from '../../../../../shared/methods/rubric/import-calls';
import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import { layoutMessages } from '../../../../../shared/methods/rubric/messages/import-layouts';
import {
  type RubricSettings,
  type RubricSource,
  rubricSettingsSchema,
} from '../../../../../shared/methods/rubric/model';
import type { Detail, Notice, Panel } from '../../../../../shared/model';
import { noticeOf } from '../../../../../shared/model';
import type { Prompt } from '../../../../../shared/setup';
import { joinTexts, type Text } from '../../../../../shared/text';
import { validated } from '../../../../../shared/validation';
import { type Table, type TableRow, tableIn } from '../../../import/table';
import { openWorkbook } from '../../../import/workbook';
import type { CaseDraft, ReviewDraft } from '../../../store/draft';
import { CaseReader, type ReadCase } from './cases';
import { carriesOwnPoints, checkClaims } from './claims';
import { isSourceOfLists } from './column-contents';
import {
  findLayout,
  headerRater,
  headlessColumns,
  type Layout,
  namesOf,
  obstacleOf,
  proseColumns,
  unusedColumns,
} from './columns';
import { keepApprovedDrafts } from './draft-sheet';
import { type ResultSource, resultColumns, survey, withResults } from './earlier-results';
import { EXAMPLE_QUESTION } from './example-question';
import { Findings } from './findings';
import { withGraderVotes } from './grader-votes';
import type { InputMasking } from './input-masking';
import type { JudgedAnswer } from './judged-answer';
import { readJudgedClaims } from './judged-claims';
import { readJudgedPassages } from './judged-passages';
import { Labels } from './labels';
import { readLevels } from './levels';
import { maskOwnExport } from './masked-export';
import { isNamed } from './names';
import { spreadNestedAnswers } from './nested-answers';
import { readOwnExport } from './own-export';
import { packResults, unpackInputs } from './packed-results';

/** A file of rubric cases, read and checked. */
export interface RubricFile {
  table: Table;
  layout: Layout;
  /** Why no review can be made of it. */
  obstacle: Text | null;
  /** Without their earlier results. */
  cases: ReadCase[];
  caseNumbers(): Map<TableRow, number>;
  /** Only what the file or the request sets. */
  chosenSettings: Detail;
  settings: RubricSettings;
  source: RubricSource;
  panel: Panel;
  prompts?: Prompt[];
  identity: Pick<ReviewDraft, 'id' | 'title' | 'sample'>;
  models: string[];
  levels: LevelReading[];
  labels: Labels;
  counts: ImportCounts;
  notices: Notice[];
  drafts(): Iterable<CaseDraft>;
}

function layoutWarnings(table: Table, layout: Layout, mapping: Mapping): Text[] {
  const warnings = headlessColumns(table).map(messages.noHeader);
  if (layout.rubric === -1) {
    const unused = mapping.rubricColumn === null ? [] : namesOf(table, unusedColumns(table, layout));
    warnings.push(messages.withoutRubrics(table.fileName, unused.filter(Boolean)));
  }
  const rubric = table.columns[layout.rubric];
  if (
    rubric !== undefined &&
    layout.claims === 'rubrics' &&
    !mapping.rubricColumn &&
    !isNamed('rubric', rubric) &&
    !isNamed('claim', rubric)
  ) {
    warnings.push(messages.rubricByContent(rubric));
  }
  if (layout.votes.length > 0 && (layout.answers.length !== 1 || layout.claims !== 'rubrics'))
    warnings.push(layoutMessages.votesUnplaced(namesOf(table, layout.votes)));
  const source = table.columns.find((name) => isSourceOfLists(name, layout.claims));
  if (source && !mapping.answerColumns) return [...warnings, layoutMessages.sourceAnswer(source)];
  const prose = layout.answers.length === 0 && !mapping.answerColumns ? proseColumns(table, layout) : [];
  return prose.length > 0 ? [...warnings, messages.unusedProse(prose)] : warnings;
}

function rowWarnings(table: Table, { unkept, models }: CaseReader, cases: ReadCase[]): Text[] {
  const uneven = cases.filter(({ answerRows }) => answerRows.some((rows) => rows.length === 0)).length;
  // A misspelt name makes a model of its own, with few questions.
  const fewest = models
    .map((model, place) => ({ model, answered: cases.filter(({ answerRows }) => answerRows[place]?.length).length }))
    .sort((a, b) => a.answered - b.answered)
    .map(({ model }) => model);
  return [
    unkept.labels.length > 0 && layoutMessages.labelsUnread(namesOf(table, unkept.labels)),
    unkept.others.length > 0 && layoutMessages.columnsUnkept(namesOf(table, unkept.others)),
    uneven > 0 && layoutMessages.unevenModels(uneven, cases.length, fewest),
  ].filter((warning) => warning !== false);
}

const rowsOf = ({ row, answerRows, claims }: ReadCase): TableRow[] => [
  row,
  ...answerRows.flat(),
  ...claims.map(({ spot }) => spot.row),
];

function scoringOf(cases: ReadCase[]): Detail {
  const claims = cases.flatMap((read) => read.claims.map(({ draft }) => draft));
  return claims.filter(carriesOwnPoints).length * 2 > claims.length ? { scoring: 'healthbench' } : {};
}

/** `present` holds the settings of the review that the file will bring up to date. */
export async function readRubricFile(
  request: ImportRequest,
  progress?: (share: number) => void,
  present: Detail = {},
  masking?: InputMasking,
): Promise<RubricFile> {
  const book = await openWorkbook(request.path, { progress, keep: packResults, encoding: request.encoding });
  const table = await tableIn(book, { sheet: request.mapping?.sheet, header: headerRater(request.mapping) });
  unpackInputs(table);
  spreadNestedAnswers(table);
  const warnings: Text[] = [];
  const warn = (warning: Text): number => warnings.push(warning);
  const exported = await readOwnExport(book, table, warn);
  const drafted = keepApprovedDrafts(table);
  const named = Object.entries(request.mapping ?? {}).filter(([, name]) => name !== undefined);
  const mapping = { ...exported?.mapping, ...drafted?.mapping, ...Object.fromEntries(named) };
  const layout = findLayout(table, { ...request, mapping }, warn);
  const blocked = drafted?.obstacle ?? obstacleOf(table, layout, mapping);
  if (!blocked) warnings.push(...layoutWarnings(table, layout, mapping));
  if (!blocked) masking?.survey(table, layout);
  if (!blocked && masking && exported) maskOwnExport(table, layout, exported, masking);
  else if (!blocked) masking?.mask(table, layout);

  const findings = new Findings(table);
  const reader = new CaseReader(table, layout, Boolean(exported || drafted || request.keepWithoutRubric));
  const own: Detail = { ...exported?.settings };
  const { points } = validated(rubricSettingsSchema, { ...present, ...own, ...request.settings }, 'settings');
  const all = blocked ? [] : [...reader.read(points, findings, request.maxRows)];
  const cases = all.filter((read) => !masking?.drops(rowsOf(read)));
  if (cases.length < all.length) warn(maskingMessages.casesDropped(all.length - cases.length));
  exported?.restore(cases);
  drafted?.restore(cases);
  if (cases.some(({ draft }) => draft.question === EXAMPLE_QUESTION)) warn(messages.exampleCase);
  if (!blocked) warnings.push(...rowWarnings(table, reader, cases));
  const levels = readLevels(cases, { chosen: request.mapping?.levels, points, guess: !exported }, warn);
  Object.assign(own, scoringOf(cases));
  const settings = validated(rubricSettingsSchema, { ...present, ...own, ...request.settings }, 'settings');
  for (const { claims } of cases) checkClaims(claims, settings, findings);

  const savedAt = (await stat(request.path)).mtime.toISOString();
  const labels = new Labels({ table, layout, settings, savedAt, chosen: request.mapping?.labels }, cases);
  warnings.push(...labels.warnings());

  const readGapsResults = (judged: JudgedAnswer): void => {
    readJudgedClaims(judged);
    const strategy = readJudgedPassages(judged);
    if (strategy) own.votingStrategy ??= strategy;
  };
  const results: ResultSource = {
    models: reader.models.map((model, place) => ({
      column: reader.answerColumn(place),
      columns: resultColumns(table, model),
    })),
    settings,
    savedAt,
    readsEmpty: Boolean(exported),
    read: exported?.read ?? readGapsResults,
  };
  function* drafts(heard = new Findings(table)): Generator<CaseDraft> {
    for (const read of cases) {
      const judged = withGraderVotes(withResults(read, results, heard), read, { table, layout, settings }, heard);
      reader.warnOfEmpty(judged, read, heard);
      yield labels.addTo(judged, read, heard);
    }
  }
  const { counts, panel } = survey(drafts(findings));
  // With people's labels and no votes, the review is one that was graded by hand.
  if (labels.reviewers.length > 0 && counts.decisions > 0 && counts.votes === 0) own.byHand = 'majority';
  const general = warnings
    .map((text) => noticeOf('warning', text))
    .filter(({ code }) => !(request.allowUnusedMeanings && code === 'import.notInFile'));
  const said = [...general, ...table.notices, ...findings.notices];
  const notices = masking ? masking.maskNotices(said) : said;
  const causes = groupBy(
    notices.filter(({ severity }) => severity === 'skipped'),
    ({ code }) => code,
  );
  const skipped = [...causes.values()].flatMap((same) => same.slice(0, 1)).slice(0, 3);
  const nothing = joinTexts([messages.noCases(table.fileName), ...skipped.map(({ text }) => text)]);
  return {
    table,
    layout,
    obstacle: blocked ?? (cases.length === 0 ? nothing : null),
    cases,
    chosenSettings: { ...own, ...request.settings },
    settings,
    caseNumbers: () => reader.caseNumbers(),
    source: reader.source,
    panel: exported?.panel ?? panel,
    prompts: exported?.prompts,
    identity: { id: exported?.id, title: exported?.title || parse(table.fileName).name, sample: exported?.sample },
    models: reader.models,
    levels,
    labels,
    counts,
    notices,
    drafts,
  };
}
