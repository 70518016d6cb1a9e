import type { Item } from '../../assessment';
import type { AnswerRecord, Panel } from '../../model';
import { isGrade } from './grading';
import { rubricItems } from './items';
import { claimKinds, DISMISSED, type GapsScore, MET, type RubricAssessment, type RubricSettings } from './model';
import { scoreAnswer } from './score';

type Reading = (item: Item) => string | null;

const ofKind = (items: Item[], kind: string): Item[] => items.filter((item) => item.claim.kind === kind);

function scoreItems(items: Item[], read: Reading, settings: RubricSettings): GapsScore {
  const claims = ofKind(items, claimKinds.rubric).map((item) => {
    const value = read(item);
    return { level: item.claim.level, points: item.points, met: value === null ? null : value === MET };
  });
  const passages = ofKind(items, claimKinds.passage)
    .map(read)
    .filter((value) => value !== DISMISSED)
    .map((value) => (isGrade(value) ? value : null));
  const unscreened = ofKind(items, claimKinds.screening).some((item) => read(item) === null);
  return scoreAnswer(claims, { passages, unscreened }, settings);
}

/** Verdicts and scores of one answer, from its votes and decisions alone. */
export function assessRubric(record: AnswerRecord, settings: RubricSettings, panel: Panel): RubricAssessment {
  if (!record.answer.text?.trim()) return { items: [], score: null, judgesScore: null, gaps: null };
  const items = rubricItems(record, settings, panel);
  const claims = ofKind(items, claimKinds.rubric);
  const gaps = scoreItems(items, (item) => item.outcome, settings);
  const overridden = items.some((item) => item.outcome !== item.verdict);
  const judged = overridden ? scoreItems(items, (item) => item.verdict, settings) : gaps;
  // HealthBench gives no score to an example with no positive points; GAPS gives it 0.
  const scorable = settings.scoring === 'gaps' || gaps.max_possible > 0;
  const hasAny = (read: Reading): boolean => scorable && claims.some((item) => read(item) !== null);
  return {
    items,
    gaps,
    score: hasAny((item) => item.outcome)
      ? { value: gaps.normalized, low: gaps.normalized_low, high: gaps.normalized_high }
      : null,
    judgesScore: hasAny((item) => item.verdict) ? judged.normalized : null,
  };
}
