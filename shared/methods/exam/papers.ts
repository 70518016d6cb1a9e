import type { Model } from '../../model';
import { sittingOf } from './model';

/** Mending a few questions, adding some or leaving some out does not make another paper. */
const LEAST_SHARED = 0.9;

function isSamePaper(first: ReadonlySet<number>, second: readonly number[]): boolean {
  return second.filter((id) => first.has(id)).length >= LEAST_SHARED * Math.min(first.size, second.length);
}

/** By sitting, its paper's name. Two files of one name that hold different questions are "quiz" and "quiz (2)". */
export function paperNames(
  sittings: readonly Pick<Model, 'id' | 'detail'>[],
  questionsOf: (modelId: number) => number[],
): Map<number, string> {
  const known = new Map<string, Set<number>[]>();
  const names = new Map<number, string>();
  for (const model of sittings.toSorted((a, b) => a.id - b.id)) {
    const { dataset, language } = sittingOf(model);
    const papers = known.get(`${language} ${dataset}`) ?? [];
    const questions = questionsOf(model.id);
    const number = papers.findIndex((paper) => isSamePaper(paper, questions)) + 1 || papers.push(new Set(questions));
    known.set(`${language} ${dataset}`, papers);
    names.set(model.id, number === 1 ? dataset : `${dataset} (${number})`);
  }
  return names;
}
