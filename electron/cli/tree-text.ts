import type { Counts, TreeFigures } from '../../shared/methods/claim-tree/figures';
import { measuresOf } from '../../shared/methods/claim-tree/measures';
import { treeResultMessages } from '../../shared/methods/claim-tree/messages/results';
import { treeMessages, verdictNames } from '../../shared/methods/claim-tree/messages/review';
import { outcomes } from '../../shared/methods/claim-tree/model';
import type { ClaimReport } from '../../shared/methods/claim-tree/report';
import { decimal } from '../../shared/statistics/format';

const grounds: Partial<Record<NonNullable<ClaimReport['basis']>, string>> = {
  'own knowledge': ', on own knowledge',
  reviewer: ', by a reviewer',
};

const oneLine = (words: string): string => words.replace(/\s+/g, ' ');

function linesOf(claim: ClaimReport, indent = ''): string[] {
  const { id, verdict, basis, origin, evidence, children } = claim;
  const mark = verdict === null ? '' : `[${verdict}${(basis && grounds[basis]) ?? ''}] `;
  const shown = evidence.filter(({ cited }) => cited || verdict === null);
  const sources = new Set(shown.map(({ document, page }) => (page === null ? document : `${document} p. ${page}`)));
  return [
    `${indent}${id}  ${mark}${oneLine(claim.claim)}${origin === 'reviewer' ? ' (added by a reviewer)' : ''}`,
    ...(sources.size > 0 ? [`${indent}    evidence: ${[...sources].join(', ')}`] : []),
    ...evidence.flatMap(({ misquote }) =>
      misquote ? [`${indent}    ${treeMessages.notInCited(oneLine(misquote)).en}`] : [],
    ),
    ...children.flatMap((child) => linesOf(child, `${indent}  `)),
  ];
}

export function treesText(claims: readonly ClaimReport[]): string {
  return claims.flatMap((claim) => linesOf(claim)).join('\n');
}

function countsText(counts: Counts): string {
  return outcomes.map((outcome) => `${counts[outcome]} ${verdictNames[outcome].en.toLowerCase()}`).join(', ');
}

export function figuresText(figures: TreeFigures): string {
  const measures = measuresOf(figures);
  const lines = [figures.overall, ...figures.domains].flatMap(({ domain, reviewed }) => [
    `${domain === null ? 'All' : domain || treeResultMessages.noDomain.en}: ${countsText(reviewed.claims)}`,
    ...measures.map(({ name, of }) => `  ${name.en.padEnd(24)}${decimal(of(reviewed))}`),
  ]);
  const { gold } = figures.overall.reviewed;
  if (gold) lines.push(treeResultMessages.unalignedCounts(gold.unalignedGold, gold.labels, gold.unalignedClaims).en);
  return lines.join('\n');
}
