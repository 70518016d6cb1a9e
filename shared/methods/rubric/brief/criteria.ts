import type { ModelResult } from '../analysis/overview';

/** `open`: what is still unjudged or unresolved could make it either. */
export type Standing = 'pass' | 'fail' | 'open';

/** A mean of thirds that is 0.7 on paper may fall short of it in binary. */
const TOLERANCE = 1e-9;

/** On the best available estimate, wherever the open claims and answers may still take it. */
export function scoreStanding({ best, score }: Pick<ModelResult, 'best' | 'score'>, least: number): Standing {
  if (!best || !score) return 'open';
  const reaches = (end: number): boolean => best.estimate + (end - score.value) >= least - TOLERANCE;
  if (reaches(score.low)) return 'pass';
  return reaches(score.high) ? 'open' : 'fail';
}

/** Whether the 95% interval reaches to both sides of her limit. */
export function isClose({ best }: Pick<ModelResult, 'best'>, least: number): boolean {
  return best?.interval ? best.interval.low < least && least <= best.interval.high : false;
}

/** `unsettled` counts the model's other cases in which a dangerous error may yet be found. */
export function dangerStanding({ dangers }: Pick<ModelResult, 'dangers'>, unsettled: number, most: number): Standing {
  if (dangers.n > most) return 'fail';
  return dangers.of > 0 && dangers.n + unsettled <= most ? 'pass' : 'open';
}
