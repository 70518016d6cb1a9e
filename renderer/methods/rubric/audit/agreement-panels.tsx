import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Comparison } from '../../../../shared/methods/rubric/audit/judge-quality';
import type { Statistics } from '../../../../shared/methods/rubric/audit/statistics';
import { learningMessages } from '../../../../shared/methods/rubric/messages/learning-screen';
import { statisticsMessages as m } from '../../../../shared/methods/rubric/messages/statistics';
import { MET } from '../../../../shared/methods/rubric/model';
import type { Confusion } from '../../../../shared/statistics/agreement';
import { decimal, rate } from '../../../../shared/statistics/format';
import type { RaterAgreement } from '../../../../shared/statistics/raters';
import { formatCount } from '../../../../shared/text';
import { useT } from '../../../app';
import { agreementColumn, claimsColumn, kappaColumn, RaterPairs } from '../../../features/figures/agreement';
import { type FigureColumn, FigureTable } from '../../../features/figures/figure-table';
import { Badge, Disclosure, Notice, Section, Stack } from '../../../ui';
import { TeachButton } from '../learning/teach-button';

const confusionColumns = (Object.keys(m.confusion) as (keyof Confusion)[]).map(
  (key): FigureColumn<Comparison> => ({
    header: m.confusion[key],
    cell: (row) => formatCount(Math.round(row.confusion[key])),
  }),
);

export function JudgePanel({ statistics: { judges, judgeThreshold } }: { statistics: Statistics }): ReactNode {
  const t = useT();
  if (judges.length === 0) return <Section title={t(m.judgesTitle)} description={t(m.judgesNeedAudit)} />;
  const matrices = judges.flatMap(({ judge, levels, ...overall }) =>
    [{ ...overall, level: t(m.allLevels) }, ...levels].map((row) => ({ ...row, judge: judge ?? t(m.panel) })),
  );
  return (
    <Section title={t(m.judgesTitle)}>
      <FigureTable
        label={m.judgesTitle}
        rows={judges}
        columns={[
          { header: m.judge, cell: (row) => row.judge ?? t(m.panel) },
          claimsColumn,
          { ...agreementColumn, means: m.agreementMeans },
          { ...kappaColumn, means: m.kappaMeans },
          {
            header: m.macroF1,
            means: m.macroF1Means(judgeThreshold),
            cell: (row) => (
              <>
                {row.belowThreshold && (
                  <Badge tone="warning" icon={TriangleAlert}>
                    {t(m.below(judgeThreshold))}
                  </Badge>
                )}{' '}
                {decimal(row.macroF1, 2)}
              </>
            ),
          },
          { header: m.lean, means: m.leanMeans, words: true, cell: (row) => t(m.leans[row.lean]) },
        ]}
      />
      {judges.some(({ belowThreshold }) => belowThreshold) && (
        <Notice action={<TeachButton />}>{t(learningMessages.weakJudges)}</Notice>
      )}
      <Disclosure summary={t(m.byLevel)}>
        <Stack>
          <p className="muted">{t(m.confusionMeans)}</p>
          <FigureTable
            label={m.byLevel}
            rows={matrices}
            columns={[
              { header: m.judge, cell: (row) => row.judge },
              { header: m.level, words: true, cell: (row) => row.level },
              claimsColumn,
              ...confusionColumns,
              agreementColumn,
              kappaColumn,
              { header: m.macroF1, cell: (row) => decimal(row.macroF1, 2) },
            ]}
          />
        </Stack>
      </Disclosure>
    </Section>
  );
}

export function BetweenJudgesPanel({ judges: { raters, pairs } }: { judges: RaterAgreement }): ReactNode {
  const t = useT();
  if (raters.length === 0) return null;
  const rates = raters.map(({ name, values, items }) => `${name} ${rate((values[MET] ?? 0) / items)}`);
  return (
    <Section title={t(m.betweenJudgesTitle)} description={t(m.betweenJudgesMeans)}>
      {pairs.length > 0 && <RaterPairs label={m.betweenJudgesTitle} header={m.judgePair} pairs={pairs} />}
      <p className="muted small">{t(m.metRates(rates.join(', ')))}</p>
    </Section>
  );
}
