import type { Analysis } from '../../../../../shared/methods/rubric/analysis/analyse';
import { howMuchReviewed } from '../../../../../shared/methods/rubric/analysis/how-much-reviewed';
import { methodsParagraph } from '../../../../../shared/methods/rubric/audit/methods-paragraph';
import { statisticsNotes } from '../../../../../shared/methods/rubric/audit/wording';
import { axisTables } from '../../../../../shared/methods/rubric/charts/axis-tables';
import {
  bandRows,
  deductionRows,
  type FigureRow,
  levelRows,
  meanOf,
  tagRow,
} from '../../../../../shared/methods/rubric/charts/plan';
import { axisMessages } from '../../../../../shared/methods/rubric/messages/axes';
import { briefMessages } from '../../../../../shared/methods/rubric/messages/brief';
import { chartMessages } from '../../../../../shared/methods/rubric/messages/charts';
import { resultMessages } from '../../../../../shared/methods/rubric/messages/results';
import { storedDraftOf } from '../../../../../shared/methods/rubric/origin';
import { leaderboardRows, PROVISIONAL_NOTE } from '../../../../../shared/results/leaderboard';
import { totalOf } from '../../../../../shared/results/model-report';
import { isProvisional } from '../../../../../shared/results/model-tally';
import { decimal } from '../../../../../shared/statistics/format';
import { counted, formatCount } from '../../../../../shared/text';
import { memberName } from '../../../results/record-tables';
import { citationCells } from './citations';
import { type Figures, modelReports, type RubricReview } from './review';
import { findingCells, linesOf } from './summary-tables';

const LISTED_NOTICES = 30;

/** One part of a written report, whether that is text or a page. */
export interface Part {
  title: string;
  paragraphs: string[];
  /** A header and its rows. The first `labels` columns hold words, and the rest figures. */
  table?: { rows: string[][]; labels: number };
}

export function subtitleOf(review: RubricReview, { analysis, statistics }: Figures): string {
  const { cases, models } = analysis;
  const judges = statistics.facts.judges.map(({ id }) => id).join(', ');
  const size = `${counted(cases, 'case')}, ${counted(models.length, 'model')}`;
  const decided = `${counted(totalOf(models, 'decided'), 'decision')} by reviewers`;
  const parts = [
    size,
    judges && `judged by ${judges}`,
    decided,
    review.sample && 'sample: the content and votes are model-written examples',
  ];
  return parts.filter(Boolean).join(' · ');
}

export function leaderboardPart(figures: Figures, digits: number): Part {
  const { analysis, statistics } = figures;
  const { models } = analysis;
  const entries = Object.entries(modelReports(figures));
  const byHand = statistics.facts.byHand !== null;
  const waiting = byHand ? 'ungraded' : 'unjudged';
  const paragraphs = [
    howMuchReviewed(analysis).en,
    ...(statistics.learning ? [briefMessages.taught.en] : []),
    ...(models.some((model) => model.empty + model.unjudged > (model.withoutRubric ?? 0))
      ? [`Empty and ${waiting} answers are left out of the means. The ranges allow for the ${waiting} ones.`]
      : []),
    ...(models.some((model) => model.withoutRubric)
      ? [`Answers to cases with no rubric are counted as ${waiting}, and are in neither the means nor the ranges.`]
      : []),
    ...(models.some(isProvisional) ? [PROVISIONAL_NOTE] : []),
    ...(statistics.facts.variants ? [axisMessages.variants(statistics.facts.variants).en] : []),
    ...statisticsNotes(statistics).map((note) => note.en),
  ];
  return {
    title: resultMessages.leaderboard.en,
    paragraphs,
    table: { rows: leaderboardRows(entries, digits, byHand), labels: 1 },
  };
}

export function axisParts({ overview }: Figures): Part[] {
  return axisTables(overview).map(({ title, note, models, rows }) => {
    const header = ['Questions', ...models.map(({ displayName }) => displayName)];
    const lines = rows.map(({ label, figures }) => [label.en, ...figures.map(({ text }) => text)]);
    return { title: title.en, paragraphs: [note.en], table: { rows: [header, ...lines], labels: 1 } };
  });
}

export function methodPart({ settings, panel }: RubricReview, { analysis, statistics }: Figures): Part {
  const members = (role: 'extractor' | 'grader'): string =>
    (panel[role] ?? []).map(memberName).join(', ') || 'none recorded';
  const { judges, quorum } = statistics.facts;
  const points = Object.entries(settings.points).map(([level, value]) => `${level} ${value > 0 ? '+' : ''}${value}`);
  const rows = [
    ['Setting', 'Value'],
    ...(judges.length > 0
      ? [
          ['Judges', judges.map(memberName).join(', ')],
          ['Valid votes needed for a verdict', `${quorum}; a tie is unresolved`],
        ]
      : []),
    ['Points', settings.scoring === 'gaps' ? points.join(', ') : 'Each claim’s own'],
    [
      'Irrelevant content',
      analysis.screened ? (settings.countIrrelevant ? 'Deducted' : 'Graded, but not deducted') : 'Not looked for',
    ],
    ...(analysis.screened && !settings.byHand
      ? [
          ['Extractor', members('extractor')],
          ['Graders', `${members('grader')}; ${settings.votingStrategy} voting`],
        ]
      : []),
    ['Reviewers', statistics.reviewers.raters.map(({ name }) => name).join(', ') || 'None'],
  ];
  return { title: 'Method', paragraphs: [methodsParagraph(statistics)], table: { rows, labels: 2 } };
}

