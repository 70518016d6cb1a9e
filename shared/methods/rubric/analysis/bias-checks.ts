import { groupBy, meanOf } from '../../../collections';
import type { PanelMember } from '../../../model';
import { rankCorrelation } from '../../../statistics/correlation';
import { differenceByFamily } from '../../../statistics/families';
import type { Difference, Estimate } from '../../../statistics/intervals';
import { isOwnModel } from '../own-model';
import { familiesOf, variantOf } from '../variants';
import type { ScoredModel } from './scored-cases';
import { spreadOf } from './spread';

export interface LengthCheck {
  modelId: number;
  displayName: string;
  /** In characters. */
  medianLength: number;
  correlation: Estimate | null;
  points: { position: number; length: number; score: number; answerIds: number[] }[];
}

export interface JudgeLean {
  judge: string;
  /** In the order of the models. `lean` is null where it never voted beside another judge on that model. */
  models: { own: boolean; lean: number | null }[];
  /** Its lean on its own model's answers, less that on the others' answers to the same cases. */
  selfPreference: Difference | null;
}

/** Two things that should not move a score: how long an answer is, and whether its judge wrote it. */
export interface BiasChecks {
  lengths: LengthCheck[];
  judges: JudgeLean[];
}

function lengthCheckOf({ model, displayName, cases }: ScoredModel): LengthCheck {
  // The correlation's interval needs independent cases.
  const originals = cases.filter((each) => !variantOf(each.case));
  return {
    modelId: model.id,
    displayName,
    medianLength: Math.round(spreadOf(cases.map(({ length }) => length))?.median ?? 0),
    correlation: rankCorrelation(originals.map(({ length, score }) => [length, score])),
    points: cases.map(({ case: { position }, length, score, answerIds }) => ({ position, length, score, answerIds })),
  };
}

function leansByCase(judge: string, models: readonly ScoredModel[]): Map<number, number> {
  const voted = models.flatMap(({ cases }) => cases.filter(({ leans }) => leans.has(judge)));
  return new Map(
    [...groupBy(voted, (each) => each.case.id)].map(([caseId, own]) => [
      caseId,
      meanOf(own.map(({ leans }) => leans.get(judge) ?? 0)) ?? 0,
    ]),
  );
}

function leanOf(judge: PanelMember, models: readonly ScoredModel[]): JudgeLean {
  const own = models.filter(({ model }) => isOwnModel(judge, model));
  const others = models.filter((model) => !own.includes(model));
  return {
    judge: judge.id,
    models: models.map((model) => ({
      own: own.includes(model),
      lean: meanOf([...leansByCase(judge.id, [model]).values()]),
    })),
    selfPreference: differenceByFamily(
      leansByCase(judge.id, own),
      leansByCase(judge.id, others),
      familiesOf(models.flatMap(({ cases }) => cases)),
    ),
  };
}

export function biasChecksOf(models: readonly ScoredModel[], judges: readonly PanelMember[]): BiasChecks {
  return { lengths: models.map(lengthCheckOf), judges: judges.map((judge) => leanOf(judge, models)) };
}
