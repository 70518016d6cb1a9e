import type { ReactNode } from 'react';
import type { BatchStatus } from '../../../shared/api/batches';
import { sumOf } from '../../../shared/collections';
import { batchScreenMessages as m } from '../../../shared/messages/batch-screen';
import { commonMessages } from '../../../shared/messages/common';
import { priceMessages } from '../../../shared/messages/prices';
import { runScreenMessages as runWords } from '../../../shared/messages/run-screen';
import { formatCost } from '../../../shared/money';
import { formatCount, joinTexts } from '../../../shared/text';
import { useT, useTime } from '../../app';
import { Badge, Disclosure, Grid, Notice, Progress, Row, Section, Stat, Table } from '../../ui';
import { Warnings } from '../../ui/notice-lists';
import { Amounts } from './estimate';
import { formatTokens, tokenKinds } from './spending';

function WaitingBatches({ waiting }: Pick<BatchStatus, 'waiting'>): ReactNode {
  const t = useT();
  const time = useTime();
  return (
    <>
      <Progress
        label={t(runWords.progress)}
        value={sumOf(waiting, (it) => it.done) / sumOf(waiting, (it) => it.requests)}
      />
      <Table label={t(m.batches)}>
        <thead>
          <tr>
            <th scope="col">{t(commonMessages.model)}</th>
            <th scope="col">{t(m.sent)}</th>
            <th scope="col" className="numeric">
              {t(m.requestsDone)}
            </th>
          </tr>
        </thead>
        <tbody>
          {waiting.map(({ judge, sentAt, done, requests, cancelling }) => (
            <tr key={`${judge} ${sentAt}`}>
              <th scope="row">
                <Row>
                  {judge}
                  {cancelling && <Badge tone="warning">{t(m.cancelling)}</Badge>}
                </Row>
              </th>
              <td>{time(sentAt)}</td>
              <td className="numeric">{t(commonMessages.countOf(done, requests))}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  );
}

/** Where asking through a batch service stands. It takes the place of a live run's card. */
export function BatchCard({ batch }: { batch: BatchStatus }): ReactNode {
  const t = useT();
  const { state, waiting, problem, trouble, notices, failures } = batch;
  const title = state === 'waiting' && waiting.length === 0 ? m.sending : m.states[state];
  const kinds = tokenKinds(batch);
  const unsummed = batch.cost === null && batch.judges.some(({ cost }) => cost !== null);
  const whyNoCost = unsummed ? priceMessages.byModel : runWords.noPrice;
  const costHint = batch.cost === null ? whyNoCost : waiting.length > 0 && m.notCounted;
  return (
    <Section card title={<span aria-live="polite">{t(title)}</span>}>
      {waiting.length > 0 && <WaitingBatches waiting={waiting} />}
      <Grid min={105}>
        <Stat label={t(m.round)}>{formatCount(Math.max(batch.round, 1))}</Stat>
        <Stat label={t(m.replies)}>{formatCount(batch.requests)}</Stat>
        <Stat label={t(runWords.tokens)} hint={kinds && t(kinds)}>
          {t(formatTokens(batch))}
        </Stat>
        <Stat label={t(state === 'waiting' ? m.costSoFar : runWords.cost)} hint={costHint && t(costHint)}>
          {formatCost(batch)}
        </Stat>
      </Grid>
      {unsummed && <Amounts label={t(runWords.cost)} rows={batch.judges.map((it) => [it.judge, formatCost(it)])} />}
      {problem && <Notice tone="bad">{t(problem.text)}</Notice>}
      {trouble && <Notice tone={trouble.passing ? 'warning' : 'bad'}>{t(trouble.text)}</Notice>}
      <Warnings warnings={failures.map(({ judge, count, reason }) => joinTexts([m.noVote(judge, count), reason]))} />
      {notices.length > 0 && (
        <Disclosure summary={t(m.history)} open={state === 'cancelled'}>
          <Warnings warnings={notices} />
        </Disclosure>
      )}
    </Section>
  );
}
