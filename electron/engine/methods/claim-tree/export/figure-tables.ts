import { isDeepStrictEqual } from 'node:util';
import { cautionsOf } from '../../../../../shared/methods/claim-tree/cautions';
import { readVerdicts, type ScopedFigures, type TreeFigures } from '../../../../../shared/methods/claim-tree/figures';
import { measuresOf } from '../../../../../shared/methods/claim-tree/measures';
import { treeResultMessages as m } from '../../../../../shared/methods/claim-tree/messages/results';
import { treeMessages, verdictNames } from '../../../../../shared/methods/claim-tree/messages/review';
import { outcomes, verdicts } from '../../../../../shared/methods/claim-tree/model';
import type { Row, Table } from '../../../export/table';
import type { ReviewReader } from '../../../review/reader';
import { rowsOf, textId, wide } from './node-tables';

export function figuresTable(figures: TreeFigures): Table {
  const measures = measuresOf(figures);
  // A claim that a reviewer added changes the figures, even with no ruling.
  const reviewed = figures.decisions > 0 || !isDeepStrictEqual(figures.overall.model, figures.overall.reviewed);
  const rows = (scope: ScopedFigures): Row[] =>
    (reviewed ? (['reviewed', 'model'] as const) : (['model'] as const)).map((side) => {
      const { texts, claims, unextracted, gold } = scope[side];
      return [
        scope.domain === null ? 'All' : scope.domain || m.noDomain.en,
        m[side].en,
        texts,
        ...outcomes.map((outcome) => claims[outcome]),
        unextracted,
        ...measures.map(({ of }) => of(scope[side])),
        ...goldHeaders.map((_, at) => [gold?.labels, gold?.unalignedGold, gold?.unalignedClaims][at]),
        claims.unresolved + unextracted > 0,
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
      ...[...goldHeaders, 'Provisional'].map((header) => ({ header })),
    ],
    rows: [figures.overall, ...figures.domains].flatMap(rows),
  };
}

export function goldTables(reader: ReviewReader, { overall }: TreeFigures): Table[] {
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

export function notesTable(reader: ReviewReader, figures: TreeFigures): Table {
  const { incomplete, withoutClaims, setAside } = cautionsOf(figures);
  const notes = [
    ['Method', 'Claim trees, after Iterative Tree Analysis (Huang et al. 2025, arXiv 2501.10642).'],
    reader.sample && ['Sample', 'The text, the library, the labels and the verdicts are model-written examples.'],
    figures.ownKnowledge && ['No library', m.ownKnowledge.en],
    ...[incomplete, withoutClaims, setAside].map((caution) => caution !== null && ['Caution', caution.en]),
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
