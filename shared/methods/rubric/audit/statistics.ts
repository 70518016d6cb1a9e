import type { Assessed } from '../../../assessment';
import { entry, sum } from '../../../collections';
import type { PanelMember } from '../../../model';
import { meanByFamily } from '../../../statistics/families';
import type { Difference, Estimate } from '../../../statistics/intervals';
import { opinionsOf, type RaterAgreement, RaterTally } from '../../../statistics/raters';
import { onlyCopiedOpinions, onlyCopiedVotes } from '../../../taken-over';
import { VotePatterns } from '../../../vote-patterns';
import { claimKinds, type RubricAssessment, type RubricSettings } from '../model';
import { familyOf } from '../variants';
import {
  type AuditFigures,
  type AuditStatus,
  AuditTally,
  type CorrectedDifference,
  deductionsOf,
  type Withheld,
} from './audit-tally';
import { type CaseScores, compared } from './case-scores';
import type { Audit } from './draw';
import { type HardClaim, HardClaimTally } from './hard-claims';
import type { JudgeQuality } from './judge-quality';
import { type Learning, LearningTally, type LessonHistory } from './learning-proof';
import { type FactsInput, type MethodsFacts, MethodsFactsTally } from './methods-facts';
import { TimedTally } from './timed-tally';

export interface ModelStatistics {
  modelId: number;
  name: string;
  /** Its scored answers. */
  answers: number;
  /** The score from the verdicts alone. */
  judges: number | null;
  /** The score with the reviewers' decisions. */
  decided: number | null;
  /** How far `decided` could move on other cases. */
  overCases: Estimate | null;
  /** What the score would be if a reviewer decided every claim. */
  corrected: Estimate | null;
  withheld: Withheld | null;
  /** The drawn claims behind the interval. Null when none were needed, or there is no audit. */
  sampled: number | null;
  /** Answers that are held at 0, or would be if each took the model's correction. There the score is not linear. */
  atFloor: number;
}

/** `first` minus `second`; the first has the higher score with decisions. */
export interface ModelDifference {
  first: string;
  second: string;
  overCases: Difference | null;
  /** One is ahead, but might not be once the unresolved claims and unjudged answers are decided. */
  provisional: boolean;
  /** Between the corrected scores, on these cases. */
  corrected: Estimate | null;
  /** Which of them the audit shows to be ahead. In a timed audit this allows for repeated looks. */
  correctedLead: CorrectedDifference['lead'];
}

/** How far a rubric review's scores can be trusted. Plain data. */
export interface Statistics {
  models: ModelStatistics[];
  differences: ModelDifference[];
  audit: AuditStatus | null;
  /** The panel, then each judge, against the reviewer. Empty until an audit gives corrected scores. */
  judges: JudgeQuality[];
  /** Only where votes that were given with precedents or guidance count. */
  learning?: Learning;
  betweenJudges: RaterAgreement;
  reviewers: RaterAgreement;
  hardClaims: HardClaim[];
  panel: PanelMember[];
  judgeThreshold: number;
  scoring: RubricSettings['scoring'];
  cases: number;
  /** Claims times answers, and how many of those have a decision. */
  items: number;
  decidedItems: number;
  /** Those on which reviewers differed, and those of them that an adjudicator has settled. */
  disputedItems: number;
  settledItems: number;
  /** Whether any score includes a deduction for irrelevant content. */
  deductions: boolean;
  facts: MethodsFacts;
}

export interface TallyInput extends FactsInput {
  audit: Audit | null;
  lessons?: LessonHistory | null;
}

export interface StatisticsTally {
  add(assessed: Assessed<RubricAssessment>): void;
  finish(): Statistics;
}

interface ModelScores extends CaseScores {
  name: string;
  byJudges: number[];
  /** The judges' scores of the answers whose points could go below 0. */
  floored: number[];
}

/** HealthBench lets an answer score below 0, and clips only the mean. */
const clip = (score: number): number => Math.max(0, score);

function mean(values: readonly number[]): number | null {
  return values.length > 0 ? clip(sum(values) / values.length) : null;
}

function modelStatistics(modelId: number, scores: ModelScores, audit: AuditFigures | null): ModelStatistics {
  const values = [...scores.byCase.values()];
  const overCases = meanByFamily(scores.byCase, scores.families);
  const corrected = audit?.corrected(modelId) ?? 'no-audit';
  const judges = mean(scores.byJudges);
  const fall = typeof corrected === 'string' ? 0 : Math.max(0, (judges ?? 0) - corrected.value);
  return {
    modelId,
    name: scores.name,
    answers: values.length,
    judges,
    decided: mean(values),
    overCases: overCases && {
      estimate: clip(overCases.estimate),
      low: clip(overCases.low),
      high: clip(overCases.high),
    },
    corrected: typeof corrected === 'string' ? null : corrected.interval,
    withheld: typeof corrected === 'string' ? corrected : null,
    sampled: audit?.sampled(modelId) ?? null,
    atFloor: scores.floored.filter((score) => score <= fall).length,
  };
}

