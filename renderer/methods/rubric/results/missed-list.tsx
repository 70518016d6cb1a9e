import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import { type Finding, finderOf } from '../../../../shared/methods/rubric/analysis/findings';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { localeOf, openClaims, useT } from '../../../app';
import { Badge, Empty, LinkButton, Stack, Table } from '../../../ui';

export function MissedList({ analysis }: { analysis: Analysis }): ReactNode {
  const t = useT();
  const { total, listed } = analysis.missed;
  if (total === 0) return <Empty icon={CircleCheck} title={t(m.noMissed)} />;
  const open = ({ claimId, answers }: Finding): void =>
    openClaims({ claimId, answerIds: answers.map(({ answerId }) => answerId) }, m.missed);
  return (
    <Stack>
      <p className="muted">
        {t(m.missedHint)} {listed.length < total && t(m.firstOnly(listed.length, total))}
      </p>
      <Table label={t(m.missed)}>
        <thead>
          <tr>
            <th scope="col" className="numeric">
              {t(m.case)}
            </th>
            <th scope="col">{t(m.claim)}</th>
            <th scope="col">{t(m.source)}</th>
          </tr>
        </thead>
        <tbody className="results-findings">
          {listed.map((finding) => (
            <tr key={`${finding.claimId} ${finding.answers[0]?.answerId}`}>
              <td className="numeric">{finding.position}</td>
              <td>
                <LinkButton lang={localeOf(finding.text)} onClick={() => open(finding)}>
                  {finding.text}
                </LinkButton>
                <span className="results-aside" lang={localeOf(finding.question)}>
                  {finding.question}
                </span>
              </td>
              <td>
                <Badge tone={finding.decided ? 'accent' : 'neutral'}>{t(finderOf(finding))}</Badge>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Stack>
  );
}
