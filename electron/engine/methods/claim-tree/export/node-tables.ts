import type { Assessed, Item } from '../../../../../shared/assessment';
import type { Passage } from '../../../../../shared/evidence/model';
import { stopReasons, treeMessages, verdictNames } from '../../../../../shared/methods/claim-tree/messages/review';
import { asVerdict, caseDetailSchema, listed, nodeOf } from '../../../../../shared/methods/claim-tree/model';
import { groundsOf } from '../../../../../shared/methods/claim-tree/report';
import { type Column, type Row, type Table, type Tone, timeCell } from '../../../export/table';
import type { ReviewReader } from '../../../review/reader';

const tones = { accept: 'good', reject: 'bad', unsubstantiated: 'warning', unresolved: 'muted' } satisfies Record<
  string,
  Tone
>;

export function wordFor(value: string | null): string {
  if (value === listed) return treeMessages.listed.en;
  if (value === null) return verdictNames.unresolved.en;
  const verdict = asVerdict(value);
  return verdict ? verdictNames[verdict].en : 'Left to its sub-claims';
}

export function textId({ record }: Assessed): string {
  return String(caseDetailSchema.parse(record.case.detail).id);
}

function sourceOf({ document, section, page }: Passage): string {
  return [document, section.split(' › ').at(-1), page === null ? '' : `page ${page}`]
    .filter((part) => part !== '')
    .join(', ');
}

export const wide = (header: string, width = 60): Column => ({ header, width, wrap: true });

function nodeRow(answer: Assessed, item: Item): Row {
  const { label, depth, modelVerdict, reason, evidence, invented, stop, quote } = nodeOf(item);
  const { standing, current, stale } = item.ruling;
  const notes = [stop && stopReasons[stop].en, invented.length > 0 && treeMessages.invented(invented).en];
  const overruled = item.outcome !== modelVerdict && asVerdict(item.outcome) !== null;
  return {
    outline: depth,
    tones: {
      verdict: tones[asVerdict(item.outcome) ?? 'unresolved'],
      model_verdict: overruled ? 'changed' : undefined,
    },
    cells: [
      textId(answer),
      label,
      `${'↳ '.repeat(depth)}${item.claim.text}`,
      wordFor(item.outcome),
      groundsOf(item),
      wordFor(modelVerdict),
      [reason, ...notes].filter(Boolean).join(' '),
      evidence
        .filter(({ cited }) => cited)
        .map(sourceOf)
        .join('\n'),
      item.ruling.value && wordFor(item.ruling.value),
      standing.map(({ reviewer }) => reviewer).join(', '),
      timeCell(standing.at(-1)?.at ?? ''),
      [...stale, ...current]
        .map(({ comment }) => comment)
        .filter(Boolean)
        .join('\n'),
      quote,
      depth,
      answer.record.case.category,
    ],
  };
}

export function* rowsOf(reader: ReviewReader, rows: (answer: Assessed) => Row[]): Generator<Row> {
  for (const answer of reader.answers()) yield* rows(answer);
}

export function treeTable(reader: ReviewReader): Table {
  return {
    name: 'Claim trees',
    outlined: true,
    freeze: 3,
    columns: [
      { header: 'text_id' },
      { header: 'node', width: 8 },
      wide('claim'),
      { header: 'verdict', width: 16 },
      { header: 'rests_on', width: 15 },
      { header: 'model_verdict', width: 16 },
      wide('model_reason'),
      wide('cited', 44),
      { header: 'decision', width: 16 },
      { header: 'reviewer', width: 14 },
      { header: 'time', width: 18 },
      wide('comment', 30),
      wide('words_in_text', 50),
      { header: 'depth' },
      { header: 'domain', width: 16 },
    ],
    rows: rowsOf(reader, (answer) => answer.assessment.items.map((item) => nodeRow(answer, item))),
  };
}

export function evidenceTable(reader: ReviewReader): Table {
  const cited = (answer: Assessed, item: Item): Row[] => {
    const { label, evidence } = nodeOf(item);
    return evidence
      .filter((passage) => passage.cited)
      .map(({ document, title, section, page, quote, text }) => [
        textId(answer),
        label,
        document,
        title || section,
        page,
        quote,
        text,
      ]);
  };
  return {
    name: 'Evidence',
    columns: [
      { header: 'text_id' },
      { header: 'node' },
      wide('document', 28),
      wide('heading', 36),
      { header: 'page' },
      wide('quote', 45),
      wide('passage', 100),
    ],
    rows: rowsOf(reader, (answer) => answer.assessment.items.flatMap((item) => cited(answer, item))),
  };
}

export function textsTable(reader: ReviewReader): Table {
  const share = (header: string): Column => ({ header, format: '0.000' });
  return {
    name: 'Texts',
    columns: [
      { header: 'text_id' },
      { header: 'domain', width: 16 },
      ...['factual_share', 'lowest', 'highest', 'model_alone'].map(share),
      wide('text', 140),
    ],
    rows: rowsOf(reader, (answer) => {
      const { score, judgesScore } = answer.assessment;
      const { case: held, answer: checked } = answer.record;
      return [[textId(answer), held.category, score?.value, score?.low, score?.high, judgesScore, checked.text]];
    }),
  };
}
