import type { ModelReport } from '../../../../../shared/api/results';
import type { Assessed } from '../../../../../shared/assessment';
import { Analyser, type Analysis, type AnalysisOptions } from '../../../../../shared/methods/rubric/analysis/analyse';
import type { Findings } from '../../../../../shared/methods/rubric/analysis/findings';
import { type Overview, OverviewTally } from '../../../../../shared/methods/rubric/analysis/overview';
import type { Statistics } from '../../../../../shared/methods/rubric/audit/statistics';
import { withModelNames } from '../../../../../shared/methods/rubric/audit/wording';
import type { RubricAssessment, RubricSettings, RubricSource } from '../../../../../shared/methods/rubric/model';
import type { Case, Claim, Notice, Panel } from '../../../../../shared/model';
import { modelReport } from '../../../../../shared/results/model-report';
import type { Provenance } from '../../../results/provenance';
import { provenanceOf } from '../../../results/provenance';
import type { ReviewReader } from '../../../review/reader';
import { tallyFor } from '../audit/figures';

export interface RubricCase {
  case: Case;
  claims: Claim[];
  answers: Assessed<RubricAssessment>[];
}

/** A reader of a rubric review, with that method's own types. */
export interface RubricReview {
  id: string;
  title: string;
  sample: boolean;
  source: RubricSource;
  settings: RubricSettings;
  panel: Panel;
  notices: Notice[];
  /** The answer columns. */
  models: string[];
  provenance(): Provenance;
  hasDraftedClaims(): boolean;
  cases(): Iterable<RubricCase>;
  answers(): Iterable<Assessed<RubricAssessment>>;
  /** The answers to the cases in which a reviewer has done anything. */
  reviewedAnswers(): Iterable<Assessed>;
}

export interface Figures {
  analysis: Analysis;
  statistics: Statistics;
  overview: Overview;
}

const plainSource: RubricSource = {
  fileName: '',
  columns: [],
  questionColumn: 'question',
  rubricColumn: 'rubrics',
  categoryColumn: 'category',
};

export function rubricReview(reader: ReviewReader): RubricReview {
  const { id, title, sample, panel, notices } = reader;
  return {
    id,
    title,
    sample,
    panel,
    notices,
    source: { ...plainSource, ...reader.source },
    settings: reader.settings as RubricSettings,
    models: reader.models.map(({ name }) => name),
    provenance: () => provenanceOf(reader),
    hasDraftedClaims: () =>
      reader.store.db.value("SELECT 1 FROM claims WHERE detail ->> 'drafted' IS NOT NULL LIMIT 1") === 1,
    cases: () => reader.cases() as ReturnType<RubricReview['cases']>,
    answers: () => reader.answers() as ReturnType<RubricReview['answers']>,
    *reviewedAnswers(): Generator<Assessed> {
      for (const { answers } of reader.cases(reader.reviewedCases())) yield* answers;
    },
  };
}

/** The analysis and the statistics, from one walk. `only` limits the analysis to some answer columns. */
export function figuresOf(reader: ReviewReader, options: AnalysisOptions, only?: ReadonlySet<string>): Figures {
  const analyser = new Analyser(options);
  const tally = tallyFor(reader);
  const overview = new OverviewTally(reader.models);
  for (const answer of rubricReview(reader).answers()) {
    if (only?.has(answer.record.model.name) !== false) analyser.add(answer);
    tally.add(answer);
    overview.add(answer);
  }
  const [analysis, statistics] = [analyser.result(), tally.finish()];
  for (const model of analysis.models) {
    const corrected = statistics.models.find(({ modelId }) => modelId === model.modelId)?.corrected;
    if (corrected) model.corrected = corrected;
  }
  return { analysis, statistics, overview: overview.result(statistics) };
}

const wholeFigures = new WeakMap<ReviewReader, Figures>();

/** The whole review's figures, with at most `listLimit` findings of each kind listed. A reader is walked for them once. */
export function reviewFigures(reader: ReviewReader, listLimit = Number.POSITIVE_INFINITY): Figures {
  const figures = wholeFigures.get(reader) ?? figuresOf(reader, {});
  wholeFigures.set(reader, figures);
  const { analysis } = figures;
  const first = ({ total, listed }: Findings): Findings => ({ total, listed: listed.slice(0, listLimit) });
  return {
    ...figures,
    analysis: { ...analysis, dangerous: first(analysis.dangerous), missed: first(analysis.missed) },
  };
}

/** For a document that people read. Data files keep each model's column. */
export function withDisplayNames({ analysis, statistics, overview }: Figures): Figures {
  const names = new Map(analysis.models.map(({ name, displayName }) => [name, displayName]));
  const shown = (name: string): string => names.get(name) ?? name;
  return {
    overview,
    analysis: { ...analysis, models: analysis.models.map((it) => ({ ...it, name: shown(it.name) })) },
    statistics: withModelNames(statistics, shown),
  };
}

/** By each model's `name`. */
export function modelReports({ analysis, statistics }: Figures): Record<string, ModelReport> {
  const byId = new Map(statistics.models.map((model) => [model.modelId, model]));
  return Object.fromEntries(analysis.models.map((model) => [model.name, modelReport(model, byId.get(model.modelId))]));
}
