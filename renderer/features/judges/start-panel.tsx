import { Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import type { BatchStatus } from '../../../shared/api/batches';
import { builtinId, type JudgeSetup } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import { isUnderWay, isUnfinished, sameOptions } from '../../../shared/api/runs';
import { batchMessages } from '../../../shared/messages/batches';
import { builtinMessages } from '../../../shared/messages/judges';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { localOnlyMessages } from '../../../shared/messages/local-only';
import { runScreenMessages as runWords } from '../../../shared/messages/run-screen';
import type { Text } from '../../../shared/text';
import { goTo, useAction, useApp, useCall, useRun, useT } from '../../app';
import { latestRun } from '../../app/store';
import { Button, Checkbox, Loading, Notice, ProblemNotice, Section } from '../../ui';
import { Warnings } from '../../ui/notice-lists';
import { BatchOffers, wayToGoOn } from '../batches/batch-offers';
import type { RunChoices } from '../method-view';
import { UnmaskedNotice } from '../privacy/unmasked-notice';
import { Estimate } from './estimate';
import { continueRun, haltRun } from './run-actions';
import { RunOptionFields } from './run-options';

function cautions({ options: { roles } }: RunChoices): Text[] {
  return (roles.judge ?? roles.reader)?.includes(builtinId) ? [builtinMessages.caution] : [];
}

interface StartPanelProps {
  info: ReviewInfo;
  setup: JudgeSetup;
  choices: RunChoices;
  batch: BatchStatus | null;
}

/** What the ticked models would be asked, and the one thing to do next. */
export function StartPanel({ info, setup, choices, batch }: StartPanelProps): ReactNode {
  const t = useT();
  const run = useRun();
  const lastOptions = useApp((state) => latestRun(state)?.options);
  const { review } = info;
  const { options } = choices;
  const running = run?.state === 'running';
  const askedAgain = isUnfinished(run) && lastOptions?.askAgain;
  const changed = !lastOptions || !sameOptions({ ...lastOptions, askAgain: askedAgain }, options);
  const busyAsChosen = running && !changed && !run.judges.some((judge) => judge.paused);
  // A second reader can be asked, or taken away, when no model is left to test.
  const chosen = [options.roles[choices.mainRole], options.roles.reader, info.panel.reader].some((ids) => ids?.length);
  // "0" is only on the way to "0.5".
  const typingBudget = options.budget !== undefined && options.budget <= 0;
  const wanted = chosen && !busyAsChosen && !typingBudget;
  const estimate = useCall('run.estimate', wanted ? { review, options } : null, { live: !running, keepPrevious: true });
  const start = useAction(
    async () => {
      await continueRun(info, options);
      // The progress is at the top, and the options may have taken her far below it.
      document.querySelector('main')?.scrollTo(0, 0);
    },
    { inline: true },
  );
  const halt = useAction((how: 'run.pause' | 'run.cancel') => haltRun(review, how));

  // A new price or address changes the estimate, though not the options.
  const { reload } = estimate;
  const settings = JSON.stringify(setup.judges);
  useEffect(() => (settings ? reload : undefined), [settings, reload]);

  const remote = estimate.data?.judges.find(
    ({ judge, requests }) => requests > 0 && !setup.judges.some(({ id, local }) => id === judge && local),
  );
  const forbidden = info.localOnly ? remote : undefined;

  const finishedAsChosen = (batch ?? run)?.state === 'finished' && !changed;
  const nothingLeft =
    finishedAsChosen && wanted && !estimate.error && !estimate.data?.requests && !estimate.data?.restoredVotes;
  // What could not be had can be asked for again, but reviewing the rest comes first.
  const partlyFailed = batch
    ? batch.failures.length > 0
    : run?.judges.some((it) => it.failures > 0) && run.judges.some((it) => it.done > (it.unanswered ?? 0));
  const reviewIsNext = nothingLeft || (finishedAsChosen && partlyFailed);
  const resumeLabel = running && changed ? runWords.applyChanges : runWords.resume;
  const title = busyAsChosen || nothingLeft ? runWords.next : run || batch ? runWords.leftToAsk : m.beforeStart;
  const pause = { icon: Pause, onClick: () => halt.run('run.pause'), children: t(runWords.pause) };
  const goOn = {
    variant: reviewIsNext || wayToGoOn(batch) ? 'default' : 'primary',
    icon: Play,
    busy: start.busy,
    disabled: !wanted || estimate.error !== null || forbidden !== undefined,
    onClick: () => start.run(),
    children: t(isUnfinished(run) && !batch ? resumeLabel : m.start),
  } as const;
  return (
    <Section card title={t(title)}>
      {busyAsChosen && <p className="muted">{t(runWords.description)}</p>}
      {!chosen && <p className="muted">{t(m.chooseFirst)}</p>}
      {chosen && typingBudget && <p className="muted">{t(m.budgetAboveZero)}</p>}
      {estimate.loading && !estimate.data && <Loading />}
      {estimate.data && !forbidden && <Estimate estimate={estimate.data} setup={setup} />}
      {!busyAsChosen && (
        <Warnings warnings={[...(estimate.data?.warnings ?? []), ...(chosen ? cautions(choices) : [])]} />
      )}
      {(estimate.data?.otherSetup.votes ?? 0) > 0 && (
        <Checkbox
          label={t(m.askAgain(estimate.data?.otherSetup.votes ?? 0))}
          hint={t(m.askAgainHint)}
          checked={options.askAgain === true}
          onChange={(askAgain) => choices.change({ askAgain })}
        />
      )}
      {remote && !info.localOnly && <UnmaskedNotice info={info} />}
      {forbidden && <Notice tone="warning">{t(localOnlyMessages.notAsked(forbidden.judge, forbidden.host))}</Notice>}
      {batch !== null && batch.inFiles > 0 && <Notice tone="warning">{t(batchMessages.inFiles(batch.inFiles))}</Notice>}
      <ProblemNotice problem={start.error ?? estimate.error} />
      {/* Start, Pause and Resume take turns in one button, so the keyboard's focus stays. */}
      {!nothingLeft && <Button {...(busyAsChosen ? pause : goOn)} />}
      {!isUnderWay(run) && (
        <BatchOffers {...{ info, setup, choices, batch }} estimate={estimate.error ? undefined : estimate.data} />
      )}
      {running && !busyAsChosen && <Button {...pause} />}
      {isUnderWay(run) && <Button onClick={() => halt.run('run.cancel')}>{t(runWords.cancel)}</Button>}
      {(busyAsChosen || finishedAsChosen) && (
        <Button variant={reviewIsNext ? 'primary' : 'default'} onClick={() => goTo('review')}>
          {t(runWords.review)}
        </Button>
      )}
      {finishedAsChosen && <Button onClick={() => goTo('results')}>{t(runWords.results)}</Button>}
      <RunOptionFields choices={choices} judges={setup.judges} stoppedBy={batch ? batch.problem : run?.stoppedBy} />
    </Section>
  );
}
