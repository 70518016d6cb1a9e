import { groupBy } from '../../../../../shared/collections';
import { type Depth, depths, type SectionCoverage } from '../../../../../shared/methods/rubric/drafting/model';
import { hashOf } from '../../../store/hash';
import type { Store } from '../../../store/store';
import { liveEntries, readEntries } from './entries';
import type { Outline } from './outline';
import { readAll } from './stored';

export function coverageOf(store: Store, { sections }: Outline): SectionCoverage[] {
  const originals = liveEntries(readEntries(store)).filter(({ perturbation }) => !perturbation);
  const draftedFrom = groupBy(originals, ({ draft }) => draft?.slot?.section);
  const citations = originals.flatMap(({ key, drafts }) =>
    drafts.flatMap(({ state, drafted: { citation } }) =>
      state !== 'rejected' && citation?.quote ? [{ key, passage: hashOf(citation.text) }] : [],
    ),
  );
  const citing = groupBy(citations, ({ passage }) => passage);
  const empty = new Set([...readAll(store, 'draft-empty-slot').values()].map(({ passage }) => passage));
  return sections.map(({ passages, ...section }) => {
    const own = draftedFrom.get(section.id) ?? [];
    const counts = depths.map((depth) => [depth, own.filter((entry) => entry.depth === depth).length]);
    return {
      ...section,
      questions: Object.fromEntries(counts) as Record<Depth, number>,
      cited: new Set(passages.flatMap((passage) => citing.get(passage) ?? []).map(({ key }) => key)).size,
      nothingToAsk: own.length === 0 && passages.every((passage) => empty.has(passage)),
    };
  });
}
