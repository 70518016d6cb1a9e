import type { ReactNode } from 'react';
import { percentRange, promptName, shownName } from '../../../shared/methods/exam/describe';
import { type Grouping, type SittingResult, seedOf, settled } from '../../../shared/methods/exam/leaderboard';
import { groupingMessages, examResultMessages as m } from '../../../shared/methods/exam/messages/screens';
import { labelOf } from '../../../shared/model-label';
import { percent } from '../../../shared/statistics/format';
import { verbatim } from '../../../shared/text';
import { openClaims, useReview, useT } from '../../app';
import { LinkButton, Table } from '../../ui';

export function SittingName({ result }: { result: SittingResult }): ReactNode {
  const t = useT();
  const { sitting } = result;
  const seed = seedOf(result);
  const detail = useReview().models.find(({ id }) => id === result.modelId)?.detail ?? {};
  return (
    <div className="exam-sitting">
      {labelOf(detail).displayName ?? shownName(result)}{' '}
      <span className="muted small">
        {sitting.asking ? promptName(sitting) : t(m.predictions)}
        {seed !== null && ` · ${t(m.shuffled(seed))}`}
      </span>
    </div>
  );
}

/** Accuracy by year or subject, with a column for each sitting. */
export function Breakdown({ results, grouping }: { results: SittingResult[]; grouping: Grouping }): ReactNode {
  const t = useT();
  const groups = new Map(results.flatMap((result) => result.groups[grouping].map((group) => [group.name, group])));
  const withStudents = [...groups.values()].some(({ tally }) => tally.students);
  return (
    <Table label={t(groupingMessages[grouping])}>
      <thead>
        <tr>
          <th scope="col">{t(groupingMessages[grouping])}</th>
          {results.map((result) => (
            <th key={result.modelId} scope="col" className="numeric">
              <SittingName result={result} />
            </th>
          ))}
          {withStudents && (
            <th scope="col" className="numeric">
              {t(m.students)}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {[...groups].map(([name, { tally: overall }]) => (
          <tr key={name}>
            <th scope="row">{name || t(m.noGroup)}</th>
            {results.map((result) => {
              const group = result.groups[grouping].find((candidate) => candidate.name === name);
              return (
                <td key={result.modelId} className="numeric">
                  {group && (
                    <>
                      <LinkButton
                        title={`${t(m.interval)}: ${percentRange(group.tally.accuracy)}`}
                        onClick={() => openClaims({ answerIds: group.answerIds }, verbatim(`${name} · ${result.name}`))}
                      >
                        {percent(group.tally.accuracy?.estimate ?? null)}
                      </LinkButton>{' '}
                      <span className="muted small">{`${group.tally.correct} / ${settled(group.tally)}`}</span>
                    </>
                  )}
                </td>
              );
            })}
            {withStudents && <td className="numeric">{percent(overall.students?.accuracy ?? null)}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
