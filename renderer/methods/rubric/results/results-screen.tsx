import { ChartColumn, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { commonMessages } from '../../../../shared/messages/common';
import { exportMessages } from '../../../../shared/messages/export';
import { reviewScreenMessages } from '../../../../shared/messages/review-screen';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import { howMuchReviewed } from '../../../../shared/methods/rubric/analysis/how-much-reviewed';
import type { Statistics } from '../../../../shared/methods/rubric/audit/statistics';
import { tagRow } from '../../../../shared/methods/rubric/charts/plan';
import { byHandMessages } from '../../../../shared/methods/rubric/messages/by-hand';
import { chartMessages } from '../../../../shared/methods/rubric/messages/charts';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { totalOf } from '../../../../shared/results/model-report';
import { isProvisional } from '../../../../shared/results/model-tally';
import { formatCount } from '../../../../shared/text';
import { goTo, openClaims, useCall, useReview, useT } from '../../../app';
import { FinishRunButton } from '../../../features/judges/finish-run-button';
import { NothingJudged } from '../../../features/judges/nothing-judged';
import { Badge, Button, Loaded, Notice, Page, Row, Section, Tabs } from '../../../ui';
import { StatisticsPanels } from '../audit/statistics-panels';
import { Breakdown } from './breakdown';
import { ChartGrid } from './chart-grid';
import { FindingList } from './finding-list';
import { Leaderboard } from './leaderboard';
import { ModelFigures } from './model-figures';
import './results.css';

/** Outlives the screen, so that coming back from a claim returns to the list that led to it. */
const useTab = create(() => ({ tab: 'charts' }));

function Results({ analysis, statistics }: { analysis: Analysis; statistics: Statistics }): ReactNode {
  const t = useT();
  const { tab } = useTab();
  const { models, dangerous, missed } = analysis;
  if (!analysis.screened && models.every((model) => model.n === 0)) {
    return <NothingJudged icon={ChartColumn} hint={m.emptyHint} />;
  }
  const findingTabs = [
    {
      id: 'dangerous',
      label: (
        <>
          {t(m.dangerous)} <Badge tone={dangerous.total > 0 ? 'bad' : 'neutral'}>{formatCount(dangerous.total)}</Badge>
        </>
      ),
      content: <FindingList analysis={analysis} list="dangerous" />,
    },
    {
      id: 'missed',
      label: (
        <>
          {t(m.missed)} <Badge>{formatCount(missed.total)}</Badge>
        </>
      ),
      content: <FindingList analysis={analysis} list="missed" />,
    },
  ];
  const tags = <ModelFigures analysis={analysis} title={chartMessages.tags} rows={analysis.tags.map(tagRow)} />;
  const tabs = [
    { id: 'charts', label: t(m.charts), content: <ChartGrid analysis={analysis} /> },
    ...(analysis.levels.length > 0 ? findingTabs : []),
    { id: 'breakdown', label: t(m.breakdown), content: <Breakdown analysis={analysis} /> },
    ...(analysis.tags.length > 0 ? [{ id: 'tags', label: t(m.byTag), content: tags }] : []),
    {
      id: 'trust',
      label: t(statistics.facts.byHand ? byHandMessages.trust : m.trust),
      content: <StatisticsPanels statistics={statistics} />,
    },
  ];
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
    <>
      {models.some(isProvisional) && (
        <Notice tone="warning" action={resolve}>
          {t(unresolved > 0 ? m.provisional(unresolved) : m.awaitingAnswers)}
        </Notice>
      )}
      <Section title={t(m.leaderboard)} description={t(howMuchReviewed(analysis))}>
        <Leaderboard analysis={analysis} statistics={statistics} />
      </Section>
      <Tabs
        label={t(m.sections)}
        tabs={tabs}
        value={tabs.some(({ id }) => id === tab) ? tab : 'charts'}
        onChange={(id) => useTab.setState({ tab: id })}
      />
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
    <Page title={t(m.title)} description={t(m.description)} actions={exportButton}>
      <Loaded state={report}>
        {({ analysis, statistics }) =>
          analysis && statistics && <Results analysis={analysis} statistics={statistics} />
        }
      </Loaded>
    </Page>
  );
}
