import { agreementMessages } from '../../shared/messages/agreement';
import { scorecardMessages as m } from '../../shared/methods/rubric/messages/scorecard';
import type { Scorecard } from '../../shared/methods/rubric/scorecard/model';
import {
  type ScorecardTable,
  scorecardCautions,
  scorecardFindings,
  scorecardTables,
} from '../../shared/methods/rubric/scorecard/wording';
import type { Text } from '../../shared/text';

const english = (messages: readonly Text[]): string[] => messages.map(({ en }) => en);

function tableText({ title, description, columns, rows }: ScorecardTable): string {
  const lines = [columns.map(({ header }) => header), ...rows].map((row) =>
    row.map(({ en }) => en.replaceAll('\n', ' ')),
  );
  const widths = columns.map((_, at) => Math.max(...lines.map((line) => line[at]?.length ?? 0)));
  const padded = lines.map((line) => `  ${line.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  ')}`.trimEnd());
  return [description ? `${title.en}. ${description.en}` : title.en, ...padded].join('\n');
}

export function scorecardText(card: Scorecard): string {
  const { claims, cases, people } = card.labels;
  return [
    english([
      m.basis(claims, cases, people),
      ...(card.judges.length > 0 ? scorecardFindings(card) : [m.noJudges]),
    ]).join('\n'),
    ...scorecardTables(card).map(tableText),
    english([agreementMessages.intervals, ...scorecardCautions(card)]).join('\n'),
  ].join('\n\n');
}

export function scorecardJson(card: Scorecard): object {
  return {
    ...card,
    judges: card.judges.map((row) => ({ ...row, name: row.name.en })),
    findings: english(scorecardFindings(card)),
    cautions: english(scorecardCautions(card)),
  };
}
