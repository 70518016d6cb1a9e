import type { Report } from '../../../shared/api/results';
import { modelReport } from '../../../shared/results/model-report';
import { ModelTally } from '../../../shared/results/model-tally';
import type { ReviewJob } from '../review/method';
import { type FiguresSource, type ReviewReader, readFigures } from '../review/reader';
import type { ResultsMethod } from './method';

function meanScores(reader: ReviewReader): Report['models'] {
  const tallies = new Map(reader.models.map(({ name }) => [name, new ModelTally()]));
  for (const answer of reader.answers()) tallies.get(answer.record.model.name)?.add(answer);
  return Object.fromEntries([...tallies].map(([name, tally]) => [name, modelReport(tally.result())]));
}

export async function reportOf(reader: ReviewReader<ResultsMethod>): Promise<Report> {
  const { title, method, sample } = reader;
  const figures = (await method.exporter()).figures?.(reader);
  return {
    title,
    method: method.id,
    sample,
    ...(figures ?? { models: meanScores(reader), analysis: null, statistics: null }),
  };
}

export function reportJob(source: FiguresSource, job: ReviewJob<ResultsMethod>): Promise<Report> {
  return readFigures(source, reportOf, job);
}
