import { UserError } from '../../../../../shared/errors';
import type {
  FullInspection,
  ImportPreview,
  ImportRequest,
  InspectedCase,
  Inspection,
} from '../../../../../shared/methods/rubric/import-calls';
import { pointsOf, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import { startOf } from '../../../export/cell-text';
import { scanTable } from '../../../import/identifiers';
import { cellText } from '../../../import/table';
import type { JobContext } from '../../../jobs/contract';
import type { ReadCase } from './cases';
import { choices, describeLayout } from './columns';
import { InputMasking } from './input-masking';
import { type RubricFile, readRubricFile } from './rubric-file';

const PREVIEW_CASES = 5;
const PREVIEW_CHARACTERS = 300;

function describeCase({ draft, claims }: ReadCase, settings: RubricSettings, length: number): InspectedCase {
  return {
    row: draft.position,
    question: startOf(draft.question, length),
    category: draft.category,
    claims: claims.map(({ draft: claim }) => ({
      claim: claim.text,
      level: claim.level,
      points: pointsOf(claim, settings),
    })),
    answers: Object.fromEntries(draft.answers.map(({ model, text }) => [model, startOf(text ?? '', length)])),
  };
}

function describe(file: RubricFile, cases = Infinity, length = Infinity): Inspection {
  return {
    mapping: describeLayout(file.table, file.layout),
    counts: file.counts,
    models: file.models,
    levels: file.levels,
    labels: file.labels.readings,
    reviewers: file.labels.reviewers,
    cases: file.cases.slice(0, cases).map((read) => describeCase(read, file.settings, length)),
    notices: file.notices,
  };
}

export async function inspectJob(request: ImportRequest, job: JobContext): Promise<FullInspection> {
  const file = await readRubricFile(request, job.progress);
  if (file.obstacle) throw new UserError(file.obstacle);
  return { ...describe(file), identifiers: scanTable(file.table, file.caseNumbers()) };
}

export async function previewJob(
  request: ImportRequest & { dataFolder: string },
  job: JobContext,
): Promise<ImportPreview> {
  const masking = new InputMasking({ dataFolder: request.dataFolder, choices: request.identifiers, lists: true });
  const file = await readRubricFile(request, job.progress, {}, masking);
  const { table, notices } = file;
  return {
    ...describe(file, PREVIEW_CASES, PREVIEW_CHARACTERS),
    notices: notices.toSorted((a, b) => Number(b.severity === 'skipped') - Number(a.severity === 'skipped')),
    fileName: table.fileName,
    sheets: table.kind === 'spreadsheet' ? table.sheets : [],
    columns: choices(table),
    firstRows: table.rows
      .slice(0, PREVIEW_CASES)
      .map((row) =>
        choices(table).map((name) => startOf(cellText(row, table.columns.indexOf(name)), PREVIEW_CHARACTERS)),
      ),
    points: file.settings.points,
    obstacle: file.obstacle,
    finds: masking.finds,
  };
}
