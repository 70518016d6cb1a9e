import { describeDropped, percentRange } from '../../../../../shared/methods/exam/describe';
import {
  byExam,
  groupings,
  type Leaderboard,
  type SittingResult,
  settled,
} from '../../../../../shared/methods/exam/leaderboard';
import { leaderboardCells, RULES_NOTE } from '../../../../../shared/methods/exam/leaderboard-text';
import { oneLine } from '../../../../../shared/results/text-table';
import { percent } from '../../../../../shared/statistics/format';
import type { Provenance } from '../../../results/provenance';
import { PROVENANCE_TITLE, setupSentences } from '../../../results/provenance';

/** Names come from files and servers, so nothing in them may become markup. */
function escaped(words: string): string {
  return oneLine(words).replace(/[\\`*_[\]<>|&~]/g, '\\$&');
}

function table([header = [], ...rows]: string[][]): string {
  return [header.map(escaped), header.map(() => '---'), ...rows.map((row) => row.map(escaped))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function breakdowns(results: SittingResult[]): string[] {
  return groupings.flatMap((grouping) => {
    const rows = results.flatMap(({ name, groups }) =>
      (groups[grouping].length > 1 ? groups[grouping] : []).map(({ name: group, tally }) => [
        group,
        name,
        `${tally.correct}/${settled(tally)} (${percent(tally.accuracy?.estimate ?? null)})`,
        percentRange(tally.accuracy),
        percent(tally.students?.accuracy ?? null),
      ]),
    );
    rows.sort(([a = ''], [b = '']) => a.localeCompare(b, 'en', { numeric: true }));
    const header = [grouping === 'year' ? 'Year' : 'Subject', 'Sitting', 'Correct', '95% interval', 'Students'];
    return rows.length > 0 ? [`### By ${grouping}`, table([header, ...rows])] : [];
  });
}

export function leaderboardMarkdown(
  { title, sample }: { title: string; sample: boolean },
  leaderboard: Leaderboard,
): string {
  const exams = byExam(leaderboard).flatMap((results) => {
    const [{ sitting, paper }] = results;
    return [
      `## ${escaped(paper)} (${escaped(sitting.language)})`,
      table(leaderboardCells(results)),
      ...describeDropped(sitting.dropped).map((line) => line.en),
      ...breakdowns(results),
    ];
  });
  const origin = sample ? ["The sample's questions and replies are model-written examples."] : [];
  return `${[`# ${escaped(title)}`, ...origin, RULES_NOTE, ...exams].join('\n\n')}\n`;
}

export function provenanceMarkdown(provenance: Provenance): string {
  if (provenance.setups.length === 0) return '';
  const setups = setupSentences(provenance).map((sentence) => `- ${escaped(sentence)}`);
  // An indented block is shown as it is, whatever a template holds.
  const prompts = provenance.prompts.flatMap(({ version, text }) => [
    `### ${escaped(version)}`,
    text.replace(/^/gm, '    '),
  ]);
  return `\n${[`## ${PROVENANCE_TITLE}`, setups.join('\n'), ...prompts].join('\n\n')}\n`;
}
