import { isBlank, isPending } from '../../answer-text';
import type { Item, ScoreRange } from '../../assessment';
import type { AnswerRecord, Panel } from '../../model';
import { lacksRubric } from './cases/waiting';
import { isDangerous, withEachDangerOnce } from './danger';
import { isGradedEmpty } from './empty-answer';
import { isGrade } from './grading';
import { checkOf } from './guideline';
import { harmItems } from './harm';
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

const rangeOf = (gaps: GapsScore): ScoreRange => ({ low: gaps.normalized_low, high: gaps.normalized_high });

/** HealthBench gives no score to an example with no positive points; GAPS gives it 0. */
function isScorable(items: Item[], gaps: GapsScore, settings: RubricSettings): boolean {
  return ofKind(items, claimKinds.rubric).length > 0 && (settings.scoring === 'gaps' || gaps.max_possible > 0);
}

/** Verdicts and scores of one answer, from its votes and decisions alone. */
export function assessRubric(record: AnswerRecord, settings: RubricSettings, panel: Panel): RubricAssessment {
  const unanswered = { items: [], score: null, judgesScore: null, gaps: null };
  const empty = isBlank(record);
  if (empty && !isGradedEmpty(record)) return unanswered;
  // An empty answer has no words to search for irrelevant content.
  const listed = rubricItems(record, settings, settings.byHand ? {} : empty ? { judge: panel.judge } : panel);
  // Without a rubric nothing is open, since nothing will be asked. What was found earlier stays in view.
  const waits = lacksRubric(record.claims, settings);
  const items = waits ? listed.filter(({ outcome, ruling }) => outcome !== null || ruling.state !== 'none') : listed;
  const gaps = scoreItems(items, (item) => (item.detail.repeated ? DISMISSED : item.outcome), settings);
  const scorable = !waits && isScorable(items, gaps, settings);
  const awaited = scorable && { awaited: rangeOf(gaps) };
  if (isPending(record))
    return { ...unanswered, ...awaited, awaitedItems: items, ...(waits && { awaitsRubric: true }) };

  const overridden = items.some((item) => item.outcome !== item.verdict || item.detail.repeated);
  const judged = overridden ? scoreItems(items, (item) => item.verdict, settings) : gaps;
  const anyClaim = (holds: (item: Item) => boolean): boolean =>
    scorable && ofKind(items, claimKinds.rubric).some(holds);
  // Reviewers who differ on every claim leave the score wholly open, but the answer has been judged.
  const scored = anyClaim(({ outcome, ruling }) => outcome !== null || ruling.state === 'conflict');
  const check = settings.byHand ? null : checkOf(record, settings, panel);
  const all = withEachDangerOnce([...items, ...harmItems(record, settings, check, items)], record.answer);
  const dangers = all.filter(isDangerous).length;
  return {
    items: all,
    gaps: waits ? null : gaps,
    ...(waits && { awaitsRubric: true }),
    ...(dangers > 0 && { dangers }),
    ...(check && {
      detail: { check: check.counts },
      hiddenVotes: check.votes.filter((vote) => !all.some(({ votes }) => votes.includes(vote))),
    }),
    ...(settings.byHand && { byHand: true }),
    score: scored ? { value: gaps.normalized, ...rangeOf(gaps) } : null,
    ...(!scored && awaited),
    judgesScore: anyClaim(({ verdict }) => verdict !== null) ? judged.normalized : null,
  };
}
