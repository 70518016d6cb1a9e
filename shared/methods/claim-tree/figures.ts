import type { Assessed } from '../../assessment';
import { meanOf, sumOf } from '../../collections';
import { rollUp } from '../../evidence/trees/rules';
import { align } from './align';
import { agrees, labelF1AtK, type Pair, safeF1AtK } from './metrics';
import { asVerdict, caseDetailSchema, claimKinds, nodeOf, type Verdict, verdicts } from './model';
import { rulingsSetAside } from './set-aside';

export type Counts = Record<Verdict | 'unresolved', number>;
export type Confusion = Record<Verdict, Counts & { unaligned: number }>;

/** How well the verdicts match the gold labels. */
export interface GoldFigures {
  labels: number;
  /** Gold claims that no extracted claim stands for, and the reverse. */
  unalignedGold: number;
  unalignedClaims: number;
  /** Gold claims whose verdict is unresolved. */
  unresolved: number;
  /** Factual or not, over all gold labels: unaligned and unresolved ones are not correct. */
  accuracy: number;
  /** The same over those with a verdict. Null when there are none. */
  accuracyOfJudged: number | null;
  /** With "unsubstantiated" as a class of its own. Null unless a gold label says so. */
  threeWayAccuracy: number | null;
  labelF1AtK: number | null;
  /** By gold label, then by verdict. */
  confusion: Confusion;
}

export interface Figures {
  texts: number;
  /** Top-level claims by verdict. */
  claims: Counts;
  /** Parts of texts whose claims could not be listed. */
  unextracted: number;
  /** Texts in which no claim was found, so that nothing of them was checked. */
  withoutClaims: number;
  /** The accepted share of the claims that have a verdict. */
  factualShare: number | null;
  /** The mean over passages that are wholly judged. Single claims have none. */
  safeF1AtK: number | null;
  gold: GoldFigures | null;
}

export interface ScopedFigures {
  /** Null is all domains together. */
  domain: string | null;
  /** From the model's verdicts alone, and with the reviewers' rulings. */
  model: Figures;
  reviewed: Figures;
}

export interface TreeFigures {
  k: number;
  /** Some verdict rests on the model's own knowledge. */
  ownKnowledge: boolean;
  decisions: number;
  /** Rulings that do not count, since their claims are in no tree now. */
  rulingsSetAside: number;
  overall: ScopedFigures;
  /** Empty when no text has a domain. */
  domains: ScopedFigures[];
}

export interface Alignment {
  /** Null when the label is for the whole text. */
  claim: string | null;
  gold: Verdict;
  /** The labels of the top-level claims that stand for it. */
  labels: string[];
  predicted: Verdict | 'unresolved' | 'unaligned';
}

interface Reading {
  single: boolean;
  verdicts: (Verdict | null)[];
  unextracted: number;
  alignments: Alignment[];
}

/** One text's verdicts against its gold labels, without and with the reviewers' rulings. */
export function readVerdicts({ record, assessment }: Assessed): Record<'model' | 'reviewed', Reading> {
  const { gold, single } = caseDetailSchema.parse(record.case.detail);
  const roots = assessment.items.filter(({ claim }) => claim.kind === claimKinds.claim);
  const parts = assessment.items.filter(({ claim }) => claim.kind === claimKinds.extraction);
  const reading = (reviewed: boolean): Reading => {
    const items = roots.filter((item) => reviewed || nodeOf(item).origin !== 'reviewer');
    const found = items.map((item) => (reviewed ? asVerdict(item.outcome) : nodeOf(item).modelVerdict));
    const unextracted = parts.filter((item) => (reviewed ? item.outcome : item.verdict) === null).length;
    const aligned = align(
      record.answer.text ?? '',
      gold.map(({ claim }) => claim ?? ''),
      items.map((item) => ({ text: item.claim.text, span: nodeOf(item).span })),
    );
    const alignments = gold.map(({ claim, label }, at): Alignment => {
      const indexes = claim === null ? [...items.keys()] : (aligned[at] ?? []);
      const held = indexes.map((index) => found[index] ?? null);
      if (unextracted > 0 && (claim === null || held.length === 0)) held.push(null);
      const labels = items.filter((_item, index) => indexes.includes(index)).map((item) => nodeOf(item).label);
      return {
        claim,
        gold: label,
        labels,
        predicted: held.length === 0 ? 'unaligned' : (rollUp(held) ?? 'unresolved'),
      };
    });
    return { single, verdicts: found, unextracted, alignments };
  };
  return { model: reading(false), reviewed: reading(true) };
}

