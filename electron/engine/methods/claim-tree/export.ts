import type { Assessed, Item } from '../../../../shared/assessment';
import { readVerdicts, type ScopedFigures, type TreeFigures } from '../../../../shared/claim-tree/figures';
import { measuresOf } from '../../../../shared/claim-tree/measures';
import {
  asVerdict,
  caseDetailSchema,
  listed,
  nodeOf,
  outcomes,
  type Passage,
  verdicts,
} from '../../../../shared/claim-tree/model';
import { basisOf } from '../../../../shared/claim-tree/report';
import { stopReasons, treeMessages, verdictNames } from '../../../../shared/messages/claim-tree';
import { treeResultMessages as m } from '../../../../shared/messages/claim-tree-results';
import { writeCsv } from '../../export/csv';
import { recordTables } from '../../export/record-tables';
import { type Column, type Row, type Table, type Tone, timeCell } from '../../export/table';
import { writeText } from '../../export/text-file';
import { writeWorkbook } from '../../export/workbook';
import type { ReviewReader } from '../../review/reader';
import type { Exporter } from '../method';
import { figuresIn, reportIn } from './results';

const tones = { accept: 'good', reject: 'bad', unsubstantiated: 'warning', unresolved: 'muted' } satisfies Record<
  string,
  Tone
>;

function wordFor(value: string | null): string {
  if (value === listed) return treeMessages.listed.en;
  if (value === null) return verdictNames.unresolved.en;
  const verdict = asVerdict(value);
  return verdict ? verdictNames[verdict].en : 'Left to its sub-claims';
}

function textId({ record }: Assessed): string {
  return String(caseDetailSchema.parse(record.case.detail).id);
}

function sourceOf({ document, section, page }: Passage): string {
  return [document, section.split(' › ').at(-1), page === null ? '' : `page ${page}`]
    .filter((part) => part !== '')
    .join(', ');
}

const wide = (header: string, width = 60): Column => ({ header, width, wrap: true });

function nodeRow(answer: Assessed, item: Item): Row {
  const { label, depth, modelVerdict, reason, evidence, invented, stop, quote } = nodeOf(item);
  const { standing, current } = item.ruling;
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
      basisOf(item),
      wordFor(modelVerdict),
      [reason, ...notes].filter(Boolean).join(' '),
      evidence
        .filter(({ cited }) => cited)
        .map(sourceOf)
        .join('\n'),
      item.ruling.value && wordFor(item.ruling.value),
      standing.map(({ reviewer }) => reviewer).join(', '),
      timeCell(standing.at(-1)?.at ?? ''),
      current
        .map(({ comment }) => comment)
        .filter(Boolean)
        .join('\n'),
      quote,
      depth,
      answer.record.case.category,
    ],
  };
}

function* rowsOf(reader: ReviewReader, rows: (answer: Assessed) => Row[]): Generator<Row> {
  for (const answer of reader.answers()) yield* rows(answer);
}

function treeTable(reader: ReviewReader): Table {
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

function evidenceTable(reader: ReviewReader): Table {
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

function textsTable(reader: ReviewReader): Table {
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

function figuresTable(figures: TreeFigures): Table {
  const measures = measuresOf(figures);
  const rows = (scope: ScopedFigures): Row[] =>
    (figures.decisions > 0 ? (['reviewed', 'model'] as const) : (['model'] as const)).map((side) => {
      const { texts, claims, unextracted, gold } = scope[side];
      return [
        scope.domain === null ? 'All' : scope.domain || m.noDomain.en,
        m[side].en,
        texts,
        ...outcomes.map((outcome) => claims[outcome]),
        unextracted,
        ...measures.map(({ of }) => of(scope[side])),
        ...(gold ? [gold.labels, gold.unalignedGold, gold.unalignedClaims] : []),
      ];
    });
  const goldHeaders = figures.overall.model.gold
    ? ['Gold labels', 'Unaligned gold claims', 'Unaligned extracted claims']
    : [];
  return {
    name: 'Figures',
    columns: [
      { header: m.domain.en, width: 20 },
      { header: 'Verdicts', width: 14 },
      ...['Texts', ...outcomes.map((outcome) => verdictNames[outcome].en), 'Parts not listed'].map((header) => ({
        header,
      })),
      ...measures.map(({ name }) => ({ header: name.en, format: '0.000' })),
      ...goldHeaders.map((header) => ({ header })),
    ],
    rows: [figures.overall, ...figures.domains].flatMap(rows),
  };
}

function goldTables(reader: ReviewReader, { overall }: TreeFigures): Table[] {
  const { gold } = overall.reviewed;
  if (!gold) return [];
  const columns = [...outcomes, 'unaligned' as const];
  const name = (column: (typeof columns)[number]): string =>
    (column === 'unaligned' ? m.unaligned : verdictNames[column]).en;
  return [
    {
      name: 'Confusion',
      filter: false,
      columns: [{ header: m.goldLabel.en, width: 22 }, ...columns.map((column) => ({ header: name(column) }))],
      rows: verdicts.map((label) => [m.gold[label].en, ...columns.map((column) => gold.confusion[label][column])]),
    },
    {
      name: 'Alignment',
      columns: [
        { header: 'text_id' },
        wide('gold_claim', 80),
        { header: 'gold_label', width: 20 },
        { header: 'nodes' },
        { header: 'verdict', width: 16 },
      ],
      rows: rowsOf(reader, (answer) =>
        readVerdicts(answer).reviewed.alignments.map(({ claim, gold: label, labels, predicted }) => [
          textId(answer),
          claim ?? answer.record.answer.text,
          m.gold[label].en,
          labels.join(', '),
          name(predicted),
        ]),
      ),
    },
  ];
}

function notesTable(reader: ReviewReader, figures: TreeFigures): Table {
  const notes = [
    ['Method', 'Claim trees, after Iterative Tree Analysis (Huang et al. 2025, arXiv 2501.10642).'],
    reader.sample && ['Sample', 'The text, the library, the labels and the verdicts are model-written examples.'],
    figures.ownKnowledge && ['No library', m.ownKnowledge.en],
    ['After a ruling below it, a claim', treeMessages.byRule.en],
    ...measuresOf(figures).map(({ name, hint }) => [name.en, hint.en]),
    figures.overall.reviewed.gold !== null && ['Alignment', m.alignment.en],
  ];
  return {
    name: 'Notes',
    filter: false,
    columns: [wide('Topic', 32), wide('Note', 120)],
    rows: notes.filter((note) => note !== false),
  };
}

export const claimTreeExporter: Exporter = {
  formats: {
    xlsx(reader, path) {
      const figures = figuresIn(reader);
      return writeWorkbook(path, [
        treeTable(reader),
        figuresTable(figures),
        ...goldTables(reader, figures),
        evidenceTable(reader),
        textsTable(reader),
        notesTable(reader, figures),
        ...recordTables(reader, wordFor),
      ]);
    },
    csv: (reader, path) => writeCsv(path, treeTable(reader)),
    json: (reader, path) => writeText(path, [JSON.stringify(reportIn(reader), null, 2)]),
  },
};
