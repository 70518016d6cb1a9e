import type { ReactNode } from 'react';
import type { ModelDifference, Statistics } from '../../../../shared/methods/rubric/audit/statistics';
import { differenceReading, statisticsNotes } from '../../../../shared/methods/rubric/audit/wording';
import { statisticsMessages as m } from '../../../../shared/methods/rubric/messages/statistics';
import { bestFirst } from '../../../../shared/results/leaderboard';
import { decimal, range } from '../../../../shared/statistics/format';
import type { Estimate } from '../../../../shared/statistics/intervals';
import { goTo, useT } from '../../../app';
import { type FigureColumn, FigureTable } from '../../../features/figures/figure-table';
import { Button, Notice, Section, Stack } from '../../../ui';

function WithInterval({ value }: { value: Estimate | null }): ReactNode {
  const t = useT();
  if (!value) return decimal(null);
  return (
    <>
      <strong>{decimal(value.estimate)}</strong> <span className="figure-range">({range(value, t(m.to))})</span>
    </>
  );
}

export function ScorePanel({ statistics }: { statistics: Statistics }): ReactNode {
  const t = useT();
  const notes = statisticsNotes(statistics);
  const models = bestFirst(statistics.models, ({ decided, corrected }) => ({ score: decided, corrected }));
  return (
    <Section
      title={t(m.scoresTitle)}
      actions={
        (statistics.audit?.state !== 'complete' || statistics.audit.timed) && (
          <Button onClick={() => goTo('audit')}>{t(m.goToAudit)}</Button>
        )
      }
    >
      <FigureTable
        label={m.scoresTitle}
        rows={models}
        columns={[
          { header: m.model, cell: (model) => model.name },
          {
            header: m.correctedScore,
            means: m.correctedScoreMeans,
            cell: ({ corrected, withheld }) =>
              withheld ? <span className="muted">{t(m.withheld[withheld])}</span> : <WithInterval value={corrected} />,
          },
          { header: m.judgesScore, means: m.judgesScoreMeans, cell: (model) => decimal(model.judges) },
          { header: m.decidedScore, means: m.decidedScoreMeans, cell: (model) => decimal(model.decided) },
          {
            header: m.overCases,
            means: m.overCasesMeans,
            cell: ({ overCases }) => (overCases ? range(overCases, t(m.to)) : decimal(null)),
          },
        ]}
      />
      {notes.length > 0 && (
        <Notice tone={statistics.audit?.state === 'open' ? 'neutral' : 'warning'}>
          <Stack gap={1}>
            {notes.map((note) => (
              <p key={note.en}>{t(note)}</p>
            ))}
          </Stack>
        </Notice>
      )}
    </Section>
  );
}

export function DifferencePanel({ differences }: { differences: ModelDifference[] }): ReactNode {
  const t = useT();
  if (differences.length === 0) return null;
  const columns: FigureColumn<ModelDifference>[] = [
    { header: m.pair, cell: ({ first, second }) => t(m.versus(first, second)) },
    { header: m.difference, cell: ({ overCases }) => <WithInterval value={overCases} /> },
    {
      header: m.reading,
      words: true,
      cell: (row) => t(differenceReading(row)),
    },
  ];
  if (differences.some(({ corrected }) => corrected)) {
    columns.push({
      header: m.correctedDifference,
      means: m.correctedDifferenceMeans,
      cell: ({ corrected }) => <WithInterval value={corrected} />,
    });
  }
  return (
    <Section title={t(m.differencesTitle)} description={t(m.differencesMean)}>
      <FigureTable label={m.differencesTitle} rows={differences} columns={columns} />
    </Section>
  );
}
