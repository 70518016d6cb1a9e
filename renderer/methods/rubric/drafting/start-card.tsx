import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JudgeInfo } from '../../../../shared/api/judges';
import type { Spending } from '../../../../shared/api/runs';
import { commonMessages } from '../../../../shared/messages/common';
import { judgesScreenMessages } from '../../../../shared/messages/judges-screen';
import { localOnlyMessages } from '../../../../shared/messages/local-only';
import { runScreenMessages } from '../../../../shared/messages/run-screen';
import {
  type DraftingStatus,
  type DraftOptions,
  type DraftSummary,
  draftOptionsSchema,
} from '../../../../shared/methods/rubric/drafting/model';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { rubricSettingsSchema } from '../../../../shared/methods/rubric/model';
import { formatCost } from '../../../../shared/money';
import { formatCount } from '../../../../shared/text';
import { useAction, useCall, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { formatTokens } from '../../../features/judges/spending';
import { UnmaskedNotice } from '../../../features/privacy/unmasked-notice';
import { Button, Grid, Loading, Notice, ProblemNotice, Progress, Section, Stat } from '../../../ui';
import { Warnings } from '../../../ui/notice-lists';

function Spent({ spending }: { spending: Spending }): ReactNode {
  const t = useT();
  return (
    <Grid min={80}>
      <Stat label={t(runScreenMessages.requests)}>{formatCount(spending.requests)}</Stat>
      <Stat label={t(runScreenMessages.tokens)}>{t(formatTokens(spending))}</Stat>
      <Stat label={t(runScreenMessages.cost)}>{formatCost(spending)}</Stat>
    </Grid>
  );
}

interface ProgressProps {
  status: DraftingStatus;
  summary: DraftSummary;
  onApprove(): void;
}

export function ProgressCard({ status, summary, onApprove }: ProgressProps): ReactNode {
  const t = useT();
  const { state, done, total, failures, failureReasons, problem } = status;
  const waiting = summary.claims.waiting + summary.questions.waiting;
  const blocked = summary.claims.blocked + summary.questions.blocked;
  return (
    <Section card title={t(m.states[state])} description={t(commonMessages.countOf(done, total))}>
      {state !== 'finished' && <Progress label={t(m.progress)} value={done / total} />}
      <Spent spending={status} />
      <ProblemNotice problem={problem} />
      <Warnings warnings={status.warnings} />
      {failures > 0 && (
        <Notice tone="warning">
          {t(m.failures(failures))}
          <ul>
            {failureReasons.map(({ reason, count }) => (
              <li key={reason.en}>
                {t(reason)} ({formatCount(count)})
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {summary.silent > 0 && <Notice tone="warning">{t(m.silent(summary.silent))}</Notice>}
      {blocked > 0 && <Notice tone="warning">{t(m.blocked(blocked))}</Notice>}
      {waiting > 0 && (
        <Button variant="primary" onClick={onApprove}>
          {t(m.approveCount(waiting))}
        </Button>
      )}
    </Section>
  );
}

interface StartProps {
  options: DraftOptions;
  judge: JudgeInfo | undefined;
  status: DraftingStatus | null;
  /** Drafts wait, so going through them comes before drafting more. */
  waiting: boolean;
  onChanged(): void;
}

/** What is left to draft with her choices, and the one button that starts, stops and resumes. */
export function StartCard({ options, judge, status, waiting, onChanged }: StartProps): ReactNode {
  const t = useT();
  const info = useReview();
  const { review } = info;
  const { guideline = [] } = rubricSettingsSchema.parse(info.settings);
  const running = status?.state === 'running';
  const chosen = judge !== undefined && guideline.length > 0;
  const wanted = chosen && !running && draftOptionsSchema.safeParse(options).success;
  const estimate = useCall('drafting.estimate', wanted ? { review, options } : null, { keepPrevious: true });
  const press = useAction(
    async () => {
      await (running ? client.call('drafting.stop', { review }) : client.call('drafting.start', { review, options }));
      onChanged();
      // The progress is at the top, and the choices may have taken her below it.
      if (!running) document.querySelector('.drafts .tab-panel[data-state="active"]')?.scrollTo(0, 0);
    },
    { inline: true },
  );
  const left = estimate.data;
  const barred = info.localOnly && judge?.local === false;
  return (
    <Section card title={t(status ? runScreenMessages.leftToAsk : m.estimate)}>
      {!wanted && !running && <p className="muted">{t(chosen ? m.mendFirst : m.chooseFirst)}</p>}
      {running && <p>{t(commonMessages.countOf(status.total - status.done, status.total))}</p>}
      {estimate.loading && !left && <Loading />}
      {left?.requests === 0 && <p className="muted">{t(m.nothingLeft)}</p>}
      {left && left.requests > 0 && (
        <>
          <p>{t(m.toDraft(left.rubrics, left.questions, left.variants))}</p>
          <Spent spending={left} />
          <p className="muted small">
            {t(judgesScreenMessages.rough)} {left.cost === null && t(judgesScreenMessages.noPrice(options.model))}
          </p>
          {barred ? (
            <Notice tone="warning">{t(localOnlyMessages.notAsked(options.model, left.host))}</Notice>
          ) : (
            <p>{t(judge?.local ? m.staysHere : m.sentTo(left.host))}</p>
          )}
        </>
      )}
      <Warnings warnings={left?.warnings ?? []} />
      {left && left.requests > 0 && !judge?.local && !info.localOnly && <UnmaskedNotice info={info} />}
      <ProblemNotice problem={press.error ?? estimate.error} />
      {left?.requests !== 0 && (
        <Button
          variant={running || waiting ? 'default' : 'primary'}
          icon={running ? Square : Play}
          busy={press.busy}
          disabled={!running && (!wanted || barred || estimate.error !== null)}
          onClick={() => press.run()}
        >
          {t(running ? m.stop : status?.state === 'stopped' ? m.resume : m.start)}
        </Button>
      )}
    </Section>
  );
}
