import { cutText } from '../../../../shared/evidence/sentences';
import type { Origin } from '../../../../shared/methods/claim-tree/links';
import { claimKinds, claimTreeId } from '../../../../shared/methods/claim-tree/model';
import type { Detail, Notice } from '../../../../shared/model';
import type { CaseDraft, ClaimDraft, ReviewDraft } from '../../store/draft';
import { hashOf } from '../../store/hash';
import { givenClaims, partsOf } from '../../trees/scope';
import type { InputText } from './input/read-texts';

/** About 3,000 English words. A reviewer takes one text at a time, and each saved reply is weighed with its whole text. */
const TEXT_WEIGHT = 20_000;

export function opening(text: string, length: number): string {
  const characters = [
    ...text
      .slice(0, 4 * length)
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : characters.join('');
}

function claimsOf({ text, single }: InputText): ClaimDraft[] {
  return single
    ? givenClaims(text, claimKinds.claim, [{ start: 0, end: text.length }])
    : givenClaims(text, claimKinds.extraction, partsOf(text));
}

/** A whole document becomes several texts, unless gold labels describe it as one. */
function divided(input: InputText): InputText[] {
  const spans = input.single || input.gold.length > 0 ? [] : cutText(input.text, TEXT_WEIGHT);
  if (spans.length < 2) return [input];
  return spans.map(({ start, end }, at) => ({
    ...input,
    id: `${input.id}-${at + 1}`,
    text: input.text.slice(start, end),
  }));
}

export interface CheckOptions {
  title: string;
  /** Who wrote the texts. */
  author?: string;
  settings: Detail;
  notices?: Notice[];
  /** Of the file that held the texts. */
  fileName?: string;
  origin?: Origin;
}

export function draftOf(
  texts: readonly InputText[],
  { title, author = 'Text', settings, notices = [], fileName, origin }: CheckOptions,
): ReviewDraft & { cases: CaseDraft[] } {
  const seen = new Map<string, number>();
  const cases = texts.flatMap(divided).map((input, at): CaseDraft => {
    const { id, single, asked, gold, text, domain } = input;
    // Keyed by content, so that rows which are sorted or added leave the others' verdicts in place.
    const content = hashOf(asked, text);
    const copy = (seen.get(content) ?? 0) + 1;
    seen.set(content, copy);
    return {
      key: `t${content}-${copy}`,
      position: at + 1,
      question: asked || opening(text, 200),
      category: domain,
      detail: { id, single, asked, gold },
      claims: [],
      answers: [{ model: author, text, claims: claimsOf(input) }],
    };
  });
  return {
    method: claimTreeId,
    title,
    source: { fileName, origin },
    settings,
    notices,
    models: [{ name: author }],
    cases,
  };
}
