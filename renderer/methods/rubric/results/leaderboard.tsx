import type { ReactNode } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import type { Statistics } from '../../../../shared/methods/rubric/audit/statistics';
import { colourOf } from '../../../../shared/methods/rubric/charts/parts';
import { auditMessages } from '../../../../shared/methods/rubric/messages/audit';
import { byHandMessages } from '../../../../shared/methods/rubric/messages/by-hand';
import { chartMessages } from '../../../../shared/methods/rubric/messages/charts';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { statisticsMessages } from '../../../../shared/methods/rubric/messages/statistics';
import { bestFirst } from '../../../../shared/results/leaderboard';
import { decimal, range } from '../../../../shared/statistics/format';
import type { Estimate } from '../../../../shared/statistics/intervals';
import { formatCount, joinTexts, type Text, verbatim } from '../../../../shared/text';
import { goTo, useT } from '../../../app';
import { LinkButton, ScoreValue, Table } from '../../../ui';
import { FigureCell } from './figure-cell';

function CorrectedCell({ corrected, begun }: { corrected?: Estimate | null; begun: boolean }): ReactNode {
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

export function Leaderboard({ analysis, statistics }: { analysis: Analysis; statistics: Statistics }): ReactNode {
  const t = useT();
  const { byHand } = statistics.facts;
  const audited = analysis.models.some(({ corrected }) => corrected);
  const begun = statistics.audit?.state === 'open';
  const ranked = bestFirst(analysis.models, ({ score, corrected }) => ({
    score: score?.value ?? null,
    corrected: corrected ?? null,
  }));
  const correctedHeader: [Text, Text] = [m.corrected, statisticsMessages.correctedScoreMeans];
  const scoreHeaders: [Text, Text][] = byHand
    ? [
        [commonMessages.score, byHandMessages.scoreMeans],
        [byHandMessages.overCases, byHandMessages.overCasesMeans],
      ]
    : [
        ...(audited ? [correctedHeader] : []),
        [audited ? statisticsMessages.decidedScore : commonMessages.score, statisticsMessages.decidedScoreMeans],
        [m.judgesScore, statisticsMessages.judgesScoreMeans],
        ...(audited ? [] : [correctedHeader]),
      ];
  const headers = [
    ...scoreHeaders,
    [chartMessages.sd],
    [chartMessages.median],
    [m.scored],
    [commonMessages.unresolved],
  ] as const;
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
        {ranked.map((model) => {
          const { modelId, name, score, spread, empty, unjudged, unresolved } = model;
          const { corrected, overCases } = statistics.models.find((each) => each.modelId === modelId) ?? {};
          const shown = <ScoreValue score={score} digits={3} />;
          const all = { filter: { modelId }, title: verbatim(name), none: score === null };
          return (
            <tr key={modelId}>
              <th scope="row">
                <span className="results-swatch" style={{ background: colourOf(analysis.models.indexOf(model)) }} />
                {name}
              </th>
              {audited && <CorrectedCell corrected={corrected} begun={begun} />}
              <FigureCell {...all}>{audited ? shown : <strong>{shown}</strong>}</FigureCell>
              {byHand ? (
                <td className="numeric">{overCases ? range(overCases, '–') : decimal(null)}</td>
              ) : (
                <>
                  <FigureCell {...all}>{decimal(model.judgesScore)}</FigureCell>
                  {!audited && <CorrectedCell begun={begun} />}
                </>
              )}
              <FigureCell {...all}>{decimal(spread?.sd)}</FigureCell>
              <FigureCell {...all}>{decimal(spread?.median)}</FigureCell>
              <FigureCell {...all}>
                {formatCount(model.n)}
                {empty + unjudged > 0 && <span className="results-aside">{t(m.leftOut(empty, unjudged))}</span>}
              </FigureCell>
              <FigureCell
                filter={{ modelId, outcome: null }}
                title={joinTexts([commonMessages.unresolved, verbatim(name)], ' · ')}
                none={unresolved === 0}
              >
                {formatCount(unresolved)}
              </FigureCell>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
