import { isProvisional } from '../../../results/model-tally';
import { decimal, percent, range } from '../../../statistics/format';
import { formatCount, type Language } from '../../../text';
import type { ModelResult } from '../analysis/overview';
import { briefMessages as m } from '../messages/brief';
import { type Colour, type Grid, type Run, runsOf } from './blocks';
import { dangerStanding, isClose, type Standing, scoreStanding } from './criteria';
import type { BriefFacts, Criteria } from './model';

const standingColours: Record<Standing, Colour> = { pass: 'good', fail: 'bad', open: 'warning' };

/** With more decimals where three would put the score on the other side of her limit. */
function scoreWords(score: number, least: number | null): string {
  const digits = [3, 4, 6].find((each) => least === null || Number(score.toFixed(each)) >= least === score >= least);
  return decimal(score, digits);
}

/** Each model's score and dangerous errors, and how it stands against each criterion that she set. */
export function modelTable(facts: BriefFacts, { minScore, maxDangerous }: Criteria, language: Language): Grid {
  const [versions, unsettled] = [new Map(facts.versions), new Map(facts.unsettled)];
  const { models, audited } = facts.overview;
  const muted = (words: string): Run => ({ text: ` ${words}`, colour: 'muted' });
  const standing = (state: Standing): Run => ({
    text: m.standings[state][language],
    bold: true,
    colour: standingColours[state],
  });

  type Column = [share: number, header: string, cell: (model: ModelResult) => (Run | string)[]];
  const columns: Column[] = [
    [
      5,
      m.model[language],
      ({ displayName, column }) => [{ text: displayName, bold: true }, muted(versions.get(column) ?? '')],
    ],
    [
      5.6,
      m.score[language],
      (model) => {
        const { best } = model;
        if (!best) return [m.noScore[language]];
        const mark = !audited && isProvisional(model) ? '*' : '';
        return [
          scoreWords(best.estimate, minScore) + mark,
          muted(best.interval ? `(${range(best.interval, '–')})` : ''),
        ];
      },
    ],
    [
      6,
      (models.some(({ modelIds }) => modelIds.length > 1) ? m.dangerousCases : m.dangerousAnswers)[language],
      ({ dangers: { n, of, interval } }) =>
        interval
          ? [`${formatCount(n)} / ${formatCount(of)}`, muted(`(${percent(interval.low)}–${percent(interval.high)})`)]
          : ['–'],
    ],
  ];
  if (minScore !== null) {
    columns.push([
      4.2,
      m.atLeast(minScore)[language],
      (model) => {
        const state = scoreStanding(model, minScore);
        return [standing(state), state !== 'open' && isClose(model, minScore) ? ' †' : ''];
      },
    ]);
  }
  if (maxDangerous !== null) {
    columns.push([
      4.6,
      m.atMost(maxDangerous)[language],
      (model) => [standing(dangerStanding(model, unsettled.get(model.column) ?? 0, maxDangerous))],
    ]);
  }
  const whole = columns.reduce((total, [share]) => total + share, 0);
  return {
    type: 'table',
    shares: columns.map(([share]) => share / whole),
    rows: [
      columns.map(([, header]) => runsOf(header)),
      ...models.map((model) => columns.map(([, , cell]) => runsOf(...cell(model)))),
    ],
  };
}
