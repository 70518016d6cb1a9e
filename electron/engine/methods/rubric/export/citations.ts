import { claimKinds } from '../../../../../shared/methods/rubric/model';
import { type Cited, type Origin, originOf, storedDraftOf } from '../../../../../shared/methods/rubric/origin';
import type { Claim, Detail } from '../../../../../shared/model';
import type { Column } from '../../../export/table';

const originWords: Record<Origin, string> = {
  drafted: 'Model-drafted',
  edited: 'Model-drafted, edited',
  byHand: 'Written by hand',
  imported: 'Imported',
};

function placeOf({ document, section, page }: Cited): string {
  return [String(document), section, page !== null && `page ${page}`].filter(Boolean).join(', ');
}

export const citationColumns: Column[] = [
  { header: 'origin', width: 20 },
  { header: 'cited_source', width: 30, wrap: true },
  { header: 'cited_words', width: 50, wrap: true },
];

export function citationCells(claim: Claim): string[] {
  if (claim.kind !== claimKinds.rubric) return ['', '', ''];
  const citation = storedDraftOf(claim)?.citation;
  return [originWords[originOf(claim)], citation ? placeOf(citation) : '', citation?.quote ?? ''];
}

/** A cell holds a whole rubric, so a citation there keeps its quote and not the passage around it. */
export function withShortCitation(claim: Claim): Detail {
  const draft = storedDraftOf(claim);
  if (!draft?.citation) return claim.detail;
  return { ...claim.detail, drafted: { ...draft, citation: { ...draft.citation, text: draft.citation.quote } } };
}
