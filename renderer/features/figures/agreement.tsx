import type { ReactNode } from 'react';
import { agreementMessages as m } from '../../../shared/messages/agreement';
import { rate, withInterval } from '../../../shared/statistics/format';
import type { RaterAgreement, RaterPair } from '../../../shared/statistics/raters';
import type { Text } from '../../../shared/text';
import { formatCount } from '../../../shared/text';
import { useT } from '../../app';
import { Section } from '../../ui';
import type { FigureColumn } from './figure-table';
import { FigureTable } from './figure-table';

type AgreementRow = Pick<RaterPair, 'items' | 'agreement' | 'kappa'> & Partial<RaterPair>;

export const claimsColumn: FigureColumn<AgreementRow> = { header: m.claims, cell: (row) => formatCount(row.items) };

export const agreementColumn: FigureColumn<AgreementRow> = {
  header: m.agreement,
  cell: (row) => withInterval(row.agreement, row.agreementInterval, rate),
};

export const kappaColumn: FigureColumn<AgreementRow> = {
  header: m.kappa,
  cell: (row) => withInterval(row.kappa, row.kappaInterval),
};

export function RaterPairs({ label, header, pairs }: { label: Text; header: Text; pairs: RaterPair[] }): ReactNode {
  const t = useT();
  const names: FigureColumn<RaterPair> = {
    header,
    cell: ({ first, second }) => t(m.and(first, second)),
  };
  return <FigureTable label={label} rows={pairs} columns={[names, claimsColumn, agreementColumn, kappaColumn]} />;
}

export function BetweenReviewersPanel({ reviewers }: { reviewers: RaterAgreement }): ReactNode {
  const t = useT();
  if (reviewers.pairs.length === 0) return null;
  return (
    <Section
      title={t(m.reviewersTitle)}
      description={t(m.alpha(withInterval(reviewers.alpha, reviewers.alphaInterval), reviewers.sharedItems))}
    >
      <RaterPairs label={m.reviewersTitle} header={m.reviewerPair} pairs={reviewers.pairs} />
      {reviewers.alphaInterval && <p className="muted small">{t(m.intervals)}</p>}
    </Section>
  );
}
