import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { HardClaim } from '../../../../shared/methods/rubric/audit/hard-claims';
import { methodsParagraph } from '../../../../shared/methods/rubric/audit/methods-paragraph';
import type { Statistics } from '../../../../shared/methods/rubric/audit/statistics';
import { withModelNames } from '../../../../shared/methods/rubric/audit/wording';
import { statisticsMessages as m } from '../../../../shared/methods/rubric/messages/statistics';
import { verbatim } from '../../../../shared/text';
import { localeOf, openClaims, toast, useAction, useT } from '../../../app';
import { BetweenReviewersPanel } from '../../../features/figures/agreement';
import { FigureTable } from '../../../features/figures/figure-table';
import { useModelName } from '../../../features/models/use-model-name';
import { Button, Card, LinkButton, Row, Section, Stack } from '../../../ui';
import { ProofPanel } from '../learning/proof-panel';
import { ScorecardSection } from '../scorecard/scorecard-section';
import { BetweenJudgesPanel, JudgePanel } from './agreement-panels';
import { DifferencePanel, ScorePanel } from './score-panels';

const FIRST_SHOWN = 6;

function HardClaimPanel({ claims }: { claims: HardClaim[] }): ReactNode {
  const t = useT();
  const [all, setAll] = useState(false);
  if (claims.length === 0) return null;
  return (
    <Section title={t(m.hardClaimsTitle)} description={t(m.hardClaimsMean)}>
      <FigureTable
        label={m.hardClaimsTitle}
        rows={all ? claims : claims.slice(0, FIRST_SHOWN)}
        columns={[
          { header: m.case, cell: (claim) => claim.casePosition },
          { header: m.level, words: true, cell: (claim) => claim.level },
          {
            header: m.claim,
            words: true,
            cell: ({ claimId, text }) => (
              <LinkButton
                className="figure-claim"
                lang={localeOf(text)}
                onClick={() => openClaims({ claimId }, verbatim(text))}
              >
                {text}
              </LinkButton>
            ),
          },
          { header: m.split, cell: (claim) => t(m.ofAnswers(claim.split, claim.answers)) },
          { header: m.overruled, cell: (claim) => t(m.ofAnswers(claim.overruled, claim.answers)) },
        ]}
      />
      {!all && claims.length > FIRST_SHOWN && (
        <Row>
          <Button size="small" onClick={() => setAll(true)}>
            {t(m.showAll(claims.length))}
          </Button>
        </Row>
      )}
    </Section>
  );
}

function MethodsPanel({ paragraph }: { paragraph: string }): ReactNode {
  const t = useT();
  const copy = useAction(async () => {
    await navigator.clipboard.writeText(paragraph);
    toast(m.copied);
  });
  return (
    <Section
      title={t(m.methodsTitle)}
      description={t(m.methodsMeans)}
      actions={
        <Button icon={Copy} onClick={() => copy.run()}>
          {t(m.copy)}
        </Button>
      }
    >
      <Card>
        <p className="methods-paragraph" lang="en">
          {paragraph}
        </p>
      </Card>
    </Section>
  );
}

/** Everything that says how far a rubric review's scores can be trusted. */
export function StatisticsPanels({ statistics: byColumn }: { statistics: Statistics }): ReactNode {
  const statistics = withModelNames(byColumn, useModelName());
  const judged = statistics.facts.byHand === null;
  const audited = judged && statistics.judges.length > 0;
  return (
    <Stack gap={6}>
      {judged && <ScorePanel statistics={statistics} />}
      <DifferencePanel differences={statistics.differences} />
      {audited && <JudgePanel statistics={statistics} />}
      {statistics.learning && <ProofPanel learning={statistics.learning} />}
      <ScorecardSection unfolded={!audited}>
        {judged && !audited && <JudgePanel statistics={statistics} />}
      </ScorecardSection>
      <BetweenReviewersPanel reviewers={statistics.reviewers} />
      <BetweenJudgesPanel judges={statistics.betweenJudges} />
      <HardClaimPanel claims={statistics.hardClaims} />
      <MethodsPanel paragraph={methodsParagraph(statistics)} />
    </Stack>
  );
}
