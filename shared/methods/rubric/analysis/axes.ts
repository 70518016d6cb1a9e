import { entry, groupBy, meanOf } from '../../../collections';
import type { Case } from '../../../model';
import { bootstrapMean, FEWEST_PAIRS, type Interval, quantile, resampledMeans } from '../../../statistics/intervals';
import type { CaseScores } from '../audit/case-scores';
import { lostNumbers } from '../drafting/checks';
import { variantOf } from '../variants';

const DEPTH = /^G[1-4]$/;

export interface AxisFigure {
  /** Null with no scored case. */
  value: number | null;
  /** Null for too few cases. */
  interval: Interval | null;
  /** For a variant, the original questions that are scored in both wordings. */
  cases: number;
  provisional: boolean;
  answerIds: number[];
}

/** Its figures are in the order of the models. */
export interface AxisRow {
  level: string;
  figures: AxisFigure[];
}

/** How scores move with the depth of a question, and when it is reworded. */
export interface Axes {
  models: { modelId: number; displayName: string }[];
  /** Mean scores on the original questions. Empty for fewer than two depths. */
  depths: AxisRow[];
  /** The deepest level's mean less the shallowest's, for each model. */
  depthChange: AxisFigure[];
  /** The mean of a variant's score less its original's. */
  perturbations: AxisRow[];
  /** The positions of variants that lack a number of their original, as after an edit of either. Only where there are any. */
  strayed?: number[];
}

export interface AxisModel {
  modelId: number;
  modelIds: number[];
  displayName: string;
}

interface Placed {
  id: number;
  key: string;
  position: number;
  question: string;
  depth: string;
  category: string;
  variant: ReturnType<typeof variantOf>;
  answers: { modelId: number; answerId: number }[];
}

type Side = { model: AxisModel; scores: CaseScores };

function figureOf({ model, scores }: Side, values: readonly number[], behind: readonly Placed[]): AxisFigure {
  const ranges = behind.flatMap(({ id }) => scores.ranges.get(id) ?? []);
  const interval = values.length >= FEWEST_PAIRS ? bootstrapMean(values) : null;
  return {
    value: meanOf(values),
    interval: interval && { low: interval.low, high: interval.high },
    cases: values.length,
    provisional: ranges.some(({ low, high }) => low !== high),
    answerIds: behind
      .flatMap(({ answers }) => answers)
      .flatMap(({ modelId, answerId }) => (model.modelIds.includes(modelId) ? answerId : [])),
  };
}

const scoresIn = ({ scores }: Side, cases: readonly Placed[]): number[] =>
  cases.flatMap(({ id }) => scores.byCase.get(id) ?? []);

function depthFigure(side: Side, cases: readonly Placed[]): AxisFigure {
  const { value, interval, ...rest } = figureOf(side, scoresIn(side, cases), cases);
  // HealthBench lets an answer score below 0, and clips only the mean.
  return {
    ...rest,
    value: value === null ? null : Math.max(0, value),
    interval: interval && { low: Math.max(0, interval.low), high: Math.max(0, interval.high) },
  };
}

/** The two depths have different questions, so each is resampled on its own. */
function changeBetween(side: Side, shallow: readonly Placed[], deep: readonly Placed[]): AxisFigure {
  const sorted = (cases: readonly Placed[]): number[] => scoresIn(side, cases).sort((a, b) => a - b);
  const [from, to] = [sorted(shallow), sorted(deep)];
  const figure = { ...figureOf(side, [], [...shallow, ...deep]), cases: from.length + to.length };
  if (from.length === 0 || to.length === 0) return figure;
  const gap = (before: number, after: number): number => Math.max(0, after) - Math.max(0, before);
  const value = gap(meanOf(from) ?? 0, meanOf(to) ?? 0);
  if (Math.min(from.length, to.length) < FEWEST_PAIRS) return { ...figure, value };
  const after = resampledMeans(to, { seed: 2 });
  const gaps = resampledMeans(from)
    .map((before, resample) => gap(before, after[resample] ?? 0))
    .sort();
  return { ...figure, value, interval: { low: quantile(gaps, 0.025), high: quantile(gaps, 0.975) } };
}

function pairedChange(side: Side, variants: readonly Placed[], byKey: ReadonlyMap<string, Placed>): AxisFigure {
  const pairs = [...groupBy(variants, ({ variant }) => variant?.parent ?? '')].flatMap(([key, own]) => {
    const parent = byKey.get(key);
    const [before, after] = [parent && side.scores.byCase.get(parent.id), meanOf(scoresIn(side, own))];
    return parent && before !== undefined && after !== null ? { change: after - before, cases: [parent, ...own] } : [];
  });
  const changes = pairs.map(({ change }) => change);
  return figureOf(
    side,
    changes,
    pairs.flatMap(({ cases }) => cases),
  );
}

function levelsOf(cases: readonly Placed[], levelOf: (item: Placed) => string): [string, Placed[]][] {
  return [...groupBy(cases, levelOf)].filter(([level]) => level !== '').sort(([a], [b]) => a.localeCompare(b, 'en'));
}

/** Takes every answer of a review once, in any order. */
export class AxesTally {
  private readonly cases = new Map<number, Placed>();

  add(item: Case, modelId: number, answerId: number): void {
    entry<number, Placed>(this.cases, item.id, () => ({
      id: item.id,
      key: item.key,
      position: item.position,
      question: item.question,
      depth: DEPTH.test(String(item.detail.depth)) ? String(item.detail.depth) : '',
      category: item.category.normalize('NFKC').trim().toUpperCase(),
      variant: variantOf(item),
      answers: [],
    })).answers.push({ modelId, answerId });
  }

  /** Null where the study has neither two depths nor a variant. */
  result(sides: readonly Side[]): Axes | null {
    const all = [...this.cases.values()];
    // Among other categories, G3 is more likely a tumour's grade or a stage of kidney disease.
    const byCategory = all.every(({ depth, category }) => depth !== '' || category === '' || DEPTH.test(category));
    const originals = all.filter(({ variant }) => !variant);
    const found = levelsOf(originals, ({ depth, category }) => depth || (byCategory ? category : ''));
    const depths = found.length > 1 ? found : [];
    const variants = levelsOf(all, ({ variant }) => variant?.level ?? '');
    if (sides.length === 0 || depths.length + variants.length === 0) return null;
    const [shallow, deep] = [depths[0]?.[1], depths.at(-1)?.[1]];
    const byKey = new Map(all.map((item) => [item.key, item]));
    const strayed = all.flatMap(({ variant, question, position }) => {
      const parent = variant && byKey.get(variant.parent);
      return parent && lostNumbers(question, parent.question).length > 0 ? position : [];
    });
    return {
      ...(strayed.length > 0 && { strayed: strayed.sort((a, b) => a - b) }),
      models: sides.map(({ model: { modelId, displayName } }) => ({ modelId, displayName })),
      depths: depths.map(([level, own]) => ({ level, figures: sides.map((side) => depthFigure(side, own)) })),
      depthChange: shallow && deep ? sides.map((side) => changeBetween(side, shallow, deep)) : [],
      perturbations: variants.map(([level, own]) => ({
        level,
        figures: sides.map((side) => pairedChange(side, own, byKey)),
      })),
    };
  }
}