export function citationParts(review: RubricReview): Part[] {
  const rows: string[][] = [];
  for (const { case: item, claims } of review.hasDraftedClaims() ? review.cases() : []) {
    for (const claim of claims.filter((it) => !it.retired && storedDraftOf(it)))
      rows.push([String(item.position), `${claim.level} ${claim.text}`, ...citationCells(claim)]);
  }
  const header = ['Case', 'Claim', 'Origin', 'Source', 'Quoted words'];
  const paragraphs = ['A reviewer approved each of these. The quality of such drafts has not been measured.'];
  const table = { rows: [header, ...rows], labels: header.length };
  return rows.length > 0 ? [{ title: 'Drafted claims and their sources', paragraphs, table }] : [];
}

/** What the import found wrong, since a level with no points or a skipped row bears on the scores. */
export function noticeParts({ notices }: RubricReview): Part[] {
  const ordered = notices.toSorted((a, b) => Number(b.severity === 'skipped') - Number(a.severity === 'skipped'));
  const paragraphs = ordered.slice(0, LISTED_NOTICES).map(({ text }) => text.en);
  if (notices.length > LISTED_NOTICES) paragraphs.push(resultMessages.firstOnly(LISTED_NOTICES, notices.length).en);
  return notices.length > 0 ? [{ title: 'Warnings about the input', paragraphs }] : [];
}

export function spreadPart(analysis: Analysis, digits: number): Part {
  const rows = linesOf(analysis).map(({ dimension, model, group }) => [
    dimension,
    model.name,
    decimal(meanOf(group, analysis), digits) + (isProvisional(group) ? '*' : ''),
    decimal(group.spread?.sd, digits),
    decimal(group.spread?.median, digits),
    formatCount(group.n),
  ]);
  const table = { rows: [['Category', 'Model', 'Mean', 'SD', 'Median', 'Answers'], ...rows], labels: 2 };
  return {
    title: 'Scores by model and category',
    paragraphs: [`Of each answer’s ${analysis.scoreField} score.`],
    table,
  };
}

export function countParts(analysis: Analysis): Part[] {
  const lines = linesOf(analysis);
  const groups = lines.map(({ group }) => group);
  const part = (title: string, note: string, columns: FigureRow[]): Part[] => {
    const rows = lines.map(({ dimension, model }, line) => [
      dimension,
      model.name,
      ...columns.map(({ figures }) => figures[line]?.text ?? ''),
    ]);
    const header = ['Category', 'Model', ...columns.map(({ label }) => label.en)];
    return columns.length > 0 ? [{ title, paragraphs: [note], table: { rows: [header, ...rows], labels: 2 } }] : [];
  };
  const m = chartMessages;
  return [
    ...part(m.bands.en, m.bandsNote.en, bandRows(groups)),
    ...part(m.hits.en, `${m.hitsNote.en} Met / graded.`, levelRows(analysis, groups, false)),
    ...part(m.defects.en, `${m.defectsNote.en} Present / graded.`, levelRows(analysis, groups, true)),
    ...part(m.deductions.en, m.deductionsNote.en, analysis.screened ? deductionRows(groups) : []),
  ];
}

export function tagParts({ tags, models }: Analysis): Part[] {
  const rows = tags.map(tagRow).map(({ label, figures }) => [label.en, ...figures.map(({ text }) => text)]);
  const table = { rows: [['Tag', ...models.map(({ name }) => name)], ...rows], labels: 1 };
  return rows.length > 0 ? [{ title: chartMessages.tags.en, paragraphs: [chartMessages.tagsNote.en], table }] : [];
}

export function findingParts(
  analysis: Analysis,
  kinds: readonly ('dangerous' | 'missed')[] = ['dangerous', 'missed'],
): Part[] {
  const m = resultMessages;
  const lists = {
    dangerous: [analysis.dangerous, m.dangerous, m.dangerousHint, m.noDangerous],
    missed: [analysis.missed, m.missed, m.missedHint, m.noMissed],
  } as const;
  if (analysis.levels.length === 0) return [];
  return kinds.map((kind): Part => {
    const [findings, title, hint, none] = lists[kind];
    const { total, listed } = findings;
    if (total === 0) return { title: title.en, paragraphs: [none.en] };
    const rows = findingCells(analysis, findings).map(([position, , models, text, source]) => [
      `${position}`,
      findings === analysis.missed ? 'All' : models,
      source,
      text,
    ]);
    return {
      title: `${title.en} (${formatCount(total)})`,
      paragraphs: [hint.en, ...(listed.length < total ? [m.firstOnly(listed.length, total).en] : [])],
      table: { rows: [['Case', 'Model', 'Found by', 'Claim or passage'], ...rows], labels: 4 },
    };
  });
}
