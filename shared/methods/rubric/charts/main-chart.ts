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

function figureOf(model: ModelResult, audited: boolean): Figure {
  const { estimate = null, interval } = model.best ?? {};
  const provisional = !audited && isProvisional(model);
  return {
    value: estimate,
    text: decimal(estimate) + (provisional ? '*' : '') + (interval ? ` (${range(interval, '–')})` : ''),
    filter: { modelId: model.modelId },
    none: estimate === null,
    provisional,
    ...(interval && { interval }),
  };
}

/** Each scored model's best available estimate with its 95% interval, best first. Null where nothing has a score. */
export function mainChart(analysis: Analysis, { models, audited }: Overview): ChartContent | null {
  const series = seriesOf({ analysis });
  const shown = models.flatMap((result) => {
    const place = analysis.models.findIndex(({ modelId }) => modelId === result.modelId);
    const [model, own] = [analysis.models[place], series[place]];
    return model && own && result.best ? [{ result, model, colour: own.colour }] : [];
  });
  if (shown.length === 0) return null;
  const figures = shown.map(({ result }) => figureOf(result, audited));
  const title = audited ? m.corrected : m.overall;
  const whiskers = audited ? m.auditInterval : m.casesInterval;
  const notes = [
    figures.some(({ interval }) => interval) ? whiskers : m.overallNote,
    ...(!audited && models.some(({ corrected }) => corrected) ? [m.partlyAudited] : []),
    ...(figures.some(({ provisional }) => provisional) ? [m.provisionalNote] : []),
  ];
  return {
    plan: { id: 'bar_overall', title, note: joinTexts(notes), unit: 'score', rows: [{ label: title, figures }] },
    analysis: {
      ...analysis,
      models: shown.map(({ model, result: { displayName, score } }) => ({ ...model, displayName, score })),
    },
    colours: Object.fromEntries(shown.map(({ model, colour }) => [model.column, colour])),
    height: 36 + 36 * shown.length,
  };
}
