import type { Command } from 'commander';
import { compareMessages as m } from '../../../shared/methods/rubric/messages/compare';
import type { ModelComparison } from '../../../shared/methods/rubric/versions/calls';
import { caveatText } from '../../../shared/methods/rubric/versions/caveats';
import type { ChangedClaim } from '../../../shared/methods/rubric/versions/compare';
import type { ComparedDanger } from '../../../shared/methods/rubric/versions/danger-changes';
import { dangerGroups, holderOf, summariseComparison } from '../../../shared/methods/rubric/versions/summary';
import { joinTexts, type Text } from '../../../shared/text';
import type { Engine } from '../../engine';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { print, printJson, warn } from '../terminal';

interface CompareFlags {
  baseline: string;
  candidate: string;
  json?: boolean;
}

const LISTED_CLAIMS = 20;

const oneLine = (words: string): string => words.replace(/\s+/g, ' ').trim();
const heading = (title: Text, count: number): string => `\n${title.en}: ${count}`;

function dangerLines(danger: ComparedDanger, holder: 'candidate' | 'baseline'): string[] {
  const { position, text, words, caveat, comments, confirmed } = danger;
  return [
    `  Case ${position}: ${oneLine(text)}${confirmed ? ' (confirmed by a reviewer)' : ''}`,
    ...(words && words !== text ? [`    "${oneLine(words)}"`] : []),
    ...comments.map(({ reviewer, comment }) => `    ${reviewer}: ${oneLine(comment)}`),
    ...(caveat ? [`    ${caveatText(caveat, holder).en}`] : []),
  ];
}

function claimLines(claims: ChangedClaim[], gained: boolean): string[] {
  const listed = claims.toSorted((a, b) => Math.abs(b.points) - Math.abs(a.points)).slice(0, LISTED_CLAIMS);
  return [
    heading(gained ? m.gained : m.lost, claims.length),
    ...listed.map(
      (it) =>
        `  Case ${it.position}, ${`${it.level} ${m.change(it, gained).en.toLowerCase()}`.trim()}: ${oneLine(it.text)}`,
    ),
    ...(claims.length > listed.length ? [`  and ${claims.length - listed.length} more, which --json lists`] : []),
  ];
}

function comparisonText(comparison: ModelComparison, sentence: string): string {
  const groups = dangerGroups.filter((group) => group !== 'unsettled' || comparison.dangers[group].length > 0);
  return [
    sentence,
    ...groups.flatMap((group) => [
      heading(m.dangers[group], comparison.dangers[group].length),
      ...comparison.dangers[group].flatMap((danger) => dangerLines(danger, holderOf(group))),
    ]),
    ...claimLines(comparison.lost, false),
    ...claimLines(comparison.gained, true),
  ].join('\n');
}

function comparisonJson(comparison: ModelComparison, summary: string): object {
  const { baseline, candidate, cases, means, difference, provisional, unpaired, unjudged, unresolved } = comparison;
  const danger = ({ position, text, kind, words, confirmed, caveat }: ComparedDanger): object => ({
    ...{ case: position, claim: text, kind, words, confirmed, caveat },
  });
  const claim = ({ position, text, level, points }: ChangedClaim): object => ({
    case: position,
    claim: text,
    level,
    points,
  });
  return {
    ...{ baseline: baseline.name, candidate: candidate.name, summary },
    dangers: Object.fromEntries(dangerGroups.map((group) => [group, comparison.dangers[group].map(danger)])),
    difference: {
      estimate: difference?.estimate ?? (means && means.candidate - means.baseline),
      low: difference?.low ?? null,
      high: difference?.high ?? null,
      distinguishable: difference?.distinguishable ?? false,
    },
    ...{ cases, means, provisional, unpaired, unjudged, unresolved },
    suspected: comparison.suspected,
    unchecked: comparison.unchecked,
    scored_unalike: comparison.scoredUnalike,
    claims: { lost: comparison.lost.map(claim), gained: comparison.gained.map(claim) },
  };
}

async function compare(engine: Engine, path: string, { baseline, candidate, json }: CompareFlags): Promise<ExitCode> {
  const { review } = await engine.call('review.open', { path, copy: true });
  const comparison = await engine.call('versions.compare', { review, baseline, candidate });
  const { alarms, scores, cautions } = summariseComparison(comparison);
  const sentence = joinTexts([...alarms, scores]).en;
  if (json) printJson(comparisonJson(comparison, sentence));
  else print(comparisonText(comparison, sentence));
  for (const caution of cautions) warn(caution);
  const { provisional, unjudged, unresolved } = comparison;
  return provisional || unresolved + unjudged.baseline + unjudged.candidate > 0 ? exitCodes.incomplete : exitCodes.done;
}

export function registerCompare(program: Command): void {
  program
    .command('compare')
    .summary('say what got better and worse between two models')
    .description(
      'Compare two models of a review case by case: the dangerous errors that are new, persisting and fixed, the paired difference in score, and the claims lost and gained. It calls no model and changes nothing.',
    )
    .argument('<review>', 'a .review file')
    .requiredOption('--baseline <COLUMN>', 'the model to compare against')
    .requiredOption('--candidate <COLUMN>', 'the model in question, such as a new version')
    .option('--json', 'print the comparison as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  second-opinion compare study.review --baseline b_answer --candidate b_v2_answer',
    )
    .action((path: string, flags: CompareFlags) => withEngine((engine) => compare(engine, path, flags)));
}
