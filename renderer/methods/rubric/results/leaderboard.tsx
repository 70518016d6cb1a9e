import type { ReactNode } from 'react';
import type { ItemFilter } from '../../../../shared/api/review';
import { commonMessages } from '../../../../shared/messages/common';
import type { ModelResult, Overview } from '../../../../shared/methods/rubric/analysis/overview';
import type { Statistics } from '../../../../shared/methods/rubric/audit/statistics';
import { filterFor } from '../../../../shared/methods/rubric/charts/main-chart';
import { auditMessages } from '../../../../shared/methods/rubric/messages/audit';
import { byHandMessages } from '../../../../shared/methods/rubric/messages/by-hand';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { statisticsMessages } from '../../../../shared/methods/rubric/messages/statistics';
import { decimal, percent, range } from '../../../../shared/statistics/format';
import { formatCount, joinTexts, type Text, verbatim } from '../../../../shared/text';
import { goTo, useT } from '../../../app';
import { LinkButton, ScoreValue, Table } from '../../../ui';
import { FigureCell } from './figure-cell';

function CorrectedCell({ model: { corrected }, begun }: { model: ModelResult; begun: boolean }): ReactNode {
  const t = useT();
  return (
    <td className="numeric">
      <LinkButton onClick={() => goTo('audit')}>
        {corrected ? (
          <>
            <strong>{decimal(corrected.estimate)}</strong> ({range(corrected, '–')})
          </>
        ) : (
          t(begun ? auditMessages.states.open : m.needsAudit)
        )}
      </LinkButton>
    </td>
  );
}

function DangerCell({ model, overview }: { model: ModelResult; overview: Overview }): ReactNode {
  const t = useT();
  const { n, of, confirmed, interval } = model.dangers;
  const own = overview.dangers.filter(({ modelId }) => model.modelIds.includes(modelId));
  const filter: ItemFilter = { items: own.map(({ answerId, claimId }) => ({ answerId, claimId })) };
  return (
    <FigureCell filter={filter} title={joinTexts([m.dangerous, verbatim(model.displayName)], ' · ')} none={n === 0}>
      {interval ? t(m.countOf(n, of)) : decimal(null)}
      {interval && ` (${percent(interval.low, 0)}–${percent(interval.high, 0)})`}
      {n > 0 && <span className="results-aside">{t(m.confirmedCount(confirmed))}</span>}
    </FigureCell>
  );
}

export function Leaderboard({ overview, statistics }: { overview: Overview; statistics: Statistics }): ReactNode {
  const t = useT();
  const { audited, models } = overview;
  const { byHand } = statistics.facts;
  const begun = statistics.audit?.state === 'open';
  const sampled = models.some(({ modelIds }) => modelIds.length > 1);
  const open = models.some(({ unresolved }) => unresolved > 0);
  const corrected: [Text, Text] = [m.corrected, statisticsMessages.correctedScoreMeans];
  const scoreHeaders: [Text, Text][] = byHand
    ? [
        [commonMessages.score, byHandMessages.scoreMeans],
        [byHandMessages.overCases, byHandMessages.overCasesMeans],
      ]
    : [
        ...(audited ? [corrected] : []),
        [audited ? statisticsMessages.decidedScore : commonMessages.score, statisticsMessages.decidedScoreMeans],
        [m.judgesScore, statisticsMessages.judgesScoreMeans],
        ...(audited ? [] : [corrected]),
      ];
  const headers: [Text, Text?][] = [
    ...scoreHeaders,
    [sampled ? m.dangerousCases : m.dangerousAnswers, m.dangerRateMeans],
    [sampled ? m.scoredCases : m.scored],
    ...(open ? [[commonMessages.unresolved] as [Text]] : []),
  ];
  return (
    <Table label={t(m.leaderboard)}>
      <thead>
        <tr>
          <th scope="col">{t(commonMessages.model)}</th>
          {headers.map(([header, meaning]) => (
            <th key={header.en} scope="col" className="numeric" title={meaning && t(meaning)}>
              {t(header)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {models.map((model) => {
          const { modelId, modelIds, displayName, score, overCases, empty, unjudged, unresolved } = model;
          const shown = <ScoreValue score={score} digits={3} />;
          const all = { filter: filterFor(model), title: verbatim(displayName), none: score === null };
          return (
            <tr key={modelId}>
              <th scope="row">
                {displayName}
                {modelIds.length > 1 && <span className="results-aside">{t(m.samples(modelIds.length))}</span>}
              </th>
              {audited && <CorrectedCell model={model} begun={begun} />}
              <FigureCell {...all}>{audited ? shown : <strong>{shown}</strong>}</FigureCell>
              {byHand ? (
                <td className="numeric">{overCases ? range(overCases, '–') : decimal(null)}</td>
              ) : (
                <>
                  <FigureCell {...all}>{decimal(model.judgesScore)}</FigureCell>
                  {!audited && <CorrectedCell model={model} begun={begun} />}
                </>
              )}
              <DangerCell model={model} overview={overview} />
              <FigureCell {...all}>
                {formatCount(model.n)}
                {empty + unjudged > 0 && <span className="results-aside">{t(m.leftOut(empty, unjudged))}</span>}
              </FigureCell>
              {open && (
                <FigureCell
                  filter={{ ...all.filter, outcome: null }}
                  title={joinTexts([commonMessages.unresolved, all.title], ' · ')}
                  none={unresolved === 0}
                >
                  {formatCount(unresolved)}
                </FigureCell>
              )}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
