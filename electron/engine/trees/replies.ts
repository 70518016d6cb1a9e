import type { Passage } from '../../../shared/evidence/model';
import type { Evidence, Stop, Verdict } from '../../../shared/evidence/trees/model';
import { readBoolean } from '../../../shared/judges/loose-values';
import { isRecord } from '../../../shared/validation';
import type { ModelReply } from '../judges/contract';

export interface ExtractedClaim {
  claim: string;
  quote: string;
  implicit: boolean;
}

export interface Judgement {
  verdict: Verdict | 'need_more';
  reason: string;
  citations: { id: string; quote: string }[];
  subclaims: string[];
}

const verdictWords = new Map<string, Judgement['verdict']>([
  ...['accept', 'accepted', 'supported'].map((word) => [word, 'accept'] as const),
  ...['reject', 'rejected', 'refuted', 'contradicted'].map((word) => [word, 'reject'] as const),
  ...['unsubstantiated', 'notenoughinformation'].map((word) => [word, 'unsubstantiated'] as const),
  ...['needmore', 'needsmore'].map((word) => [word, 'need_more'] as const),
]);

function field(value: unknown, ...names: string[]): unknown {
  if (!isRecord(value)) return undefined;
  return Object.entries(value).find(([name]) => names.includes(name.toLowerCase().replace(/[_\s-]/g, '')))?.[1];
}

function words(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

function listOf(value: unknown): unknown[] {
  return value === undefined || value === null || value === '' ? [] : [value].flat();
}

function statement(value: unknown): string {
  return words(field(value, 'claim', 'subclaim', 'text') ?? value);
}

/** A list that is cut off, too long or partly unreadable is refused whole: a claim left out would pass unchecked. */
export function readExtraction({ json, cutOff }: ModelReply, mostClaims: number): ExtractedClaim[] | null {
  const entries = Array.isArray(json) ? json : field(json, 'claims');
  if (cutOff || !Array.isArray(entries) || entries.length > mostClaims) return null;
  const claims = entries.map((entry) => ({
    claim: statement(entry),
    quote: words(field(entry, 'quote')),
    implicit: readBoolean(field(entry, 'implicit')) === true,
  }));
  return claims.every(({ claim }) => claim !== '') ? claims : null;
}

export function readJudgement({ json, cutOff }: ModelReply): Judgement | null {
  const verdict = verdictWords.get(
    words(field(json, 'verdict'))
      .toLowerCase()
      .replace(/[_\s.-]/g, ''),
  );
  if (cutOff || !verdict) return null;
  return {
    verdict,
    reason: words(field(json, 'reason')),
    citations: listOf(field(json, 'citations'))
      .map((entry) => ({ id: words(field(entry, 'id') ?? entry), quote: words(field(entry, 'quote')) }))
      .filter(({ id }) => id !== ''),
    subclaims: listOf(field(json, 'subclaims')).map(statement),
  };
}

function samePassage(first: Passage, second: Passage): boolean {
  return first.document === second.document && first.page === second.page && first.text === second.text;
}

/**
 * Marks the passages that a reply cites, and lists the ids that name nothing it was shown.
 * Citing a sub-claim cites the passages on which that sub-claim's verdict rests.
 */
export function traceCitations(
  citations: Judgement['citations'],
  passages: readonly Passage[],
  children: readonly (readonly Evidence[])[] = [],
): { evidence: Evidence[]; invented: string[] } {
  const evidence = passages.map((passage) => ({ ...passage, cited: false, quote: '' }));
  const invented: string[] = [];
  for (const { id, quote } of citations) {
    const [, letter = '', number] =
      /^[[(]?(p|s|passage|)\s*(\d+)[\])]?$/.exec(id.normalize('NFKC').toLowerCase()) ?? [];
    const at = Number(number) - 1;
    const passage = passages[at];
    const sources = letter === 's' ? children[at] : passage && [{ ...passage, cited: true, quote }];
    if (!sources) invented.push(id);
    for (const source of sources ?? []) {
      const held = evidence.find((candidate) => samePassage(candidate, source));
      if (!held) evidence.push(source);
      else Object.assign(held, { cited: true, quote: held.quote || source.quote });
    }
  }
  return { evidence, invented };
}

/** With a library, accepting or rejecting needs a passage that was really retrieved. */
export function substantiate(
  verdict: Verdict,
  evidence: readonly Evidence[],
  hasLibrary: boolean,
): { value: Verdict; stop: Stop | null } {
  const stands = verdict === 'unsubstantiated' || !hasLibrary || evidence.some(({ cited }) => cited);
  return stands ? { value: verdict, stop: null } : { value: 'unsubstantiated', stop: 'uncited' };
}
