import type { ReactNode } from 'react';
import type { JudgeProgress, RunStatus } from '../../../shared/api/runs';
import { sumOf } from '../../../shared/collections';
import { commonMessages } from '../../../shared/messages/common';
import { priceMessages } from '../../../shared/messages/prices';
import { runScreenMessages as m } from '../../../shared/messages/run-screen';
import { formatCost } from '../../../shared/money';
import { formatCount } from '../../../shared/text';
import { openQueue, useCall, useReview, useT } from '../../app';
import { Badge, Button, Grid, Progress, Row, Section, Stat, Table } from '../../ui';
import { judgeName } from './judge-setup';
import { formatTokens, tokenKinds } from './spending';

export function shareDone({ done, total }: Pick<RunStatus, 'done' | 'total'>): number {
  return total === 0 ? 1 : done / total;
}

export function RunFigures({ run }: { run: RunStatus }): ReactNode {
  const t = useT();
  const running = run.state === 'running';
  if (run.state === 'finished' && run.total === 0) return <p className="muted">{t(m.nothingAsked)}</p>;
  const kinds = tokenKinds(run);
  return (
    <Grid min={105}>
      <Stat label={t(m.done)}>{t(commonMessages.countOf(run.done, run.total))}</Stat>
      {running && <Stat label={t(m.timeLeft)}>{run.remainingMs === null ? '–' : t(m.duration(run.remainingMs))}</Stat>}
      <Stat label={t(m.timeTaken)}>{t(m.duration(run.elapsedMs))}</Stat>
      <Stat label={t(m.tokens)} hint={kinds && t(kinds)}>
        {t(formatTokens(run))}
      </Stat>
      <Stat
        label={t(m.cost)}
        hint={run.cost === null && t(run.judges.some(({ cost }) => cost !== null) ? priceMessages.byModel : m.noPrice)}
      >
        {formatCost(run)}
      </Stat>
    </Grid>
  );
}

export function JudgeProgressTable({ judges }: { judges: JudgeProgress[] }): ReactNode {
  const t = useT();
  return (
    <Table label={t(m.byModel)}>
      <thead>
        <tr>
          <th scope="col">{t(commonMessages.model)}</th>
          <th scope="col" style={{ width: '25%' }}>
            {t(m.progress)}
          </th>
          {[m.done, m.requests, m.tokens, m.cost, m.failed].map((heading) => (
            <th key={heading.en} scope="col" className="numeric">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {judges.map((judge) => (
          <tr key={judge.judge}>
            <th scope="row">
              <Row>
                {t(judgeName(judge.judge))}
                {judge.paused && <Badge tone="warning">{t(m.states.paused)}</Badge>}
              </Row>
            </th>
            <td>
              <Progress
                label={t(judgeName(judge.judge))}
                value={shareDone(judge)}
                tone={judge.paused ? 'warning' : 'accent'}
              />
            </td>
            <td className="numeric">{t(commonMessages.countOf(judge.done, judge.total))}</td>
            <td className="numeric">{formatCount(judge.requests)}</td>
            <td className="numeric">{t(formatTokens(judge))}</td>
            <td className="numeric">{formatCost(judge)}</td>
            <td className="numeric">{formatCount(judge.failures)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

interface CountsProps {
  title: string;
  description: string;
  actions?: ReactNode;
  rows: { name: string; reason?: string; count: number }[];
}

function Counts({ rows, ...heading }: CountsProps): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Section {...heading}>
      <Table label={heading.title}>
        <tbody>
          {rows.map(({ name, reason, count }) => (
            <tr key={`${name} ${reason}`}>
              <th scope="row">{name}</th>
              {reason && <td>{reason}</td>}
              <td className="numeric">{formatCount(count)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}

/** The votes and answers that were asked for and not given. */
export function Failures({ run }: { run: RunStatus }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const answers = sumOf(run.judges, ({ unanswered = 0 }) => unanswered);
  const votes = sumOf(run.judges, (judge) => judge.failures) - answers;
  const queues = useCall('review.progress', votes > 0 ? { review } : null).data?.queues;
  // The other judges may have settled every claim that lacks a vote.
  const actions = queues?.some(({ queue, open }) => queue === 'unresolved' && open > 0) && (
    <Button onClick={() => openQueue('unresolved')}>{t(m.reviewUnresolved)}</Button>
  );
  const kinds = [
    ...(answers > 0 ? [{ title: m.withoutAnswer(answers), hint: m.withoutAnswerHint }] : []),
    ...(votes > 0 ? [{ title: m.withoutVote(votes), hint: m.withoutVoteHint }] : []),
  ];
  const reasons = run.judges.flatMap(({ judge, failureReasons }) =>
    failureReasons.map(({ reason, count }) => ({ name: t(judgeName(judge)), reason: t(reason), count })),
  );
  const blocked = run.blocked.map(({ category, count }) => ({ name: category || t(m.noCategory), count }));
  return (
    <>
      <Counts
        title={kinds.map(({ title }) => t(title)).join(' · ')}
        description={kinds.map(({ hint }) => t(hint)).join(' ')}
        actions={actions}
        rows={reasons}
      />
      <Counts title={t(m.blocked)} description={t(m.blockedHint)} rows={blocked} />
    </>
  );
}
