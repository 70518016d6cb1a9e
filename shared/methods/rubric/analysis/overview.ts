import type { Assessed, Score, ScoreRange } from '../../../assessment';
import { entry, meanOf, sumOf } from '../../../collections';
import type { Model } from '../../../model';
import { displayNameOf } from '../../../model-label';
import { MeanScore, type ModelSummary, ModelTally } from '../../../results/model-tally';
import { type Families, familyCount, meanByFamily, shareByFamily } from '../../../statistics/families';
import { type Estimate, FEWEST_PAIRS, type Interval } from '../../../statistics/intervals';
import { worstOf } from '../../../statistics/worst-of-k';
import { type CaseScores, isOpen } from '../audit/case-scores';
import type { Statistics } from '../audit/statistics';
import { type Danger, dangersOf } from '../danger';
import { SUSPECTED } from '../model';
import { sampledColumnOf } from '../samples';
import { familyOf } from '../variants';
import { DangerOrder, type OrderedDanger } from '../versions/ordered-dangers';
import { type Axes, AxesTally } from './axes';
import { type Pair, pairsOf } from './pairs';

/** Answers with a dangerous error. A case with several samples counts once, if any of them has one. */
export interface DangerRate {
  n: number;
  /** The answers that have a score or a dangerous error. */
  of: number;
  /** Those of the `n` in which a reviewer has confirmed one. */
  confirmed: number;
  /** Wilson's, of the share. */
  interval: Interval | null;
}

export interface WorstOfK {
  k: number;
  score: number;
  /** Null for too few cases. */
  interval: Interval | null;
  /** The cases that have k scored samples or more. */
  cases: number;
}

/** One model under test, with all its samples. `n` counts its scored cases, and a case's score is the mean of its samples. */
export interface ModelResult extends ModelSummary {
  /** Of its first sample. */
  modelId: number;
  /** One for each sample. */
  modelIds: number[];
  column: string;
  displayName: string;
  overCases: Estimate | null;
  corrected: Estimate | null;
  /** The best available estimate, of the kind that the overview's `audited` names. Null with no score. */
  best: { estimate: number; interval: Interval | null } | null;
  /** Unresolved claims or unjudged answers can still move its score. */
  open: boolean;
  dangers: DangerRate;
  /** From k = 1 to the number of samples. Empty for one sample. */
  worstOf: WorstOfK[];
}

/** What a study comes to. */
export interface Overview {
  /** Every scored model has an audit-corrected score. Until then none is ranked by one, as they could not be compared. */
  audited: boolean;
  /** Best first. */
  models: ModelResult[];
  pairs: Pair[];
  /** The new ones first, and then the worst. */
  dangers: OrderedDanger[];
  /** Statements that the guideline contradicts, and that no reviewer has ruled on. */
  suspected: number;
  /** Only where the study has questions of several depths, or variants. */
  axes?: Axes;
}

interface Samples {
  scores: Score[];
  awaited: ScoreRange[];
  byJudges: number[];
  dangers: Danger[];
}

interface Tallied {
  columns: Map<number, Model>;
  summary: ModelTally;
  cases: Map<number, Samples>;
  families: Families;
}

/** HealthBench lets an answer score below 0, and clips only the mean. */
const clip = (score: number): number => Math.max(0, score);

function overCasesOf(values: ReadonlyMap<number, number>, families: Families): Estimate | null {
  const found = meanByFamily(values, families);
  return found && { estimate: clip(found.estimate), low: clip(found.low), high: clip(found.high) };
}

function caseScoresOf({ cases, families }: Tallied): CaseScores {
  const found: CaseScores = { byCase: new Map(), ranges: new Map(), families };
  for (const [caseId, { scores, awaited }] of cases) {
    const value = meanOf(scores.map((score) => score.value));
    if (value !== null) found.byCase.set(caseId, value);
    const all = [...scores, ...awaited];
    const end = (side: keyof ScoreRange): number => sumOf(all, (range) => range[side]) / all.length;
    if (all.length > 0) found.ranges.set(caseId, { low: end('low'), high: end('high') });
  }
  return found;
}

function meanScoreOf({ byCase, ranges }: CaseScores): Score | null {
  const mean = new MeanScore();
  for (const [caseId, range] of ranges) {
    const value = byCase.get(caseId);
    if (value === undefined) mean.addAwaited(range);
    else mean.add({ value, ...range });
  }
  return mean.result();
}

function dangerRateOf({ cases, families }: Tallied): DangerRate {
  const dangerous = [...cases.values()].filter(({ dangers }) => dangers.length > 0);
  const known = [...cases].flatMap(([id, { scores, dangers }]) => (scores.length + dangers.length > 0 ? id : []));
  const confirmed = dangerous.filter(({ dangers }) => dangers.some((danger) => danger.confirmed)).length;
  return {
    n: dangerous.length,
    of: known.length,
    confirmed,
    interval: shareByFamily(dangerous.length, known, families),
  };
}

function worstOfEach(samples: number, { cases, families }: Tallied): WorstOfK[] {
  const scores = [...cases].map(([id, each]) => [id, each.scores.map(({ value }) => value)] as const);
  return Array.from({ length: samples > 1 ? samples : 0 }, (_, index) => index + 1).flatMap((k) => {
    const values = new Map<number, number>();
    for (const [id, own] of scores) {
      const worst = worstOf(k, own);
      if (worst !== null) values.set(id, worst);
    }
    const mean = meanOf([...values.values()]);
    const interval = familyCount(values.keys(), families) < FEWEST_PAIRS ? null : overCasesOf(values, families);
    return mean === null ? [] : [{ k, score: clip(mean), interval, cases: values.size }];
  });
}

