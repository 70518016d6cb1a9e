import type { ReactNode } from 'react';
import type { JudgeSetup } from '../../../shared/api/judges';
import type { RunEstimate } from '../../../shared/api/runs';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { priceMessages } from '../../../shared/messages/prices';
import { runScreenMessages as runWords } from '../../../shared/messages/run-screen';
import { formatCost, mixesCurrencies } from '../../../shared/money';
import { formatCount } from '../../../shared/text';
import { useT } from '../../app';
import { Grid, Notice, Stat } from '../../ui';
import { formatTokens } from './spending';

export function Amounts({ label, rows }: { label: string; rows: [name: string, amount: string][] }): ReactNode {
  return (
    <div>
      <div className="field-label">{label}</div>
      <ul className="host-list">
        {rows.map(([name, amount]) => (
          <li key={name}>
            <span className="grow">{name}</span>
            <span className="muted">{amount}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What asking would use and cost, and who would receive the text. */
export function Estimate({ estimate, setup }: { estimate: RunEstimate; setup: JudgeSetup }): ReactNode {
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
  const { batchCost = null } = estimate;
  const costsOf = ({ batchCost: cost = null, ...live }: RunEstimate['judges'][number]): string =>
    cost === null
      ? formatCost(live)
      : `${formatCost(live)} · ${t(priceMessages.inBatch)} ${formatCost({ ...live, cost })}`;
  const notes = [
    m.rough,
    ...(unpriced.length > 0 ? [m.noPrice(unpriced.join(', '))] : []),
    ...(asked.some(({ currency }) => currency) ? [priceMessages.listed] : []),
    ...(mixesCurrencies(asked) ? [priceMessages.notAdded] : []),
  ];
  return (
    <>
      <Grid min={batchCost === null ? 80 : 110}>
        <Stat label={t(runWords.requests)}>{formatCount(estimate.requests)}</Stat>
        <Stat label={t(runWords.tokens)}>{t(formatTokens(estimate))}</Stat>
        <Stat label={t(batchCost === null ? runWords.cost : priceMessages.live)}>{formatCost(estimate)}</Stat>
        {batchCost !== null && (
          <Stat label={t(priceMessages.inBatch)}>{formatCost({ ...estimate, cost: batchCost })}</Stat>
        )}
      </Grid>
      {estimate.cost === null && unpriced.length < asked.length && (
        <Amounts label={t(runWords.cost)} rows={asked.map((judge) => [judge.judge, costsOf(judge)])} />
      )}
      <p className="muted small">{notes.map((note) => t(note)).join(' ')}</p>
      <Amounts
        label={t(m.sentTo)}
        rows={[...requestsByHost].map(([host, count]) => [host, t(m.requestCount(count))])}
      />
    </>
  );
}
