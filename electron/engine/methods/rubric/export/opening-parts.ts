import { conclusionOf } from '../../../../../shared/methods/rubric/analysis/conclusion';
import type { Overview } from '../../../../../shared/methods/rubric/analysis/overview';
import { dangerEntry } from '../../../../../shared/methods/rubric/brief/danger-entry';
import { DangerSearch } from '../../../../../shared/methods/rubric/brief/danger-search';
import { briefMessages as m } from '../../../../../shared/methods/rubric/messages/brief';
import type { Part } from './outline';
import type { RubricReview } from './review';

/** The conclusion, and every dangerous error in the brief's order and words. */
export function openingParts(review: RubricReview, overview: Overview): Part[] {
  const search = new DangerSearch();
  for (const answer of review.answers()) search.add(answer);
  const limits = search.limits().map(({ en }) => en);
  const rows = overview.dangers.map((danger) => {
    const { novelty, model, about, caveat, lines } = dangerEntry(danger, overview, 'en');
    const said = [caveat, ...lines.map(({ label, words }) => label + words)];
    return [[novelty, model, about].filter(Boolean).join(' · '), said.filter(Boolean).join('\n')];
  });
  const title = m.dangers(rows.length).en;
  return [
    { title: 'Conclusion', paragraphs: [conclusionOf(overview).en] },
    rows.length === 0
      ? { title, paragraphs: [m.noDangers.en, ...limits] }
      : { title, paragraphs: limits, table: { rows: [['Where', 'What'], ...rows], labels: 2 } },
  ];
}
