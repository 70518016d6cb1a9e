import { ChartColumn, Download } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import { commonMessages } from '../../../../shared/messages/common';
import { exportMessages } from '../../../../shared/messages/export';
import { reviewScreenMessages } from '../../../../shared/messages/review-screen';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import { conclusionOf } from '../../../../shared/methods/rubric/analysis/conclusion';
import { howMuchReviewed } from '../../../../shared/methods/rubric/analysis/how-much-reviewed';
import type { Overview } from '../../../../shared/methods/rubric/analysis/overview';
import type { Statistics } from '../../../../shared/methods/rubric/audit/statistics';
import { mainChart } from '../../../../shared/methods/rubric/charts/main-chart';
import { axisMessages } from '../../../../shared/methods/rubric/messages/axes';
import { briefMessages } from '../../../../shared/methods/rubric/messages/brief';
import { byHandMessages } from '../../../../shared/methods/rubric/messages/by-hand';
import { checkMessages } from '../../../../shared/methods/rubric/messages/checks';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { totalOf } from '../../../../shared/results/model-report';
import { isProvisional } from '../../../../shared/results/model-tally';
import { formatCount } from '../../../../shared/text';
import { goTo, openClaims, useCall, useReview, useT } from '../../../app';
import { WaitingCases } from '../../../features/cases/waiting-cases';
import { FinishRunButton } from '../../../features/judges/finish-run-button';
import { NothingJudged } from '../../../features/judges/nothing-judged';
import { Badge, Button, Loaded, Notice, Page, Row, Section, Tabs } from '../../../ui';
import { StatisticsPanels } from '../audit/statistics-panels';
import { WaitingStatements } from '../guideline-check';
import { ComparePanel } from '../versions/compare-panel';
import { AxisPanels } from './axis-panels';
import { BiasPanel } from './bias-panel';
import { ChartCard, ChartGrid } from './chart-card';
import { DangerList } from './danger-list';
import { Leaderboard } from './leaderboard';
import { MissedList } from './missed-list';
import { SubgroupPanel } from './subgroup-panel';
import { WorstOfPanel } from './worst-of-panel';
import './results.css';

/** Outlives the screen, so that coming back from a claim returns to the list that led to it. */
const useTab = create(() => ({ tab: 'charts' }));

interface Figures {
  analysis: Analysis;
  statistics: Statistics;
  overview: Overview;
}

function Details({ analysis, statistics }: Figures): ReactNode {
  const t = useT();
  const { tab } = useTab();
  const missed = (
    <>
      {t(m.missed)} <Badge>{formatCount(analysis.missed.total)}</Badge>
    </>
  );
  const tabs = [
    { id: 'charts', label: t(m.charts), content: <ChartGrid analysis={analysis} /> },
    { id: 'subgroups', label: t(checkMessages.subgroups), content: <SubgroupPanel analysis={analysis} /> },
    ...(analysis.levels.length > 0
      ? [{ id: 'missed', label: missed, content: <MissedList analysis={analysis} /> }]
      : []),
    { id: 'bias', label: t(checkMessages.checks), content: <BiasPanel analysis={analysis} /> },
    {
      id: 'trust',
      label: t(statistics.facts.byHand ? byHandMessages.trust : m.trust),
      content: <StatisticsPanels statistics={statistics} />,
    },
  ];
  return (
    <Tabs
      label={t(m.sections)}
      tabs={tabs}
      value={tabs.some(({ id }) => id === tab) ? tab : 'charts'}
      onChange={(id) => useTab.setState({ tab: id })}
    />
  );
}

function ProvisionalNotice({ analysis: { models }, statistics }: Figures): ReactNode {
  const t = useT();
  if (!models.some(isProvisional)) return null;
  const unresolved = totalOf(models, 'unresolved');
  const resolve = (
    <Row>
      {models.some(({ unjudged }) => unjudged > 0) && <FinishRunButton />}
      {unresolved > 0 && (
        <Button
          size="small"
          onClick={() =>
            statistics.facts.byHand ? goTo('judges') : openClaims({ outcome: null }, commonMessages.unresolved)
          }
        >
          {t(reviewScreenMessages.resolve)}
        </Button>
      )}
    </Row>
  );
  return (
    <Notice tone="warning" action={resolve}>
      {t(unresolved > 0 ? m.provisional(unresolved) : m.awaitingAnswers)}
    </Notice>
  );
}

function Results(figures: Figures): ReactNode {
  const t = useT();
  const { analysis, statistics, overview } = figures;
  const chart = useMemo(() => mainChart(analysis, overview), [analysis, overview]);
  if (!chart && !analysis.screened && overview.dangers.length === 0) {
    return <NothingJudged icon={ChartColumn} hint={m.emptyHint} />;
  }
  return (
    <>
      <section className="results-conclusion" aria-label={t(m.conclusion)}>
        <p>{t(conclusionOf(overview))}</p>
        <p className="muted">{t(howMuchReviewed(analysis))}</p>
        {statistics.learning && <p className="muted">{t(briefMessages.taught)}</p>}
      </section>
      <ProvisionalNotice {...figures} />
      <WaitingStatements count={overview.suspected} />
      <DangerList overview={overview} />
      {chart && <ChartCard content={chart} name="main" />}
      <Section title={t(m.leaderboard)} description={t(m.clickHint)}>
        <Leaderboard overview={overview} statistics={statistics} />
        {statistics.facts.variants && (
          <p className="muted small">{t(axisMessages.variants(statistics.facts.variants))}</p>
        )}
      </Section>
      <ComparePanel />
      <AxisPanels overview={overview} />
      <WorstOfPanel models={overview.models} />
      <Details {...figures} />
    </>
  );
}

export function ResultsScreen(): ReactNode {
  const t = useT();
  const report = useCall('results.report', { review: useReview().review });
  const exportButton = (
    <Button icon={Download} onClick={() => goTo('export')}>
      {t(exportMessages.title)}
    </Button>
  );
  return (
    <Page title={t(m.title)} actions={exportButton}>
      <WaitingCases />
      <Loaded state={report}>
        {({ analysis, statistics, overview }) =>
          analysis &&
          statistics &&
          overview && <Results analysis={analysis} statistics={statistics} overview={overview} />
        }
      </Loaded>
    </Page>
  );
}
