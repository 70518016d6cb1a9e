import type { ReactNode } from 'react';
import type { ModelResult } from '../../../../shared/methods/rubric/analysis/overview';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { decimal, range } from '../../../../shared/statistics/format';
import { verbatim } from '../../../../shared/text';
import { useT } from '../../../app';
import { FigureTable } from '../../../features/figures/figure-table';
import { Section } from '../../../ui';

/** Shown only where a model has answered each case more than once. */
export function WorstOfPanel({ models }: { models: readonly ModelResult[] }): ReactNode {
  const t = useT();
  const sampled = models.filter(({ worstOf }) => worstOf.length > 1);
  if (sampled.length === 0) return null;
  const cell = ({ worstOf, n, open }: ModelResult, k: number): ReactNode => {
    const found = worstOf.find((each) => each.k === k);
    if (!found) return decimal(null);
    return (
      <>
        {decimal(found.score) + (open ? '*' : '')}{' '}
        {found.interval && <span className="figure-range">({range(found.interval, '–')})</span>}
        {found.cases < n && <span className="results-aside">{t(m.ofCases(found.cases))}</span>}
      </>
    );
  };
  return (
    <Section title={t(m.worstOfTitle)} description={t(m.worstOfMeans)}>
      <FigureTable
        label={m.worstOfTitle}
        rows={[...new Set(sampled.flatMap(({ worstOf }) => worstOf.map(({ k }) => k)))]}
        columns={[
          { header: m.tries, cell: (k) => t(m.worstOf(k)) },
          ...sampled.map((model) => ({ header: verbatim(model.displayName), cell: (k: number) => cell(model, k) })),
        ]}
      />
    </Section>
  );
}
