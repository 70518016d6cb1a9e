import type { ItemFilter } from '../../../api/review';
import { isProvisional } from '../../../results/model-tally';
import { decimal, range } from '../../../statistics/format';
import { joinTexts } from '../../../text';
import type { Analysis } from '../analysis/analyse';
import type { ModelResult, Overview } from '../analysis/overview';
import { chartMessages as m } from '../messages/charts';
import { type ChartProps, seriesOf } from './parts';
import type { Figure } from './plan';

/** All that `Chart` needs but a width and a language. */
export type ChartContent = Pick<ChartProps, 'plan' | 'analysis' | 'height' | 'colours'>;

/** The claims of all its samples. */
export function filterFor({ modelId, modelIds }: ModelResult): ItemFilter {
  return modelIds.length > 1 ? { modelIds } : { modelId };
}

/** Narrows a chart to these models, in this order. Each keeps the colour that it has in the other charts. */
export function withModels(
  analysis: Analysis,
  wanted: readonly (Pick<ModelResult, 'modelId' | 'displayName'> & Partial<Pick<ModelResult, 'score'>>)[],
): Pick<ChartContent, 'analysis' | 'colours'> {
  const models = wanted.flatMap(({ modelId, displayName, score }) => {
    const model = analysis.models.find((each) => each.modelId === modelId);
    return model ? [{ ...model, displayName, score: score ?? model.score }] : [];
  });
  const colours = Object.fromEntries(seriesOf({ analysis }).map(({ column, colour }) => [column, colour]));
  return { analysis: { ...analysis, models }, colours };
}

function figureOf(model: ModelResult, audited: boolean): Figure {
  const { estimate = null, interval } = model.best ?? {};
  const provisional = !audited && isProvisional(model);
  return {
    value: estimate,
    text: decimal(estimate) + (provisional ? '*' : '') + (interval ? ` (${range(interval, '–')})` : ''),
    filter: filterFor(model),
    none: estimate === null,
    provisional,
    ...(interval && { interval }),
  };
}

/** Each scored model's best available estimate with its 95% interval, best first. Null where nothing has a score. */
export function mainChart(analysis: Analysis, { models, audited }: Overview): ChartContent | null {
  const shown = models.filter(({ modelId, best }) => best && analysis.models.some((each) => each.modelId === modelId));
  if (shown.length === 0) return null;
  const figures = shown.map((model) => figureOf(model, audited));
  const title = audited ? m.corrected : m.overall;
  const whiskers = audited ? m.auditInterval : m.casesInterval;
  const notes = [
    figures.some(({ interval }) => interval) ? whiskers : m.overallNote,
    ...(!audited && models.some(({ corrected }) => corrected) ? [m.partlyAudited] : []),
    ...(figures.some(({ provisional }) => provisional) ? [m.provisionalNote] : []),
  ];
  return {
    plan: { id: 'bar_overall', title, note: joinTexts(notes), unit: 'score', rows: [{ label: title, figures }] },
    ...withModels(analysis, shown),
    height: 36 + 36 * shown.length,
  };
}