function countsOf(found: readonly (string | null)[]): Counts {
  const count = (value: string): number => found.filter((verdict) => (verdict ?? 'unresolved') === value).length;
  return {
    accept: count('accept'),
    reject: count('reject'),
    unsubstantiated: count('unsubstantiated'),
    unresolved: count('unresolved'),
  };
}

function share(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function goldFigures(readings: readonly Reading[], k: number): GoldFigures | null {
  const labelled = readings.filter(({ alignments }) => alignments.length > 0);
  const all = labelled.flatMap(({ alignments }) => alignments);
  if (all.length === 0) return null;
  const pairs = all.flatMap(({ gold, predicted }): Pair[] => {
    const verdict = asVerdict(predicted);
    return verdict ? [{ gold, predicted: verdict }] : [];
  });
  const rows = verdicts.map((label) => {
    const found = all.filter(({ gold }) => gold === label).map(({ predicted }) => predicted);
    return [label, { ...countsOf(found), unaligned: found.filter((value) => value === 'unaligned').length }];
  });
  const spare = ({ verdicts: found, alignments }: Reading): number =>
    found.length - new Set(alignments.flatMap(({ labels }) => labels)).size;
  const correct = pairs.filter(agrees).length;
  const exact = pairs.filter(({ gold, predicted }) => gold === predicted).length;
  return {
    labels: all.length,
    unalignedGold: all.filter(({ predicted }) => predicted === 'unaligned').length,
    unalignedClaims: sumOf(labelled, (reading) => spare(reading)),
    unresolved: all.filter(({ predicted }) => predicted === 'unresolved').length,
    accuracy: correct / all.length,
    accuracyOfJudged: share(correct, pairs.length),
    threeWayAccuracy: all.some(({ gold }) => gold === 'unsubstantiated') ? exact / all.length : null,
    labelF1AtK: pairs.length > 0 ? labelF1AtK(pairs, k) : null,
    confusion: Object.fromEntries(rows) as Confusion,
  };
}

function figuresOf(readings: readonly Reading[], k: number): Figures {
  const claims = countsOf(readings.flatMap((reading) => reading.verdicts));
  const safe = readings
    .filter(({ single, unextracted, verdicts: found }) => !single && unextracted === 0 && !found.includes(null))
    .map((reading) => countsOf(reading.verdicts))
    .map(({ accept, reject, unsubstantiated }) => safeF1AtK(accept, reject + unsubstantiated, k));
  return {
    texts: readings.length,
    claims,
    unextracted: sumOf(readings, (reading) => reading.unextracted),
    withoutClaims: readings.filter((reading) => reading.unextracted + reading.verdicts.length === 0).length,
    factualShare: share(claims.accept, claims.accept + claims.reject + claims.unsubstantiated),
    safeF1AtK: meanOf(safe),
    gold: goldFigures(readings, k),
  };
}

/** The texts must come in input order, which decides the first K pairs. */
export function treeFigures(answers: Iterable<Assessed>, k: number): TreeFigures {
  type Both = ReturnType<typeof readVerdicts>;
  const all: Both[] = [];
  const byDomain = new Map<string, Both[]>();
  let ownKnowledge = false;
  let decisions = 0;
  let setAside = 0;
  for (const answer of answers) {
    const readings = readVerdicts(answer);
    const domain = byDomain.get(answer.record.case.category) ?? [];
    byDomain.set(answer.record.case.category, domain);
    domain.push(readings);
    all.push(readings);
    ownKnowledge ||= answer.assessment.items.some((item) => nodeOf(item).ownKnowledge);
    setAside += rulingsSetAside(answer).length;
    decisions += answer.assessment.items.filter(({ ruling }) => ruling.state !== 'none').length;
  }
  const scoped = (domain: string | null, readings: Both[]): ScopedFigures => {
    const side = (name: keyof Both): Figures =>
      figuresOf(
        readings.map((both) => both[name]),
        k,
      );
    return { domain, model: side('model'), reviewed: side('reviewed') };
  };
  const domains = [...byDomain.keys()].some(Boolean) ? [...byDomain].map((entry) => scoped(...entry)) : [];
  return { k, ownKnowledge, decisions, rulingsSetAside: setAside, overall: scoped(null, all), domains };
}
