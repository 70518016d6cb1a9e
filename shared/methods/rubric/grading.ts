import { sumOf } from '../../collections';
import { commonest } from '../../panel';
import { roundHalfEven } from '../../rounding';
import { type Grade, grades, type VotingStrategy } from './model';

export function isGrade(value: unknown): value is Grade {
  return grades.some((grade) => grade === value);
}

/** The level of an irrelevant passage from its graders' levels. Null when there are none. */
export function combineGrades(levels: readonly Grade[], strategy: VotingStrategy): Grade | null {
  if (levels.length === 0) return null;
  if (strategy === 'average') {
    const mean = sumOf(levels, (level) => grades.indexOf(level) + 1) / levels.length;
    return grades[roundHalfEven(mean) - 1] ?? null;
  }
  const tied = commonest(levels).filter(isGrade);
  if (strategy === 'majority') return tied[Math.floor(tied.length / 2)] ?? null;
  return levels.includes('S4') ? 'S4' : (tied.at(-1) ?? null);
}
