import { cutText } from '../../../shared/evidence/sentences';
import type { ClaimDetail, TreeSettings } from '../../../shared/evidence/trees/model';
import type { Tree } from '../../../shared/evidence/trees/tree';
import type { AnswerRecord, Claim, RoleId } from '../../../shared/model';
import type { Span } from '../../../shared/quote';
import type { Destination, PlanInput } from '../runs/contract';
import type { ClaimDraft } from '../store/draft';

/** About 25 English sentences, whose claims fit in one reply. */
const PART_WEIGHT = 3000;

/** How a method keeps claim trees among an answer's rows. */
export interface TreeScope {
  /** The role whose first member is asked. */
  role: RoleId;
  /** The kind of the claims at the top of the trees. */
  rootKind: string;
  settings(input: PlanInput): TreeSettings;
  treeOf(record: AnswerRecord, input: PlanInput): Tree;
  /** The question that the text answers. Empty where there is none. */
  question(record: AnswerRecord): string;
  /** Stores a part that `treeOf` foresaw and the review does not hold yet, and gives its id. */
  savePart?(destination: Destination, key: Claim['key']): number;
}

/** The pieces of a text whose claims are listed in one request each. */
export function partsOf(text: string): Span[] {
  return cutText(text, PART_WEIGHT);
}

/** Pieces of the text itself, as claims. */
export function givenClaims(text: string, kind: string, spans: readonly Span[]): ClaimDraft[] {
  return spans.map((span, at) => {
    const detail: ClaimDetail = { origin: 'input', quote: '', span, implicit: false };
    return {
      key: `${kind}-${at + 1}`,
      kind,
      number: at + 1,
      text: text.slice(span.start, span.end),
      level: '',
      detail,
    };
  });
}
