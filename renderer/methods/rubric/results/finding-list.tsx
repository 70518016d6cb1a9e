import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import type { Analysis } from '../../../../shared/methods/rubric/analysis/analyse';
import { type Finding, finderOf } from '../../../../shared/methods/rubric/analysis/findings';
import { resultMessages as m } from '../../../../shared/methods/rubric/messages/results';
import { claimKinds } from '../../../../shared/methods/rubric/model';
import { localeOf, openClaims, useT } from '../../../app';
import { Badge, Empty, LinkButton, Stack, Table } from '../../../ui';

const wording = {
  dangerous: { hint: m.dangerousHint, none: m.noDangerous },
  missed: { hint: m.missedHint, none: m.noMissed },
};

export function FindingList({ analysis, list }: { analysis: Analysis; list: keyof typeof wording }): ReactNode {
  const t = useT();
  const { total, listed } = analysis[list];
  if (total === 0) return <Empty icon={CircleCheck} title={t(wording[list].none)} />;
  const names = new Map(analysis.models.map(({ modelId, name }) => [modelId, name]));
  const open = ({ claimId, answers }: Finding): void =>
    openClaims({ claimId, answerIds: answers.map(({ answerId }) => answerId) }, m[list]);
  return (
    <Stack>
      <p className="muted">
        {t(wording[list].hint)} {listed.length < total && t(m.firstOnly(listed.length, total))}
      </p>
      <Table label={t(m[list])}>
        <thead>
          <tr>
            <th scope="col" className="numeric">
              {t(m.case)}
            </th>
            <th scope="col">{t(m.claim)}</th>
            {list === 'dangerous' && <th scope="col">{t(commonMessages.model)}</th>}
            <th scope="col">{t(m.source)}</th>
          </tr>
        </thead>
        <tbody className="results-findings">
          {listed.map((finding) => (
            <tr key={`${finding.claimId} ${finding.answers[0]?.answerId}`}>
              <td className="numeric">{finding.position}</td>
              <td>
                {finding.kind === claimKinds.passage && (
                  <>
                    <Badge>{t(m.passage)}</Badge>{' '}
                  </>
                )}
                <LinkButton lang={localeOf(finding.text)} onClick={() => open(finding)}>
                  {finding.text}
                </LinkButton>
                <span className="results-aside" lang={localeOf(finding.question)}>
                  {finding.question}
                </span>
              </td>
              {list === 'dangerous' && <td>{finding.answers.map(({ modelId }) => names.get(modelId)).join(', ')}</td>}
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
