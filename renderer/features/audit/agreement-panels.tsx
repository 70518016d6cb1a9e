import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { statisticsMessages as m } from '../../../shared/messages/statistics';
import { MET } from '../../../shared/rubric/model';
import type { Confusion } from '../../../shared/statistics/agreement';
import { decimal, rate } from '../../../shared/statistics/format';
import type { Comparison } from '../../../shared/statistics/judge-quality';
import type { RaterAgreement, RaterPair } from '../../../shared/statistics/raters';
import type { Statistics } from '../../../shared/statistics/tally';
import { formatCount, type Text } from '../../../shared/text';
import { useT } from '../../app';
import { Badge, Disclosure, Section, Stack } from '../../ui';
import { type FigureColumn, FigureTable } from './figure-table';

type Agreeing = Pick<RaterPair, 'items' | 'agreement' | 'kappa'>;
const claims: FigureColumn<Agreeing> = { header: m.claims, cell: (row) => formatCount(row.items) };
const agreement: FigureColumn<Agreeing> = { header: m.agreement, cell: (row) => rate(row.agreement) };
const kappa: FigureColumn<Agreeing> = { header: m.kappa, cell: (row) => decimal(row.kappa, 2) };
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
          claims,
          { ...agreement, means: m.agreementMeans },
          { ...kappa, means: m.kappaMeans },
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
      <Disclosure summary={t(m.byLevel)}>
        <Stack>
          <p className="muted">{t(m.confusionMeans)}</p>
          <FigureTable
            label={m.byLevel}
            rows={matrices}
            columns={[
              { header: m.judge, cell: (row) => row.judge },
              { header: m.level, words: true, cell: (row) => row.level },
              claims,
              ...confusionColumns,
              agreement,
              kappa,
              { header: m.macroF1, cell: (row) => decimal(row.macroF1, 2) },
            ]}
          />
        </Stack>
      </Disclosure>
    </Section>
  );
}

function Pairs({ label, header, pairs }: { label: Text; header: Text; pairs: RaterPair[] }): ReactNode {
  const t = useT();
  const names: FigureColumn<RaterPair> = { header, cell: ({ first, second }) => t(m.and(first, second)) };
  return <FigureTable label={label} rows={pairs} columns={[names, claims, agreement, kappa]} />;
}

export function BetweenJudgesPanel({ judges: { raters, pairs } }: { judges: RaterAgreement }): ReactNode {
  const t = useT();
  if (raters.length === 0) return null;
  const rates = raters.map(({ name, values, items }) => `${name} ${rate((values[MET] ?? 0) / items)}`);
  return (
    <Section title={t(m.betweenJudgesTitle)} description={t(m.betweenJudgesMeans)}>
      {pairs.length > 0 && <Pairs label={m.betweenJudgesTitle} header={m.judgePair} pairs={pairs} />}
      <p className="muted small">{t(m.metRates(rates.join(', ')))}</p>
    </Section>
  );
}

export function BetweenReviewersPanel({ reviewers }: { reviewers: RaterAgreement }): ReactNode {
  const t = useT();
  if (reviewers.pairs.length === 0) return null;
  return (
    <Section title={t(m.reviewersTitle)} description={t(m.alpha(decimal(reviewers.alpha, 2), reviewers.sharedItems))}>
      <Pairs label={m.reviewersTitle} header={m.reviewerPair} pairs={reviewers.pairs} />
    </Section>
  );
}
