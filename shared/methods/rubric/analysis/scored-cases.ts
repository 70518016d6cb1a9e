import type { Assessed } from '../../../assessment';
import { entry, meanOf } from '../../../collections';
import type { Case, Model } from '../../../model';
import { displayNameOf } from '../../../model-label';
import { claimKinds, MET } from '../model';
import { sampledColumnOf } from '../samples';

/** One model's answer to one case. Its figures are means over its scored samples. */
export interface ScoredCase {
  case: Case;
  answerIds: number[];
  score: number;
  provisional: boolean;
  /** In characters. */
  length: number;
  /** By judge: the share of claims on which it favours the answer, less the other judges' share. */
  leans: Map<string, number>;
}

export interface ScoredModel {
  /** Its first sample. */
  model: Model;
  displayName: string;
  cases: ScoredCase[];
}

type Sample = Omit<ScoredCase, 'answerIds'> & { answerId: number };

function leansOf({ assessment }: Assessed): Map<string, number> {
  const byJudge = new Map<string, number[]>();
  for (const { claim, votes, detail } of assessment.items) {
    const cast = claim.kind === claimKinds.rubric ? votes.filter(({ value }) => value !== null) : [];
    if (cast.length < 2) continue;
    const favours = (value: string | null): number => Number((value === MET) !== (detail.negative === true));
    const all = cast.filter(({ value }) => favours(value)).length;
    for (const { judge, value } of cast)
      entry(byJudge, judge, () => []).push(favours(value) - (all - favours(value)) / (cast.length - 1));
  }
  return new Map([...byJudge].map(([judge, leans]) => [judge, meanOf(leans) ?? 0]));
}

function caseOf(samples: readonly [Sample, ...Sample[]]): ScoredCase {
  const mean = (read: (sample: Sample) => number | undefined): number =>
    meanOf(samples.flatMap((sample) => read(sample) ?? [])) ?? 0;
  const judges = new Set(samples.flatMap(({ leans }) => [...leans.keys()]));
  return {
    case: samples[0].case,
    answerIds: samples.map(({ answerId }) => answerId),
    score: mean(({ score }) => score),
    provisional: samples.some(({ provisional }) => provisional),
    length: mean(({ length }) => length),
    leans: new Map([...judges].map((judge) => [judge, mean(({ leans }) => leans.get(judge))])),
  };
}

/** The models that have any score, each with one entry for a case however many samples it gave. */
export function scoredModels(answers: Iterable<Assessed>): ScoredModel[] {
  const found = new Map<string, { model: Model; cases: Map<number, [Sample, ...Sample[]]> }>();
  for (const answer of answers) {
    const { model, case: item, answer: given } = answer.record;
    const own = entry(found, sampledColumnOf(model), () => ({ model, cases: new Map() }));
    if (model.id < own.model.id) own.model = model;
    const { score } = answer.assessment;
    if (!score) continue;
    const sample: Sample = {
      case: item,
      answerId: given.id,
      score: score.value,
      provisional: score.low !== score.high,
      length: [...(given.text ?? '').trim()].length,
      leans: leansOf(answer),
    };
    own.cases.set(item.id, [sample, ...(own.cases.get(item.id) ?? [])]);
  }
  return [...found]
    .filter(([, { cases }]) => cases.size > 0)
    .map(([name, { model, cases }]) => ({
      model,
      displayName: displayNameOf({ ...model, name }),
      cases: [...cases.values()].map(caseOf),
    }))
    .sort((a, b) => a.model.id - b.model.id);
}
