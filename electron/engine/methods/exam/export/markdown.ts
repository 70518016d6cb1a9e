import { oneLine } from '../../../../../shared/analysis/text-table';
import { describeDropped, percentRange } from '../../../../../shared/exam/describe';
import { byExam, groupings, type Leaderboard, type Standing, settled } from '../../../../../shared/exam/leaderboard';
import { leaderboardCells, RULES_NOTE } from '../../../../../shared/exam/leaderboard-text';
import { percent } from '../../../../../shared/statistics/format';

/** Names come from files and servers, so nothing in them may become markup. */
function escaped(words: string): string {
  return oneLine(words).replace(/[\\`*_[\]<>|&~]/g, '\\$&');
}

function table([header = [], ...rows]: string[][]): string {
  return [header.map(escaped), header.map(() => '---'), ...rows.map((row) => row.map(escaped))]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

function breakdowns(standings: Standing[]): string[] {
  return groupings.flatMap((grouping) => {
    const rows = standings.flatMap(({ name, groups }) =>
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
  const exams = byExam(leaderboard).flatMap((standings) => {
    const [{ sitting }] = standings;
    return [
      `## ${escaped(sitting.dataset)} (${escaped(sitting.language)})`,
      table(leaderboardCells(standings)),
      ...describeDropped(sitting.dropped).map((line) => line.en),
      ...breakdowns(standings),
    ];
  });
  const origin = sample ? ["The sample's questions and replies are model-written examples."] : [];
  return `${[`# ${escaped(title)}`, ...origin, RULES_NOTE, ...exams].join('\n\n')}\n`;
}
