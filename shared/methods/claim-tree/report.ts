import type { Assessed, Item } from '../../assessment';
import type { OwnId, Passage } from '../../evidence/model';
import { type Quoted, quotedIn } from '../../evidence/trees/quotes';
import { asVerdict, type ClaimDetail, caseDetailSchema, claimKinds, nodeOf, type Verdict } from './model';

export interface ClaimReport {
  /** The input's own id for a claim that it gave; otherwise the passage's id and the claim's place, as in "p7.3.1". */
  id: OwnId;
  claim: string;
  /** Who worded the claim. Absent when only evidence was asked for. */
  origin?: ClaimDetail['origin'];
  /** With any reviewer's ruling. Null when only evidence was asked for. */
  verdict: Verdict | 'unresolved' | null;
  reason: string;
  /** What the verdict rests on. Null without one. */
  basis: 'library' | 'own knowledge' | 'sub-claims' | 'reviewer' | null;
  /** Best first: the cited passages, then the others that were retrieved. */
  evidence: (Passage & { cited: boolean } & Partial<Quoted>)[];
  children: ClaimReport[];
}

export function groundsOf(item: Item): ClaimReport['basis'] {
  const { byRule, ownKnowledge } = nodeOf(item);
  if (item.outcome === null) return null;
  if (item.ruling.state === 'decided') return 'reviewer';
  if (byRule) return 'sub-claims';
  return ownKnowledge ? 'own knowledge' : 'library';
}

/** One text's trees. A part whose claims could not be listed stands in for them as one unresolved claim. */
export function claimReports({ record, assessment }: Assessed): ClaimReport[] {
  const { id, single } = caseDetailSchema.parse(record.case.detail);
  const roots: ClaimReport[] = [];
  const byClaim = new Map<number | null, ClaimReport>();
  for (const item of assessment.items) {
    const { claim, outcome } = item;
    if (claim.kind === claimKinds.extraction && outcome !== null) continue;
    const { label, origin, reason, evidence } = nodeOf(item);
    const parent = byClaim.get(claim.parentId);
    const ownId = single && origin === 'input' ? id : `${id}.${label}`;
    const report: ClaimReport = {
      id: parent ? `${parent.id}.${parent.children.length + 1}` : ownId,
      claim: claim.text,
      origin,
      verdict: asVerdict(outcome) ?? 'unresolved',
      reason,
      basis: groundsOf(item),
      evidence: evidence.map((passage) => ({ ...passage, ...quotedIn(passage) })),
      children: [],
    };
    byClaim.set(claim.id, report);
    (parent?.children ?? roots).push(report);
  }
  return roots;
}
