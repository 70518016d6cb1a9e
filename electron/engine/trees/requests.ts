import type { Passage } from '../../../shared/evidence/model';
import { sentencesOf } from '../../../shared/evidence/sentences';
import { termsOf } from '../../../shared/evidence/terms';
import type { Evidence } from '../../../shared/evidence/trees/model';
import {
  type ClaimDetail,
  claimDetailSchema,
  claimKinds,
  expanded,
  listed,
  type Stop,
  type VoteDetail,
} from '../../../shared/evidence/trees/model';
import type { Allowance } from '../../../shared/evidence/trees/rules';
import { admit, roomForChildren, withoutRepeats } from '../../../shared/evidence/trees/rules';
import type { TreeNode } from '../../../shared/evidence/trees/tree';
import type { AnswerRecord } from '../../../shared/model';
import { locateQuote, quoteFinder } from '../../../shared/quote';
import type { ModelReply, ModelRequest } from '../judges/contract';
import { estimateTokens } from '../judges/tokens';
import { checkPrompt, consolidationPrompt, extractionPrompt } from './prompts';
import { type ExtractedClaim, readExtraction, readJudgement, substantiate, traceCitations } from './replies';

export interface SpawnedClaim {
  kind: string;
  text: string;
  detail: ClaimDetail;
}

/** What a reply comes to: a vote, and the claims to be saved with it. */
export interface Finding {
  value: string;
  reason: string;
  detail: Partial<VoteDetail>;
  claims: SpawnedClaim[];
}

const CONTEXT_BEFORE = 1200;
const JUDGEMENT_TOKENS = 160;

/** `offset` is where `part` starts in the whole text. */
export function placeClaims(extracted: readonly ExtractedClaim[], part: string, offset: number): SpawnedClaim[] {
  const find = quoteFinder(part);
  return withoutRepeats(extracted, ({ claim }) => claim, []).map(({ claim, quote, implicit }) => {
    const spans = find(quote) ?? find(claim);
    const [first, last] = [spans?.[0], spans?.at(-1)];
    const closing = last ? Number(/[.,;。，；]/.test(part.charAt(last.end))) : 0;
    const span = first && last ? { start: offset + first.start, end: offset + last.end + closing } : null;
    return { kind: claimKinds.claim, text: claim, detail: { origin: 'model', quote, span, implicit } };
  });
}

export function subclaim(text: string): SpawnedClaim {
  return { kind: claimKinds.subclaim, text, detail: { origin: 'model', quote: '', span: null, implicit: false } };
}

/** A weak model copies the example in the prompt, which must not be scored as if it were the text. */
function isAbout(part: string, claims: readonly SpawnedClaim[]): boolean {
  const terms = new Set(termsOf(part));
  const drawnFrom = ({ text, detail }: SpawnedClaim): boolean =>
    detail.span !== null || termsOf(text).some((term) => terms.has(term));
  return claims.length === 0 || claims.some(drawnFrom);
}

/** A request, and the data with which its reply is read. */
export interface StepRequest<Context> {
  ask: ModelRequest;
  context: Context;
}

export interface ExtractionContext {
  text: string;
  /** Where the text starts in the whole answer. */
  start: number;
  mostClaims: number;
}

export function extractionRequest(
  record: AnswerRecord,
  { claim }: TreeNode,
  asked: string,
): StepRequest<ExtractionContext> {
  const { text } = claim;
  const start = claimDetailSchema.parse(claim.detail).span?.start ?? 0;
  const before = (record.answer.text ?? '').slice(Math.max(0, start - CONTEXT_BEFORE), start).replace(/^\p{Cs}/u, '');
  // Far more than any text holds, and yet an end for a model that repeats itself.
  const mostClaims = 8 + 4 * sentencesOf(text).length + Math.ceil(estimateTokens(text) / 15);
  return {
    ask: {
      ...extractionPrompt({ asked, before, text, mostClaims }),
      expectedOutputTokens: 100 + 4 * estimateTokens(text),
    },
    context: { text, start, mostClaims },
  };
}

export function extractionFinding({ text, start, mostClaims }: ExtractionContext, reply: ModelReply): Finding | null {
  const extracted = readExtraction(reply, mostClaims);
  const claims = extracted && placeClaims(extracted, text, start);
  return claims && isAbout(text, claims) ? { value: listed, reason: '', detail: {}, claims } : null;
}

function cite(...cited: Parameters<typeof traceCitations>): Pick<VoteDetail, 'evidence' | 'invented' | 'misquoted'> {
  const traced = traceCitations(...cited);
  return { ...traced, misquoted: traced.evidence.some(({ text, quote }) => quote !== '' && !locateQuote(text, quote)) };
}

function undecided(stop: Stop | null): { value: string; stop: Stop | null } {
  return { value: stop ? 'unsubstantiated' : expanded, stop };
}

export interface CheckContext {
  /** Null when there is no library. */
  passages: Passage[] | null;
  /** The claims that no sub-claim may repeat. */
  known: string[];
  allowance: Allowance;
}

export function checkRequest(
  { claim, ancestors, allowance }: TreeNode,
  passages: Passage[] | null,
  known: string[],
): StepRequest<CheckContext> {
  const prompt = checkPrompt({ claim: claim.text, ancestors, passages }, roomForChildren(allowance));
  return { ask: { ...prompt, expectedOutputTokens: JUDGEMENT_TOKENS }, context: { passages, known, allowance } };
}

export function checkFinding({ passages, known, allowance }: CheckContext, reply: ModelReply): Finding | null {
  const judgement = readJudgement(reply);
  if (!judgement) return null;
  const { verdict, reason, citations, subclaims } = judgement;
  const cited = cite(citations, passages ?? []);
  const growth = admit(verdict === 'need_more' ? subclaims : [], known, allowance);
  const { value, stop } =
    verdict === 'need_more' ? undecided(growth.stop) : substantiate(verdict, cited.evidence, passages !== null);
  return { value, reason, detail: { ...cited, stop }, claims: growth.admitted.map(subclaim) };
}

export interface ConsolidationContext {
  passages: Evidence[];
  /** For each sub-claim, the passages that it rests on. */
  citedBelow: Evidence[][];
  hasLibrary: boolean;
}

export function consolidationRequest(node: TreeNode, hasLibrary: boolean): StepRequest<ConsolidationContext> {
  const passages = node.opening?.detail.evidence ?? [];
  const children = node.children.map(({ claim, verdict, opening, consolidation }) => {
    const step = consolidation ?? opening;
    // A sub-claim that its passages did not settle lends none to its parent.
    const cited = verdict === 'unsubstantiated' ? [] : (step?.detail.evidence.filter((passage) => passage.cited) ?? []);
    return { text: claim.text, verdict: verdict ?? 'unsubstantiated', reason: step?.vote.reason ?? '', cited };
  });
  const subject = { claim: node.claim.text, ancestors: node.ancestors, passages: hasLibrary ? passages : null };
  return {
    ask: { ...consolidationPrompt(subject, children), expectedOutputTokens: JUDGEMENT_TOKENS },
    context: { passages, citedBelow: children.map((child) => child.cited), hasLibrary },
  };
}

export function consolidationFinding(
  { passages, citedBelow, hasLibrary }: ConsolidationContext,
  reply: ModelReply,
): Finding | null {
  const judgement = readJudgement(reply);
  if (!judgement || judgement.verdict === 'need_more') return null;
  const cited = cite(judgement.citations, passages, citedBelow);
  const { value, stop } = substantiate(judgement.verdict, cited.evidence, hasLibrary);
  return { value, reason: judgement.reason, detail: { ...cited, stop }, claims: [] };
}
