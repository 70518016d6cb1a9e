import { decimal, percent, range } from '../../../statistics/format';
import { BOOTSTRAP_RESAMPLES, FEWEST_PAIRS } from '../../../statistics/intervals';
import { counted, formatCount, type Text } from '../../../text';
import { statisticsMessages as messages } from '../messages/statistics';
import type { AuditStatus } from './audit-tally';
import type { ModelDifference, ModelStatistics, Statistics } from './statistics';

/** Past this share of answers at 0, the score is too far from linear in the verdicts. */
const FLOOR_LIMIT = 0.1;
/** Below this many drawn claims, the normal approximation behind the interval is rough. */
const SMALL_SAMPLE = 20;

/** What an audit still waits for, or what was amiss in it. It reveals nothing to a blind reviewer. */
export function auditNotes({ state, decided, drawn, conflicts, reopened, sighted }: AuditStatus): Text[] {
  if (state === 'outdated') return [messages.outdated];
  return [
    ...(state === 'open' ? [messages.progress(decided, drawn)] : []),
    ...(conflicts > 0 ? [messages.conflicts(conflicts)] : []),
    ...(reopened > 0 ? [messages.reopened(reopened)] : []),
    ...(sighted > 0 ? [messages.sighted(sighted)] : []),
  ];
}

/** What a reader must know before quoting the corrected scores, or why there are none. */
export function statisticsNotes({ audit, models, judges, judgeThreshold, deductions }: Statistics): Text[] {
  if (!audit) return [];
  if (audit.state !== 'complete') return auditNotes(audit);
  const about = (applies: (model: ModelStatistics) => boolean, note: (names: string) => Text): Text[] => {
    const names = models.filter(applies).map(({ name }) => name);
    return names.length > 0 ? [note(names.join(', '))] : [];
  };
  const sampled = (model: ModelStatistics): boolean => model.corrected !== null && model.sampled !== null;
  const weak = judges.flatMap(({ judge, belowThreshold }) => (belowThreshold && judge !== null ? [judge] : []));
  return [
    ...auditNotes(audit),
    ...about((model) => model.withheld === 'not-drawn' && model.answers > 0, messages.notDrawn),
    ...about((model) => model.withheld === 'too-few', messages.tooFew),
    ...about((model) => sampled(model) && (model.sampled ?? 0) < SMALL_SAMPLE, messages.smallSample),
    ...about((model) => sampled(model) && model.atFloor > FLOOR_LIMIT * model.answers, messages.floor),
    ...(deductions ? [messages.deductions] : []),
    ...(weak.length > 0 ? [messages.weakJudges(weak.join(', '), judgeThreshold)] : []),
  ];
}

export function differenceReading({ first, second, overCases, corrected }: ModelDifference): Text {
  if (!overCases || overCases.cases < FEWEST_PAIRS) return messages.tooFewCases;
  if (!overCases.distinguishable) return messages.notDistinguishable;
  const firstLeads = overCases.estimate > 0;
  const borneOut = !corrected || (firstLeads ? corrected.low > 0 : corrected.high < 0);
  return (borneOut ? messages.ahead : messages.aheadUnconfirmed)(firstLeads ? first : second);
}

function judging({ models, cases, panel, scoring, deductions }: Statistics): string[] {
  const names = panel.map(({ id, model }) => model || id).join(', ');
  const rule =
    scoring === 'gaps'
      ? 'floored at 0, as in GAPS (arXiv:2510.13734)'
      : 'with only the mean clipped at 0, as in HealthBench (arXiv:2505.08775)';
  return [
    `Answers from ${counted(models.length, 'model')} to ${counted(cases, 'case')} were assessed against case-specific rubrics in Second Opinion.`,
    panel.length === 1 ? `One model judge (${names}) rated each claim as met or not met.` : '',
    panel.length > 1
      ? `${panel.length} model judges (${names}) rated claims independently as met or not met, and the majority gave the verdict.`
      : '',
    `An answer's score was the points of its met claims${deductions ? ', less deductions for irrelevant content,' : ''} divided by the positive points available, ${rule}; unresolved claims counted as not met, and a model's score was the mean over its scored answers.`,
  ];
}

function reviewing({ reviewers, decidedItems, disputedItems, settledItems, items }: Statistics): string[] {
  if (reviewers.raters.length === 0) return ['No verdict was checked by a reviewer.'];
  return [
    `${counted(reviewers.raters.length, 'reviewer')} decided ${formatCount(decidedItems)} of the ${counted(items, 'claim-answer pair')}, and a decision replaced the verdict.`,
    reviewers.alpha === null
      ? ''
      : `On the ${counted(reviewers.sharedItems, 'pair')} decided by two or more reviewers, Krippendorff's alpha was ${decimal(reviewers.alpha, 2)} before adjudication.`,
    disputedItems > 0
      ? `Reviewers differed on ${counted(disputedItems, 'pair')}, and adjudication settled ${formatCount(settledItems)}.`
      : '',
  ];
}

function auditing({ audit, models, judges, deductions }: Statistics): string[] {
  const corrected = models.flatMap(({ name, corrected: score }) =>
    score ? [`${name} ${decimal(score.estimate)} (95% CI ${range(score)})`] : [],
  );
  if (!audit || corrected.length === 0) return ["Scores were not corrected for the judges' errors."];
  const panel = judges.find(({ judge }) => judge === null);
  const blinding =
    audit.sighted === 0
      ? 'all were decided with votes, scores and model names withheld'
      : `${formatCount(audit.drawn - audit.sighted)} of them were decided with votes, scores and model names withheld`;
  return [
    `To correct for the judges' errors, ${counted(audit.drawn, 'pair')} (target ${percent(audit.share)}, seed ${audit.seed}) were drawn independently, with probabilities that rose with a claim's weight in the score and with doubt about its verdict; ${blinding}.`,
    audit.earlier > 0 ? `${counted(audit.earlier, 'pair')} decided before the draw entered with probability 1.` : '',
    `Corrected scores added the inverse-probability-weighted differences between decisions and verdicts to the judges' score, after prediction-powered and active inference (arXiv:2311.01453, arXiv:2403.03208), with normal intervals that cover the sampling of claims${deductions ? ' but not the deductions for irrelevant content' : ''}: ${corrected.join('; ')}.`,
    panel && panel.kappa !== null && panel.macroF1 !== null
      ? `With the same weights, the verdicts agreed with the decisions on ${percent(panel.agreement)} of pairs (Cohen's kappa ${decimal(panel.kappa, 2)}, macro-F1 ${decimal(panel.macroF1, 2)}).`
      : '',
  ];
}

/** A draft for a paper's methods section. It states only what this review's file shows. */
export function methodsParagraph(statistics: Statistics): string {
  const overCases = statistics.models.some((model) => model.overCases)
    ? `Uncertainty over cases was estimated separately, by a percentile bootstrap of cases (${formatCount(BOOTSTRAP_RESAMPLES)} resamples)${statistics.differences.length > 0 ? ', paired for differences between models and not adjusted for multiple comparisons' : ''}.`
    : '';
  return [...judging(statistics), ...reviewing(statistics), ...auditing(statistics), overCases]
    .filter((sentence) => sentence !== '')
    .join(' ');
}
