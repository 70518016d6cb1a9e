import { agreementMessages } from '../../../messages/agreement';
import { runScreenMessages } from '../../../messages/run-screen';
import { formatCost } from '../../../money';
import { type Measured, sideOf } from '../../../statistics/case-confusions';
import { decimal, rate, withInterval } from '../../../statistics/format';
import { formatCount, joinTexts, type Text, verbatim } from '../../../text';
import { scorecardMessages as m } from '../messages/scorecard';
import { statisticsMessages as words } from '../messages/statistics';
import type { Compared, EntrantUse, Scorecard, ScorecardRow } from './model';

/** One table of the scorecard, for the screen and the command alike. The first column names each row. */
export interface ScorecardTable {
  title: Text;
  description?: Text;
  columns: { header: Text; means?: Text; words?: boolean }[];
  rows: Text[][];
}

type Writer = (value: number | null) => string;

const plain: Writer = (value) => decimal(value, 2);
const signed = (written: string): string => (Number(written) > 0 ? `+${written}` : written);
const inHundred: Writer = (share) => signed(decimal(share === null ? null : share * 100, 1));
const gap: Writer = (value) => signed(plain(value));
const count = (value: number): Text => verbatim(formatCount(value));

function figure(measured: Measured | null, write: Writer = plain): Text {
  const { estimate = null, low = null, high = null } = measured ?? {};
  return verbatim(
    withInterval(estimate, low === null || high === null ? null : { low, high }, write).replace(' (', '\n('),
  );
}

const comparedColumns = [
  agreementMessages.claims,
  agreementMessages.agreement,
  agreementMessages.kappa,
  words.macroF1,
].map((header) => ({ header }));

function comparedCells({ claims, agreement, kappa, macroF1 }: Compared): Text[] {
  return [count(claims), figure(agreement, rate), figure(kappa), figure(macroF1)];
}

/** A remark, like an interval, goes on a line of its own. */
const remarked = (cell: Text, remark: Text | false): Text => (remark ? joinTexts([cell, remark], '\n') : cell);

function mainTable({ judges, people, threshold }: Scorecard): ScorecardTable {
  return {
    title: people ? m.againstMajority : m.againstLabels,
    columns: [
      { header: words.judge },
      { header: agreementMessages.claims },
      { header: m.couldNotJudge, means: m.couldNotJudgeMeans },
      { header: agreementMessages.agreement },
      { header: agreementMessages.kappa, means: words.kappaMeans },
      { header: words.macroF1, means: words.macroF1Means(threshold) },
      { header: m.leniency, means: m.leniencyMeans },
    ],
    rows: judges.map((row) => [
      row.name,
      count(row.claims),
      count(row.couldNotJudge),
      figure(row.agreement, rate),
      figure(row.kappa),
      remarked(figure(row.macroF1), row.belowThreshold && words.below(threshold)),
      remarked(figure(row.leniency, inHundred), row.lean !== 'neither' && words.leans[row.lean]),
    ]),
  };
}

function peopleTable({ judges, people }: Scorecard): ScorecardTable {
  const rowOf = ({ name, oneToOne }: ScorecardRow): Text[][] =>
    oneToOne ? [[name, ...comparedCells(oneToOne), figure(oneToOne.difference.agreement, inHundred)]] : [];
  return {
    title: m.oneToOne,
    description: m.oneToOneMeans,
    columns: [{ header: words.judge }, ...comparedColumns, { header: m.versusPeople, means: m.versusPeopleMeans }],
    rows: people ? [[m.people, ...comparedCells(people), figure(null)], ...judges.flatMap(rowOf)] : [],
  };
}

function pairTable({ judges, pairs }: Scorecard): ScorecardTable {
  const nameAt = (place: number): Text => judges[place]?.name ?? verbatim('');
  return {
    title: m.pairs,
    description: m.pairsMeans,
    columns: [{ header: m.pair }, ...comparedColumns],
    rows: pairs.map(({ first, second, claims, agreement, kappa, macroF1 }) => [
      m.minus(nameAt(first), nameAt(second)),
      count(claims),
      figure(agreement, inHundred),
      figure(kappa, gap),
      figure(macroF1, gap),
    ]),
  };
}

function useCells(use: EntrantUse): Text[] {
  const scale = 100 / use.claims;
  return [
    count(Math.round(use.requests * scale)),
    count(Math.round((use.inputTokens + use.outputTokens) * scale)),
    verbatim(formatCost({ ...use, cost: use.cost === null ? null : use.cost * scale })),
    count(Math.round((use.waitMs * scale) / 1000)),
  ];
}

function useTable({ judges }: Scorecard): ScorecardTable {
  return {
    title: m.use,
    description: m.perHundred,
    columns: [
      { header: words.judge },
      { header: m.model, words: true },
      { header: runScreenMessages.requests },
      { header: runScreenMessages.tokens },
      { header: runScreenMessages.cost, means: m.costMeans },
      { header: m.wait, means: m.waitMeans },
    ],
    rows: judges.flatMap(({ name, model, setup, use }) =>
      use && use.claims > 0 ? [[name, verbatim(`${model} · ${setup?.host ?? ''}`), ...useCells(use)]] : [],
    ),
  };
}

export function scorecardTables(card: Scorecard): ScorecardTable[] {
  return [mainTable, peopleTable, pairTable, useTable]
    .map((table) => table(card))
    .filter(({ rows }) => rows.length > 0);
}

/** A sentence for each two set-ups of one judge. */
export function scorecardFindings({ judges, pairs }: Scorecard): Text[] {
  const size = (share: number): string => decimal(Math.abs(share) * 100, 1);
  return pairs.flatMap(({ agreement, ...pair }) => {
    const [first, second] = [judges[pair.first], judges[pair.second]];
    const { low = null, high = null } = agreement ?? {};
    if (!first || first.judge !== second?.judge || low === null || high === null) return [];
    const side = sideOf(agreement);
    if (side === 0) return m.notApart(first.name, second.name, size(low), size(high));
    return side > 0
      ? m.ahead(first.name, second.name, size(low), size(high))
      : m.ahead(second.name, first.name, size(high), size(low));
  });
}

/** What was left out, and what else a reader must know to weigh the figures. */
export function scorecardCautions({ labels, judges, votesWithLessons }: Scorecard): Text[] {
  return [
    ...judges.flatMap(({ name, notAsked }) => (notAsked > 0 ? m.notAsked(name, notAsked) : [])),
    labels.inSight > 0 && m.inSight(labels.inSight),
    votesWithLessons > 0 && m.withLessons(votesWithLessons),
    labels.tied > 0 && m.tied(labels.tied),
    labels.drawn > 0 && m.drawn(labels.drawn),
    labels.fromFile > 0 && m.fromFile,
  ].filter((caution) => caution !== false);
}
