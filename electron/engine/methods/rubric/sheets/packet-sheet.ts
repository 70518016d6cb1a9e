import type { PacketOptions } from '../../../../../shared/api/team';
import type { Item } from '../../../../../shared/assessment';
import { sheetMessages } from '../../../../../shared/methods/rubric/messages/sheets';
import { MET, NOT_MET } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord } from '../../../../../shared/model';
import { languages } from '../../../../../shared/text';
import type { Cell, Column, Row, Table } from '../../../export/table';
import type { ReviewReader } from '../../../review/reader';
import { blindLabel } from '../../../review/view';
import type { TeamMethod } from '../../../team/method';
import { packetAnswers } from '../../../team/packet-contents';
import { labelOf } from '../export/format';
import { writeRowId } from './row-id';

const judgedColumns: Column[] = [
  { header: 'verdict', width: 12 },
  { header: 'votes', width: 60, wrap: true },
];

function judgedCells({ verdict, votes }: Item): Cell[] {
  const lines = votes.map(({ judge, value, reason }) => `${judge}: ${value ? labelOf(value) : 'No vote'}. ${reason}`);
  return [verdict === null ? 'Unresolved' : labelOf(verdict), lines.join('\n')];
}

function nameOf({ answer, model }: AnswerRecord, { blind }: PacketOptions): string {
  return blind ? blindLabel(answer) : model.name;
}

/** One row for each decision that is asked for. A CSV packet is this table alone. */
export function decisionTable(reader: ReviewReader<TeamMethod>, options: PacketOptions): Table {
  const { blind, reviewer } = options;
  function rowOf(record: AnswerRecord, item: Item): Cell[] {
    const { position, question } = record.case;
    const { claim, basis } = item;
    const { number, key: claimKey } = claim;
    const described = typeof claim.detail.desc === 'string' && claim.detail.desc.trim() !== '';
    return [
      ...[position, nameOf(record, options), question, record.answer.text, number],
      described ? `${claim.text}\n${claim.detail.desc}` : claim.text,
      item.detail.negative ? 'the defect is present' : 'the answer covers it',
      ...[null, null, reviewer || null, claim.level],
      ...(blind ? [] : judgedCells(item)),
      writeRowId({ reviewId: reader.id, answerKey: record.answer.key, position, number, basis, blind, claimKey }),
    ];
  }
  function* rows(): Generator<Row> {
    for (const { record, asked } of packetAnswers(reader, options)) {
      for (const item of asked) yield { cells: rowOf(record, item), tones: { decision: 'changed' } };
    }
  }
  return {
    name: 'Decisions',
    freeze: 2,
    rowHeight: 150,
    columns: [
      { header: 'case' },
      { header: 'answer', width: 11, wrap: true },
      { header: 'question', width: 24, wrap: true },
      { header: 'answer_text', width: 56, wrap: true },
      { header: 'claim_number' },
      { header: 'claim', width: 34, wrap: true },
      { header: 'met_if', width: 11, wrap: true },
      { header: 'decision', choices: [MET, NOT_MET].map(labelOf) },
      { header: 'comment', width: 30, wrap: true },
      { header: 'reviewer', width: 16 },
      { header: 'level' },
      ...(blind ? [] : judgedColumns),
      { header: 'id', width: 16, wrap: true },
    ],
    rows: rows(),
  };
}

/** A row can be only so tall, so a long answer is also given a line to a row, where all of it can be read. */
function answerTable(reader: ReviewReader<TeamMethod>, options: PacketOptions): Table {
  function* rows(): Generator<Row> {
    for (const { record } of packetAnswers(reader, options)) {
      const place = [record.case.position, nameOf(record, options)];
      yield { cells: [...place, record.case.question], tone: 'heading' };
      for (const line of (record.answer.text ?? '').split(/\r\n?|\n/)) if (line.trim()) yield [...place, line];
    }
  }
  const columns = [{ header: 'case' }, { header: 'answer', width: 14 }, { header: 'text', width: 130, wrap: true }];
  return { name: 'Answers', columns, rows: rows() };
}

const helpTable: Table = {
  name: 'How to fill in',
  filter: false,
  columns: ['English', '简体中文', '日本語'].map((header) => ({ header, width: 55, wrap: true })),
  rows: sheetMessages.sheetHelp.map((step) => languages.map((language) => step[language])),
};

export function packetTables(reader: ReviewReader<TeamMethod>, options: PacketOptions): Table[] {
  return [decisionTable(reader, options), answerTable(reader, options), helpTable];
}
