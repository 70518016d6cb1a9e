import type { Language, Text } from '../../../text';
import { conclusionOf } from '../analysis/conclusion';
import { briefMessages as m } from '../messages/brief';
import type { OrderedDanger } from '../versions/ordered-dangers';
import { type Block, PAGE, type Paragraph, paragraph, plain, type Run, TEXT_WIDTH } from './blocks';
import { isClose, scoreStanding } from './criteria';
import { type DangerEntry, dangerEntry } from './danger-entry';
import { heightOf, shortened } from './measure';
import { type Brief, type BriefFacts, signingOf } from './model';
import { modelTable } from './model-table';

export const PIXELS_PER_POINT = 4 / 3;
/** Word and browsers round heights differently. */
const ROOM = PAGE.height - 2 * PAGE.top - 8;
/** About two lines of the page. */
const LONGEST_EMS = 100;

export interface Outline {
  title: string;
  page: Block[];
  /** Made only when it is asked for, since a preview follows every key and there may be thousands of dangers. */
  appendix(): Block[];
  /** The dangerous errors that are in the appendix, being left off the page or shortened there. */
  inAppendix: number;
  fits: boolean;
}

/** In pixels. */
export function chartSize({ chart }: BriefFacts): { width: number; height: number } {
  return { width: Math.floor(TEXT_WIDTH * PIXELS_PER_POINT), height: 36 + 24 * (chart?.analysis.models.length ?? 0) };
}

function dangerBlock(entry: DangerEntry, place: number, cut = (words: string): string => words): Paragraph {
  const lines = entry.lines.flatMap(({ label, words }): (Run | string)[] => [
    { text: `\n${label}`, colour: 'muted' },
    cut(words),
  ]);
  return paragraph(
    'danger',
    { text: `${place + 1}. `, bold: true },
    { text: entry.novelty && `${entry.novelty} · `, bold: true, colour: 'bad' },
    { text: entry.model, bold: true },
    ` · ${entry.about}`,
    { text: entry.caveat && `\n${entry.caveat}`, colour: 'warning' },
    ...lines,
  );
}

const cutShort = (words: string): string => shortened(words, LONGEST_EMS);
const isCut = ({ lines }: DangerEntry): boolean =>
  lines.some(({ words }) => cutShort(words) !== words.replace(/\s+/g, ' ').trim());

function signatureBlocks(brief: Brief, facts: BriefFacts, language: Language): Block[] {
  const { signature, words } = brief;
  const signing = signingOf(brief, facts);
  const name = words.name.trim();
  const line = signature && signing === 'signed' ? m.signed(name, signature.date) : m.toSign(name);
  const changed = signature && signing === 'changed' ? `\n${m.changedSince(signature.date)[language]}` : '';
  return [
    paragraph('signature', line[language], { text: changed, bold: true, colour: 'bad' }),
    paragraph('caption', m.fingerprint(facts.fingerprint)[language]),
  ];
}

function resultBlocks({ words: { criteria } }: Brief, facts: BriefFacts, language: Language): Block[] {
  const { chart, overview } = facts;
  const { minScore, maxDangerous } = criteria;
  const conclusion = conclusionOf(overview)[language];
  const close = (least: number): boolean =>
    overview.models.some((model) => scoreStanding(model, least) !== 'open' && isClose(model, least));
  const notes = [
    ...(chart ? [m.chartNote(chart.plan.title, chart.plan.note), m.tableNote] : []),
    ...(minScore !== null && close(minScore) ? [m.close] : []),
    ...(minScore === null && maxDangerous === null ? [m.noCriteria] : []),
  ];
  const height = chartSize(facts).height / PIXELS_PER_POINT;
  return [
    paragraph('heading', m.result[language]),
    paragraph('lead', conclusion),
    ...(chart ? [{ type: 'chart', height, description: plain(conclusion) } as const] : []),
    modelTable(facts, criteria, language),
    paragraph('caption', sentences(notes, language)),
  ];
}

function sentences(texts: readonly Text[], language: Language): string {
  return texts.map((each) => each[language]).join(language === 'en' ? ' ' : '');
}

/** The page holds as many dangerous errors as fit, and always the first. */
export function outlineOf(brief: Brief, facts: BriefFacts, language: Language): Outline {
  const { overview } = facts;
  const { dangers } = overview;
  const title = plain(brief.words.title.trim() || facts.title);
  const recommendation = brief.words.recommendation.trim();
  const heading = (words: Text): Block => paragraph('heading', words[language]);
  const entryOf = (danger: OrderedDanger): DangerEntry => dangerEntry(danger, overview, language);

  const opening = [
    paragraph('title', title),
    paragraph('subtitle', m.subtitle(facts.cases, overview.models.length, facts.date)[language], {
      text: facts.sample ? ` · ${m.sample[language]}` : '',
      colour: 'warning',
    }),
    heading(m.recommendation),
    paragraph('recommendation', recommendation || { text: m.noRecommendation[language], colour: 'muted' }),
    ...resultBlocks(brief, facts, language),
    heading(m.dangers(dangers.length)),
    paragraph('body', sentences([...(dangers.length === 0 ? [m.noDangers] : []), ...facts.dangerLimits], language)),
  ];
  const closing = [
    heading(m.checked),
    paragraph('body', sentences(facts.checked, language)),
    heading(m.limits),
    paragraph('body', sentences(facts.limits, language)),
    ...signatureBlocks(brief, facts, language),
  ];

  function pageWith(entries: readonly DangerEntry[]): Block[] {
    const rest = dangers.slice(entries.length);
    const notes = [
      ...(rest.length > 0 ? [m.more(rest.length)] : []),
      ...(rest.some(({ isNew }) => isNew) ? [m.moreNew] : []),
      ...(entries.some(isCut) ? [m.inFull] : []),
    ];
    return [
      ...opening,
      ...entries.map((entry, place) => dangerBlock(entry, place, cutShort)),
      ...(notes.length > 0 ? [paragraph('body', { text: sentences(notes, language), bold: true })] : []),
      ...closing,
    ];
  }

  const shown: DangerEntry[] = [];
  for (const danger of dangers) {
    const entry = entryOf(danger);
    if (shown.length > 0 && heightOf(pageWith([...shown, entry])) > ROOM) break;
    shown.push(entry);
  }
  const page = pageWith(shown);
  const listed = [...dangers.entries()].filter(([place]) => !shown[place] || isCut(shown[place]));
  return {
    title,
    page,
    inAppendix: listed.length,
    fits: heightOf(page) <= ROOM,
    appendix: () =>
      listed.length === 0
        ? []
        : [
            heading(m.appendix),
            paragraph('caption', `${title} · ${facts.fingerprint}`),
            ...listed.map(([place, danger]) => dangerBlock(entryOf(danger), place)),
          ],
  };
}