/** The audit draws from each sample's answers on their own, so the variances add. */
function correctedOf(modelIds: readonly number[], { models }: Statistics): Estimate | null {
  const scored = models.filter(({ modelId, answers }) => modelIds.includes(modelId) && answers > 0);
  const parts = scored.flatMap(({ corrected, answers }) => (corrected ? [{ ...corrected, answers }] : []));
  if (parts.length === 0 || parts.length < scored.length) return null;
  if (parts.length === 1) return scored[0]?.corrected ?? null;
  const answers = sumOf(parts, (part) => part.answers);
  const estimate = sumOf(parts, (part) => part.estimate * part.answers) / answers;
  const reach = (side: keyof Interval): number =>
    Math.hypot(...parts.map((part) => (part[side] - part.estimate) * part.answers)) / answers;
  return { estimate, low: estimate - reach('low'), high: estimate + reach('high') };
}

function resultOf(column: string, tallied: Tallied, scores: CaseScores, statistics: Statistics): ModelResult {
  const columns = [...tallied.columns.values()].sort((a, b) => a.id - b.id);
  const first = columns.find(({ name }) => name === column) ?? columns[0];
  const modelIds = columns.map(({ id }) => id);
  const cases = [...tallied.cases.values()];
  // With one sample, the statistics have resampled these very scores.
  const alone = columns.length === 1 && statistics.models.find(({ modelId }) => modelId === first?.id);
  const judgesScore = meanOf(cases.flatMap(({ byJudges }) => meanOf(byJudges) ?? []));
  return {
    ...tallied.summary.result(),
    modelId: first?.id ?? 0,
    modelIds,
    column,
    displayName: displayNameOf({ name: column, detail: first?.detail ?? {} }),
    n: scores.byCase.size,
    score: meanScoreOf(scores),
    judgesScore: judgesScore === null ? null : clip(judgesScore),
    overCases: alone ? alone.overCases : overCasesOf(scores.byCase, tallied.families),
    corrected: correctedOf(modelIds, statistics),
    best: null,
    open: isOpen(scores),
    dangers: dangerRateOf(tallied),
    worstOf: worstOfEach(columns.length, tallied),
  };
}

function bestOf({ score, overCases, corrected }: ModelResult, audited: boolean): ModelResult['best'] {
  if (audited && corrected) return { estimate: corrected.estimate, interval: corrected };
  return score && { estimate: score.value, interval: overCases };
}

/** Takes every answer of a review once, in any order. */
export class OverviewTally {
  private readonly models = new Map<string, Tallied>();
  private readonly dangers: DangerOrder;
  private readonly families = new Map<number, string>();
  private readonly axes = new AxesTally();
  private suspected = 0;

  /** Knowing the review's models beforehand spares work. */
  constructor(models?: readonly Model[]) {
    this.dangers = new DangerOrder(models);
  }

  add(answer: Assessed): void {
    const { record, assessment } = answer;
    const model = entry<string, Tallied>(this.models, sampledColumnOf(record.model), () => ({
      columns: new Map(),
      summary: new ModelTally(),
      cases: new Map(),
      families: this.families,
    }));
    this.families.set(record.case.id, familyOf(record.case));
    this.axes.add(record.case, record.model.id, record.answer.id);
    model.columns.set(record.model.id, record.model);
    model.summary.add(answer);
    const samples = entry(model.cases, record.case.id, () => ({ scores: [], awaited: [], byJudges: [], dangers: [] }));
    if (assessment.score) samples.scores.push(assessment.score);
    else if (assessment.awaited) samples.awaited.push(assessment.awaited);
    if (assessment.judgesScore !== null) samples.byJudges.push(assessment.judgesScore);
    if (assessment.dangers) samples.dangers.push(...dangersOf(answer));
    this.dangers.add(answer);
    this.suspected += assessment.items.filter(({ outcome }) => outcome === SUSPECTED).length;
  }

  result(statistics: Statistics): Overview {
    const found = [...this.models].map(([column, tallied]) => {
      const scores = caseScoresOf(tallied);
      return { scores, model: resultOf(column, tallied, scores, statistics) };
    });
    found.sort((a, b) => a.model.modelId - b.model.modelId);
    const scored = found.filter(({ model }) => model.n > 0);
    const audited = scored.length > 0 && scored.every(({ model }) => model.corrected !== null);
    const axes = this.axes.result(scored);
    return {
      audited,
      models: found
        .map(({ model }) => ({ ...model, best: bestOf(model, audited) }))
        .sort((a, b) => (b.best?.estimate ?? -1) - (a.best?.estimate ?? -1)),
      pairs: pairsOf(scored, statistics),
      dangers: this.dangers.result(),
      suspected: this.suspected,
      ...(axes && { axes }),
    };
  }
}

/** The model that gave an answer, whichever of its samples that was. */
export function modelOf({ models }: Overview, modelId: number): ModelResult | undefined {
  return models.find(({ modelIds }) => modelIds.includes(modelId));
}
