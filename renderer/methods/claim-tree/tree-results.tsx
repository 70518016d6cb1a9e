import { ListTree } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GoldFigures, ScopedFigures, TreeFigures } from '../../../shared/methods/claim-tree/figures';
import { type Measure, measuresOf } from '../../../shared/methods/claim-tree/measures';
import { treeResultMessages as m } from '../../../shared/methods/claim-tree/messages/results';
import { verdictNames } from '../../../shared/methods/claim-tree/messages/review';
import { claimKinds, outcomes, verdicts } from '../../../shared/methods/claim-tree/model';
import { decimal } from '../../../shared/statistics/format';
import { formatCount } from '../../../shared/text';
import { goTo, openClaims, useCall, useReview, useT } from '../../app';
import { Button, Empty, Grid, LinkButton, Loaded, Page, Section, Stat, Table } from '../../ui';
import { Cautions } from './cautions';

function ClaimCount({ scope, outcome }: { scope: ScopedFigures; outcome: (typeof outcomes)[number] }): ReactNode {
  const t = useT();
  const count = scope.reviewed.claims[outcome];
  if (count === 0) return 0;
  const filter = {
    kind: claimKinds.claim,
    outcome: outcome === 'unresolved' ? null : outcome,
    category: scope.domain ?? undefined,
  };
  return (
    <LinkButton
      aria-label={`${t(verdictNames[outcome])}: ${count}`}
      onClick={() => openClaims(filter, verdictNames[outcome])}
    >
      {formatCount(count)}
    </LinkButton>
  );
}

function Measures({ measures, scope }: { measures: Measure[]; scope: ScopedFigures }): ReactNode {
  const t = useT();
  return (
    <Grid min={200}>
      {measures.map(({ name, hint, of }) => (
        <Stat key={name.en} label={t(name)} hint={t(hint)}>
          {decimal(of(scope.reviewed))}{' '}
          {of(scope.model) !== of(scope.reviewed) && (
            <span className="muted small tree-aside">{t(m.modelAlone(decimal(of(scope.model))))}</span>
          )}
        </Stat>
      ))}
    </Grid>
  );
}

function Confusion({ gold }: { gold: GoldFigures }): ReactNode {
  const t = useT();
  const columns = [...outcomes, 'unaligned' as const];
  return (
    <Table label={t(m.confusion)}>
      <thead>
        <tr>
          <th scope="col">{t(m.goldLabel)}</th>
          {columns.map((column) => (
            <th key={column} className="numeric">
              {t(column === 'unaligned' ? m.unaligned : verdictNames[column])}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {verdicts
          .filter((label) => label !== 'unsubstantiated' || gold.threeWayAccuracy !== null)
          .map((label) => (
            <tr key={label}>
              <th scope="row">{t(m.gold[label])}</th>
              {columns.map((column) => (
                <td key={column} className={column === label ? 'numeric tree-agreed' : 'numeric'}>
                  {formatCount(gold.confusion[label][column])}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </Table>
  );
}

function Domains({ domains, measures }: { domains: ScopedFigures[]; measures: Measure[] }): ReactNode {
  const t = useT();
  return (
    <Table label={t(m.byDomain)}>
      <thead className="tree-domains">
        <tr>
          <th scope="col">{t(m.domain)}</th>
          {[...outcomes.map((outcome) => verdictNames[outcome]), ...measures.map(({ name }) => name)].map((name) => (
            <th key={name.en} className="numeric">
              {t(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {domains.map((scope) => (
          <tr key={scope.domain}>
            <th scope="row">{scope.domain || t(m.noDomain)}</th>
            {outcomes.map((outcome) => (
              <td key={outcome} className="numeric">
                <ClaimCount scope={scope} outcome={outcome} />
              </td>
            ))}
            {measures.map(({ name, of }) => (
              <td key={name.en} className="numeric">
                {decimal(of(scope.reviewed))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function AllFigures({ figures }: { figures: TreeFigures }): ReactNode {
  const t = useT();
  const { overall, domains } = figures;
  const { withoutClaims, factualShare, gold } = overall.reviewed;
  const measures = measuresOf(figures);
  if (factualShare === null && withoutClaims === 0 && figures.rulingsSetAside === 0) {
    return (
      <Empty
        icon={ListTree}
        title={t(m.nothingYet)}
        action={<Button onClick={() => goTo('judges')}>{t(m.goToJudge)}</Button>}
      >
        {t(m.nothingYetHint)}
      </Empty>
    );
  }
  return (
    <>
      <Cautions figures={figures} />
      <Section card title={t(m.theText)} description={t(m.topLevelOnly)}>
        <Grid min={200}>
          {outcomes.map((outcome) => (
            <Stat key={outcome} label={t(verdictNames[outcome])}>
              <ClaimCount scope={overall} outcome={outcome} />
            </Stat>
          ))}
        </Grid>
        <Measures measures={measures.filter(({ rates }) => rates === 'text')} scope={overall} />
      </Section>
      {gold && (
        <Section card title={t(m.theChecker)}>
          <Measures measures={measures.filter(({ rates }) => rates === 'checker')} scope={overall} />
          <Confusion gold={gold} />
          <p className="muted small">
            <strong>{t(m.unalignedCounts(gold.unalignedGold, gold.labels, gold.unalignedClaims))}</strong>{' '}
            {t(m.alignment)}
          </p>
        </Section>
      )}
      {domains.length > 1 && (
        <Section title={t(m.byDomain)}>
          <Domains domains={domains} measures={measures} />
        </Section>
      )}
    </>
  );
}

export function TreeResults(): ReactNode {
  const t = useT();
  const { review } = useReview();
  const figures = useCall('claimTree.figures', { review });
  return (
    <Page title={t(m.title)}>
      <Loaded state={figures}>{(data) => <AllFigures figures={data} />}</Loaded>
    </Page>
  );
}
