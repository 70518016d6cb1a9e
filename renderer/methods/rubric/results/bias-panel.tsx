import { type ReactNode, useMemo } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import type { BiasChecks, JudgeLean, LengthCheck } from '../../../../shared/methods/rubric/analysis/bias-checks';
import { lengthChart } from '../../../../shared/methods/rubric/charts/deeper-charts';
import { checkMessages as m } from '../../../../shared/methods/rubric/messages/checks';
import { statisticsMessages } from '../../../../shared/methods/rubric/messages/statistics';
import { decimal, withInterval } from '../../../../shared/statistics/format';
import { FEWEST_PAIRS } from '../../../../shared/statistics/intervals';
import { formatCount, type Text, verbatim } from '../../../../shared/text';
import { useCall, useReview, useT } from '../../../app';
import { type FigureColumn, FigureTable } from '../../../features/figures/figure-table';
import { Badge, Loaded, Section, Stack } from '../../../ui';
import { ChartCard } from './chart-card';

function points(share: number | null): string {
  const written = decimal(share === null ? null : share * 100, 1);
  return Number(written) > 0 ? `+${written}` : written;
}

function lengthReading({ correlation }: LengthCheck): Text {
  if (!correlation) return m.lengthReadings.unknown;
  return m.lengthReadings[correlation.low > 0 ? 'longer' : correlation.high < 0 ? 'shorter' : 'none'];
}

function selfReading({ judge, selfPreference }: JudgeLean): Text {
  if (!selfPreference || selfPreference.cases < FEWEST_PAIRS) return m.cannotCheck(judge);
  const { estimate, low, high, cases, distinguishable } = selfPreference;
  const reading = m.selfReadings[distinguishable ? (estimate > 0 ? 'kinder' : 'harsher') : 'neither'];
  return m.selfPreference(judge, reading, points(estimate), points(low), points(high), cases);
}

function LengthPanel({ analysis, lengths }: { analysis: Analysis; lengths: LengthCheck[] }): ReactNode {
  const t = useT();
  const content = useMemo(() => lengthChart(analysis, lengths), [analysis, lengths]);
  const table = (
    <FigureTable
      label={m.length}
      rows={lengths}
      columns={[
        { header: commonMessages.model, cell: ({ displayName }) => displayName },
        { header: m.medianLength, cell: ({ medianLength }) => formatCount(medianLength) },
        {
          header: m.correlation,
          means: m.correlationMeans,
          cell: ({ correlation }) => withInterval(correlation?.estimate ?? null, correlation),
        },
        { header: statisticsMessages.reading, words: true, cell: (row) => t(lengthReading(row)) },
      ]}
    />
  );
  return content ? <ChartCard content={content}>{table}</ChartCard> : <Section title={t(m.length)}>{table}</Section>;
}

function SelfPanel({ judges, lengths }: BiasChecks): ReactNode {
  const t = useT();
  if (judges.length === 0) return null;
  const involved = judges.filter(({ models }) => models.some(({ own }) => own));
  const measured = judges.some(({ models }) => models.some(({ lean }) => lean !== null));
  const columns = lengths.map(
    ({ displayName }, place): FigureColumn<JudgeLean> => ({
      header: verbatim(displayName),
      cell: ({ models }) => (
        <>
          {models[place]?.own && <Badge tone="warning">{t(m.own)}</Badge>} {points(models[place]?.lean ?? null)}
        </>
      ),
    }),
  );
  return (
    <Section title={t(m.selfTitle)} description={measured && t(m.leanMeans)}>
      {measured && (
        <FigureTable
          label={m.selfTitle}
          rows={judges}
          columns={[{ header: statisticsMessages.judge, cell: ({ judge }) => judge }, ...columns]}
        />
      )}
      {involved.map((judge) => (
        <p key={judge.judge}>{t(selfReading(judge))}</p>
      ))}
      {involved.length === 0 && <p>{t(m.noOwn)}</p>}
    </Section>
  );
}

export function BiasPanel({ analysis }: { analysis: Analysis }): ReactNode {
  const state = useCall('results.biasChecks', { review: useReview().review });
  return (
    <Loaded state={state}>
      {(checks) => (
        <Stack gap={6}>
          <LengthPanel analysis={analysis} lengths={checks.lengths} />
          <SelfPanel {...checks} />
        </Stack>
      )}
    </Loaded>
  );
}
