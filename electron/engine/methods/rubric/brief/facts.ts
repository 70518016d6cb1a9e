import { DangerSearch } from '../../../../../shared/methods/rubric/brief/danger-search';
import { checkedOf, limitsOf } from '../../../../../shared/methods/rubric/brief/limits';
import type { BriefFacts } from '../../../../../shared/methods/rubric/brief/model';
import { mainChart } from '../../../../../shared/methods/rubric/charts/main-chart';
import { labelOf } from '../../../../../shared/model-label';
import type { ReviewJob } from '../../../review/method';
import { type ReviewReader, readReview } from '../../../review/reader';
import { reviewFigures, rubricReview } from '../export/review';
import { answerPrint, casePrints, fingerprintOf, trustPrint } from './fingerprint';

/** By the clock on her wall, which in Tokyo is a day ahead of UTC each morning. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function factsOf(reader: ReviewReader): BriefFacts {
  reader.passes = 2;
  const figures = reviewFigures(reader, 0);
  const { analysis, overview } = figures;
  const search = new DangerSearch();
  const prints = [trustPrint(figures.statistics), ...casePrints(reader.notices)];
  for (const answer of rubricReview(reader).answers()) {
    search.add(answer);
    prints.push(answerPrint(answer));
  }
  return {
    title: reader.title,
    sample: reader.sample,
    date: today(),
    cases: analysis.cases,
    fingerprint: fingerprintOf(prints),
    overview,
    chart: mainChart(analysis, overview),
    versions: reader.models.map(({ name, detail }) => {
      const { version, date } = labelOf(detail);
      return [name, [version, date].filter(Boolean).join(', ')];
    }),
    unsettled: search.unsettled(),
    checked: checkedOf(figures),
    dangerLimits: search.limits(),
    limits: limitsOf(figures, reader.notices),
  };
}

export function factsJob({ path }: { path: string }, job: ReviewJob): Promise<BriefFacts> {
  return readReview(path, factsOf, job);
}
