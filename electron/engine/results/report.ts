import { modelReport } from '../../../shared/analysis/report';
import { StandingTally } from '../../../shared/analysis/standings';
import type { Report } from '../../../shared/api/results';
import type { JobContext } from '../jobs/contract';
import { modelReports, reviewFigures } from '../methods/rubric/export/review';
import { type ReviewReader, readReview } from '../review/reader';

/** How many findings of each kind the screen lists. */
const LISTED_FINDINGS = 300;

function plainModels(reader: ReviewReader): Report['models'] {
  const tallies = new Map(reader.models.map(({ name }) => [name, new StandingTally()]));
  for (const answer of reader.answers()) tallies.get(answer.record.model.name)?.add(answer);
  return Object.fromEntries([...tallies].map(([name, tally]) => [name, modelReport(tally.result())]));
}

export function reportOf(reader: ReviewReader): Report {
  const about = { title: reader.title, method: reader.method.id, sample: reader.sample };
  if (about.method !== 'rubric') return { ...about, models: plainModels(reader), analysis: null, statistics: null };
  const figures = reviewFigures(reader, LISTED_FINDINGS);
  return { ...about, models: modelReports(figures), ...figures };
}

export function reportJob({ path }: { path: string }, job: JobContext): Promise<Report> {
  return readReview(path, reportOf, job);
}