function correctedDifference(found?: CorrectedDifference | null): Pick<ModelDifference, 'corrected' | 'correctedLead'> {
  return { corrected: found?.interval ?? null, correctedLead: found?.lead ?? null };
}

function differencesOf(scores: Map<number, ModelScores>, audit: AuditFigures | null): ModelDifference[] {
  const ranked = [...scores]
    .map(([id, model]) => ({ ...model, id, score: mean([...model.byCase.values()]) ?? 0 }))
    .filter(({ byCase }) => byCase.size > 0)
    .sort((first, second) => second.score - first.score);
  return ranked.flatMap((first, rank) =>
    ranked.slice(rank + 1).map((second) => ({
      first: first.name,
      second: second.name,
      ...compared(first, second),
      ...correctedDifference(audit?.difference(first.id, second.id)),
    })),
  );
}

function agreementAmong(patterns: VotePatterns): RaterAgreement {
  const judges = new RaterTally();
  for (const { votes, count } of patterns.all)
    judges.add(
      new Map(votes.flatMap(({ judge, value }) => (value === null ? [] : [[judge, value] as const]))),
      0,
      count,
    );
  return judges.finish();
}

export function auditFigures(audit: Audit, settings: RubricSettings): AuditFigures {
  return audit.timed ? new TimedTally(audit, audit.timed, settings) : new AuditTally(audit, settings);
}

/** Takes every answer of a review once, in any order, and keeps none of their texts. */
export function statisticsTally({ audit: drawn, settings, panel, unedited, lessons }: TallyInput): StatisticsTally {
  const audit = drawn && auditFigures(drawn, settings);
  const scores = new Map<number, ModelScores>();
  const families = new Map<number, string>();
  const votePatterns = new VotePatterns();
  const reviewers = new RaterTally();
  const learning = lessons && new LearningTally(lessons, settings, panel);
  const hardClaims = new HardClaimTally();
  const facts = new MethodsFactsTally({ settings, panel, unedited });
  const totals = { items: 0, decidedItems: 0, disputedItems: 0, settledItems: 0, deductions: false };

  function add(assessed: Assessed<RubricAssessment>): void {
    const { record, assessment } = assessed;
    const model = entry<number, ModelScores>(scores, record.model.id, () => ({
      name: record.model.name,
      byCase: new Map(),
      ranges: new Map(),
      families,
      byJudges: [],
      floored: [],
    }));
    families.set(record.case.id, familyOf(record.case));
    if (assessment.score) model.byCase.set(record.case.id, assessment.score.value);
    const range = assessment.score ?? assessment.awaited;
    if (range) model.ranges.set(record.case.id, range);
    if (assessment.judgesScore !== null) model.byJudges.push(assessment.judgesScore);
    const deducted = deductionsOf(assessed, settings) !== 0;
    totals.deductions ||= deducted;
    const canLose = deducted || assessment.items.some((item) => item.points < 0);
    if (settings.scoring === 'gaps' && canLose && assessment.judgesScore !== null)
      model.floored.push(assessment.judgesScore);
    audit?.add(assessed);
    learning?.add(assessed);
    facts.add(assessed);
    for (const item of assessment.items) {
      if (item.claim.kind !== claimKinds.rubric) continue;
      totals.items++;
      if (item.ruling.state === 'decided') totals.decidedItems++;
      if (item.ruling.disputed) totals.disputedItems++;
      if (item.ruling.disputed && item.ruling.state === 'decided') totals.settledItems++;
      if (!onlyCopiedVotes(record.answer, item.votes)) votePatterns.add(item.votes);
      if (item.ruling.current.length > 0 && !onlyCopiedOpinions(item.ruling))
        reviewers.add(opinionsOf(item.ruling), record.case.id);
      hardClaims.add(record.case, item);
    }
  }

  function finish(): Statistics {
    const learnt = learning?.finish(audit?.sampledClaims() ?? []);
    return {
      ...(learnt && { learning: learnt }),
      models: [...scores]
        .sort(([first], [second]) => first - second)
        .map(([modelId, model]) => modelStatistics(modelId, model, audit)),
      differences: differencesOf(scores, audit),
      audit: audit?.status() ?? null,
      judges: audit?.judgeQuality() ?? [],
      betweenJudges: agreementAmong(votePatterns),
      reviewers: reviewers.finish(),
      hardClaims: hardClaims.finish(),
      panel: panel.judge ?? [],
      judgeThreshold: settings.judgeThreshold,
      scoring: settings.scoring,
      cases: families.size,
      facts: facts.finish(),
      ...totals,
    };
  }

  return { add, finish };
}
