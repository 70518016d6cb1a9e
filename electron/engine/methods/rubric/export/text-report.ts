import { oneLine, textTable } from '../../../../../shared/results/text-table';
import { PROVENANCE_TITLE, provenanceText } from '../../../results/provenance';
import {
  countParts,
  findingParts,
  leaderboardPart,
  methodPart,
  noticeParts,
  type Part,
  spreadPart,
  subtitleOf,
  tagParts,
} from './outline';
import type { Figures, RubricReview } from './review';
import { reviewerParts } from './reviewer-parts';

const DIGITS = 4;

const underlined = (title: string): string => `${title}\n${'='.repeat(title.length)}`;

function partText({ title, paragraphs, table }: Part): string {
  const body = [paragraphs.map(oneLine).join('\n'), table && textTable(table.rows, table.labels)];
  return `${underlined(title)}\n${body.filter(Boolean).join('\n\n')}`;
}

export function textReport(review: RubricReview, figures: Figures): string {
  const { analysis } = figures;
  const parts = [
    leaderboardPart(figures, DIGITS),
    spreadPart(analysis, DIGITS),
    ...countParts(analysis),
    ...tagParts(analysis),
    ...findingParts(analysis),
    ...reviewerParts(review, analysis),
    methodPart(review, figures),
    ...noticeParts(review),
  ];
  const asked = provenanceText(review.provenance());
  const closing = asked ? [`${underlined(PROVENANCE_TITLE)}\n${asked}`] : [];
  const heading = [review.title, subtitleOf(review, figures)].map(oneLine).join('\n');
  return `${[heading, ...parts.map(partText), ...closing].join('\n\n\n')}\n`;
}
