import { Play } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { builtinId, type JudgeSetup } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import type { RunEstimate } from '../../../shared/api/runs';
import { isUnderWay } from '../../../shared/api/runs';
import { builtinMessages } from '../../../shared/messages/judges';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { runScreenMessages } from '../../../shared/messages/run-screen';
import { formatCount, type Text } from '../../../shared/text';
import { goTo, useAction, useApp, useCall, useT } from '../../app';
import { Button, Checkbox, Grid, Loading, Notice, ProblemNotice, Section, Stat } from '../../ui';
import { Warnings } from '../../ui/notice-lists';
import type { RunChoices } from '../method-view';
import { RunOptionFields } from './run-options';
import { formatCost, formatTokens } from './spending';
import { startRun } from './start-run';

function Estimate({ estimate, setup }: { estimate: RunEstimate; setup: JudgeSetup }): ReactNode {
  const t = useT();
  if (estimate.requests === 0) return <Notice tone="good">{t(m.nothingToAsk)}</Notice>;
  const asked = estimate.judges.filter((judge) => judge.requests > 0);
  const local = new Set(setup.judges.flatMap((judge) => (judge.local ? [judge.id] : [])));
  const requestsByHost = new Map<string, number>();
  for (const { judge, host, requests } of asked) {
    const place = local.has(judge) ? t(m.thisComputer) : host;
    requestsByHost.set(place, (requestsByHost.get(place) ?? 0) + requests);
  }
  const unpriced = asked.flatMap(({ judge, cost }) => (cost === null ? [judge] : []));
  return (
    <>
      <Grid min={80}>
        <Stat label={t(runScreenMessages.requests)}>{formatCount(estimate.requests)}</Stat>
        <Stat label={t(runScreenMessages.tokens)}>{t(formatTokens(estimate))}</Stat>
        <Stat label={t(runScreenMessages.cost)}>{formatCost(estimate.cost)}</Stat>
      </Grid>
      <p className="muted small">
        {t(m.rough)} {unpriced.length > 0 && t(m.noPrice(unpriced.join(', ')))}
      </p>
      <div>
        <div className="field-label">{t(m.sentTo)}</div>
        <ul className="host-list">
          {[...requestsByHost].map(([host, requests]) => (
            <li key={host}>
              <span className="grow">{host}</span>
              <span className="muted">{t(m.requestCount(requests))}</span>
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

function cautions(info: ReviewInfo, { options: { roles } }: RunChoices): Text[] {
  const judges = roles.judge ?? [];
  const dropped = (info.panel.judge ?? []).flatMap(({ id }) => (judges.includes(id) ? [] : [id]));
  return [
    ...(dropped.length > 0 ? [m.dropsVotes(dropped.join(', '))] : []),
    ...(judges.includes(builtinId) ? [builtinMessages.caution] : []),
  ];
}

interface StartPanelProps {
  info: ReviewInfo;
  setup: JudgeSetup;
  choices: RunChoices;
}

export function StartPanel({ info, setup, choices }: StartPanelProps): ReactNode {
  const t = useT();
  const underWay = useApp(({ run }) => isUnderWay(run));
  const { review } = info;
  const { options } = choices;
  const chosen = (options.roles[choices.mainRole] ?? []).length > 0;
  // "0" is only on the way to "0.5".
  const typingBudget = options.budget !== undefined && options.budget <= 0;
  const wanted = chosen && !underWay && !typingBudget;
  const estimate = useCall('run.estimate', wanted ? { review, options } : null, { live: false, keepPrevious: true });
  const start = useAction(
    async () => {
      await startRun(review, options);
      // It holds for this run alone, so that a later change is never paid for unasked.
      choices.change({ askAgain: false });
    },
    { inline: true },
  );

  // A new price or address changes the estimate, though not the options.
  const { reload } = estimate;
  const settings = JSON.stringify(setup.judges);
  useEffect(() => (settings ? reload : undefined), [settings, reload]);

  if (underWay) {
    return (
      <Section card title={t(runScreenMessages.title)}>
        <p>{t(m.underWay)}</p>
        <Button variant="primary" onClick={() => goTo('run')}>
          {t(m.showRun)}
        </Button>
      </Section>
    );
  }
  return (
    <Section card title={t(m.beforeStart)}>
      {!chosen && <p className="muted">{t(m.chooseFirst)}</p>}
      {estimate.loading && !estimate.data && <Loading />}
      {estimate.data && <Estimate estimate={estimate.data} setup={setup} />}
      {chosen && <Warnings warnings={[...(estimate.data?.warnings ?? []), ...cautions(info, choices)]} />}
      {(estimate.data?.otherSetup.votes ?? 0) > 0 && (
        <Checkbox
          label={t(m.askAgain(estimate.data?.otherSetup.votes ?? 0))}
          hint={t(m.askAgainHint)}
          checked={options.askAgain === true}
          onChange={(askAgain) => choices.change({ askAgain })}
        />
      )}
      <ProblemNotice problem={start.error ?? estimate.error} />
      <Button
        variant="primary"
        icon={Play}
        busy={start.busy}
        disabled={!wanted || estimate.error !== null}
        onClick={() => start.run()}
      >
        {t(m.start)}
      </Button>
      <RunOptionFields choices={choices} judges={setup.judges} />
    </Section>
  );
}
