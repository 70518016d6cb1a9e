import { oneLine, textTable } from '../../../../../shared/results/text-table';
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

const DIGITS = 4;

function partText({ title, paragraphs, table }: Part): string {
  const body = [paragraphs.map(oneLine).join('\n'), table && textTable(table.rows, table.labels)];
  return `${title}\n${'='.repeat(title.length)}\n${body.filter(Boolean).join('\n\n')}`;
}

export function textReport(review: RubricReview, figures: Figures): string {
  const { analysis } = figures;
  const parts = [
    leaderboardPart(figures, DIGITS),
    spreadPart(analysis, DIGITS),
    ...countParts(analysis),
    ...tagParts(analysis),
    ...findingParts(analysis),
    methodPart(review, figures),
    ...noticeParts(review),
  ];
  const heading = [review.title, subtitleOf(review, analysis)].map(oneLine).join('\n');
  return `${[heading, ...parts.map(partText)].join('\n\n\n')}\n`;
}
