import type { Assessed, Item } from '../../../../../shared/assessment';
import { groupBy } from '../../../../../shared/collections';
import type { Passage } from '../../../../../shared/evidence/model';
import { quotedIn, wordsBehind } from '../../../../../shared/evidence/trees/quotes';
import { stopReasons, treeMessages, verdictNames } from '../../../../../shared/methods/claim-tree/messages/review';
import { asVerdict, caseDetailSchema, listed, nodeOf } from '../../../../../shared/methods/claim-tree/model';
import { groundsOf } from '../../../../../shared/methods/claim-tree/report';
import { type RulingSetAside, rulingsSetAside } from '../../../../../shared/methods/claim-tree/set-aside';
import { type Column, type Row, styled, type Table, type Tone, timeCell } from '../../../export/table';
import type { ReviewReader } from '../../../review/reader';
import { readClaimEdits } from '../../../store/records';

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

function nodeRow({ store }: ReviewReader, answer: Assessed, item: Item): Row {
  const node = nodeOf(item);
  const { label, depth, modelVerdict, reason, evidence, invented, stop, origin, span } = node;
  const { standing, current, stale } = item.ruling;
  const misquotes = evidence.map((passage) => quotedIn(passage).misquote).filter(Boolean);
  const notes = [
    stop && stopReasons[stop].en,
    invented.length > 0 && treeMessages.invented(invented).en,
    ...misquotes.map((words) => treeMessages.notInCited(words).en),
    origin === 'model' && depth === 0 && !span && treeMessages.notInText.en,
  ];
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
      wordsBehind(answer.record.answer.text ?? '', node),
      depth,
      answer.record.case.category,
      origin,
      origin === 'reviewer' ? readClaimEdits(store.db, 'claim_id = ?', item.claim.id)[0]?.reviewer : null,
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
      { header: 'origin' },
      { header: 'added_by', width: 14 },
    ],
    rows: rowsOf(reader, (answer) => answer.assessment.items.map((item) => nodeRow(reader, answer, item))),
  };
}

export function evidenceTable(reader: ReviewReader): Table {
  const cited = (answer: Assessed, item: Item): Row[] => {
    const { label, evidence } = nodeOf(item);
    return evidence
      .filter((passage) => passage.cited)
      .map((passage) => {
        const { document, title, section, page, text } = passage;
        const { quote, misquote } = quotedIn(passage);
        return [textId(answer), label, document, title || section, page, quote, text, misquote];
      });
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
      wide('model_words_not_in_passage', 45),
    ],
    rows: rowsOf(reader, (answer) => answer.assessment.items.flatMap((item) => cited(answer, item))),
  };
}

export function setAsideTable(reader: ReviewReader): Table {
  return {
    name: 'Rulings not counted',
    columns: [
      { header: 'text_id' },
      wide('claim'),
      { header: 'decision', width: 16 },
      { header: 'reviewer', width: 14 },
      { header: 'time', width: 18 },
      wide('comment', 30),
    ],
    rows: rowsOf(reader, (answer) =>
      rulingsSetAside(answer).map((it) => [
        String(it.id),
        it.claim,
        wordFor(it.ruling),
        it.reviewer,
        timeCell(it.at),
        it.comment,
      ]),
    ),
  };
}

/** A CSV file is one table, so a text's rulings that no longer count stand in a last column, on its first row. */
export function withSetAside(
  { columns, rows }: Pick<Table, 'columns' | 'rows'>,
  rulings: RulingSetAside[],
): Pick<Table, 'columns' | 'rows'> {
  const waiting = groupBy(rulings, ({ id }) => String(id));
  const line = ({ claim, ruling, reviewer, comment }: RulingSetAside): string =>
    `${claim} [${wordFor(ruling)}, ${reviewer}] ${comment}`.trimEnd();
  const widen = (cells: ReturnType<typeof styled>['cells']): Row => {
    const words = waiting.get(String(cells[0]))?.map(line).join('\n');
    waiting.delete(String(cells[0]));
    return [...columns.map((_, at) => cells[at]), words];
  };
  function* widened(): Generator<Row> {
    for (const row of rows) yield widen(styled(row).cells);
    // A text in which the model now finds no claim has no row of its own.
    for (const id of [...waiting.keys()]) yield widen([id]);
  }
  return rulings.length === 0
    ? { columns, rows }
    : { columns: [...columns, { header: 'rulings_not_counted' }], rows: widened() };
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
