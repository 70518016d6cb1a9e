import { conclusionOf } from '../../../../../shared/methods/rubric/analysis/conclusion';
import type { Overview } from '../../../../../shared/methods/rubric/analysis/overview';
import { dangerEntry } from '../../../../../shared/methods/rubric/brief/danger-entry';
import { briefMessages as m } from '../../../../../shared/methods/rubric/messages/brief';
import type { Part } from './outline';

/** The conclusion, and every dangerous error in the brief's order and words. */
export function openingParts(overview: Overview): Part[] {
  const rows = overview.dangers.map((danger) => {
    const { novelty, model, about, caveat, lines } = dangerEntry(danger, overview, 'en');
    const said = [caveat, ...lines.map(({ label, words }) => label + words)];
    return [[novelty, model, about].filter(Boolean).join(' · '), said.filter(Boolean).join('\n')];
  });
  const title = m.dangers(rows.length).en;
  return [
    { title: 'Conclusion', paragraphs: [conclusionOf(overview).en] },
    rows.length === 0
      ? { title, paragraphs: [m.noDangers.en] }
      : { title, paragraphs: [], table: { rows: [['Where', 'What'], ...rows], labels: 2 } },
  ];
}
