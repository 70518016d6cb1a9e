import { decimal, percent, range } from '../../../statistics/format';
import { BOOTSTRAP_RESAMPLES } from '../../../statistics/intervals';
import { counted, formatCount } from '../../../text';
import { axisMessages } from '../messages/axes';
import type { AuditStatus } from './audit-tally';
import { gradingByHand } from './hand-paragraph';
import { learningSentences } from './learning-wording';
import type { Statistics } from './statistics';

/** A sentence, or false where the facts do not call for it. */
type Sentence = string | false;

const english = new Intl.ListFormat('en-GB');
const listed = (parts: Sentence[]): string => english.format(parts.filter((part) => part !== false));
const were = (count: number, noun: string, plural = `${noun}s`): string =>
  counted(count, `${noun} was`, `${plural} were`);

function authorship({ authorship: claims, draftedQuestions, variants }: Statistics['facts']): Sentence[] {
  const sources =
    claims &&
    listed([
      claims.drafted > 0 &&
        `${counted(claims.drafted, 'was', 'were')} drafted from the study's documents by a model (${claims.models.join(', ')}) and approved by a reviewer, who edited ${formatCount(claims.edited)} of them`,
      claims.byHand > 0 && `${counted(claims.byHand, 'was', 'were')} written by hand`,
      claims.imported > 0 && `${counted(claims.imported, 'was', 'were')} imported`,
    ]);
  return [
    draftedQuestions !== undefined &&
      `${were(draftedQuestions, 'question')} drafted by a model and approved by a reviewer.`,
    variants !== undefined &&
      `Of the cases, ${counted(variants, 'was a reworded variant', 'were reworded variants')} of another.`,
    sources !== undefined && `Of the rubrics' claims, ${sources}.`,
    claims?.shared !== undefined && axisMessages.sharedClaims(claims.shared).en,
  ];
}

function material({ models, cases, facts }: Statistics): Sentence[] {
  const { added, reworded, relevelled, retired } = facts.edits;
  const edits = listed([
    added > 0 && `${were(added, 'claim')} added`,
    reworded > 0 && `${were(reworded, 'claim')} reworded`,
    relevelled > 0 && `${were(relevelled, 'claim')} given another level`,
    retired > 0 && `${were(retired, 'claim')} removed`,
  ]);
  return [
    `Answers from ${counted(models.length, 'model')} to ${counted(cases, 'case')} were assessed against case-specific rubrics in Second Opinion.`,
    ...authorship(facts),
    edits !== '' && `The rubrics were edited during review: ${edits}.`,
  ];
}

function judging({ items, learning, facts: { judges, quorum, pairs, byHand } }: Statistics): Sentence[] {
  if (byHand) return [];
  if (judges.length === 0) return ["No model's vote on a rubric claim was used."];
  const names = judges.map(({ id, model }) => model || id).join(', ');
  const several = judges.length > 1;
  const who = several ? `${judges.length} model judges (${names})` : `One model judge (${names})`;
  const claims =
    pairs.voted === items ? 'each claim' : `${formatCount(pairs.voted)} of the ${counted(items, 'claim-answer pair')}`;
  const partly = pairs.voted - pairs.votedByAll;
  return [
    `${who} rated ${claims}${several ? ' independently' : ''} as met or not met.`,
    partly > 0 && `${were(partly, 'pair')} rated by only some of them.`,
    (several || quorum > 1) &&
      `The majority gave the verdict, which needed ${counted(quorum, 'valid vote')} and no tie.`,
    ...(learning ? learningSentences(learning) : []),
  ];
}

function reviewing(statistics: Statistics): Sentence[] {
  const { reviewers, decidedItems, disputedItems, settledItems, items, facts } = statistics;
  const { confirmed, overruled, withoutVerdict, inBulk } = facts.pairs;
  const passages =
    facts.irrelevant.decided > 0 &&
    `${were(facts.irrelevant.decided, 'passage')} graded or dismissed as irrelevant content by a reviewer.`;
  if (facts.byHand) return [...gradingByHand(statistics, facts.byHand), passages];
  if (facts.reviewers === 0) return ['No rubric claim was decided by a reviewer.', passages];
  const effects = listed([
    confirmed > 0 &&
      `${formatCount(confirmed)} confirmed the verdict${inBulk > 0 ? ` (${formatCount(inBulk)} in bulk, an answer at a time)` : ''}`,
    overruled > 0 && `${formatCount(overruled)} replaced the verdict`,
    withoutVerdict > 0 && `${formatCount(withoutVerdict)} had no verdict`,
  ]);
  return [
    `${counted(facts.reviewers, 'reviewer')} decided ${formatCount(decidedItems)} of the ${counted(items, 'claim-answer pair')}.`,
    facts.judges.length > 0 && effects !== '' && `Of those decisions, ${effects}.`,
    reviewers.alpha !== null &&
      `On the ${counted(reviewers.sharedItems, 'pair')} decided by two or more reviewers, Krippendorff's alpha was ${decimal(reviewers.alpha, 2)} before adjudication.`,
    disputedItems > 0 &&
      `Reviewers differed on ${counted(disputedItems, 'pair')}, and adjudication settled ${formatCount(settledItems)}.`,
    passages,
  ];
}

function scoring({ scoring: rule, deductions, facts }: Statistics): Sentence[] {
  const floor =
    rule === 'gaps'
      ? 'floored at 0, as in GAPS (arXiv:2510.13734)'
      : 'with only the mean clipped at 0, as in HealthBench (arXiv:2505.08775)';
  const points = listed(
    Object.entries(facts.ownPoints).map(([level, value]) => `${level || 'no level'} ${value > 0 ? '+' : ''}${value}`),
  );
  const { empty, unjudged, unscorable, withoutRubric = 0 } = facts.leftOut;
  const leftOut = listed([
    empty > 0 && counted(empty, 'empty answer'),
    unjudged > 0 && `${counted(unjudged, 'answer')} with no ${facts.byHand ? '' : 'verdict or '}decision`,
    withoutRubric > 0 && `${counted(withoutRubric, 'answer')} to cases with no rubric`,
    unscorable > 0 && `${counted(unscorable, 'answer')} with no positive points available`,
  ]);
  return [
    `An answer's score was the points of its met claims${deductions ? ', less deductions for irrelevant content,' : ''} divided by the positive points available, ${floor}, and a model's score was the mean over its scored answers.`,
    points !== '' && `Points differed from those of GAPS: ${points}.`,
    leftOut !== '' && `The means left out ${leftOut}.`,
  ];
}

function unresolved({ facts: { pairs, irrelevant } }: Statistics): Sentence[] {
  const open = listed([
    pairs.unresolved > 0 && counted(pairs.unresolved, 'pair'),
    irrelevant.unresolved > 0 && `${counted(irrelevant.unresolved, 'check')} for irrelevant content`,
  ]);
  return [
    open !== '' &&
      `In the scored answers, ${open} remained unresolved and neither earned nor lost points, with the points available unchanged; those scores are provisional, and have a range over every way of resolving them.`,
  ];
}

function blinding({ drawn, sighted, settledInSight }: AuditStatus): string {
  const withheld = 'decided with votes, scores and model names withheld';
  if (sighted === 0) return `all were ${withheld}`;
  const was = (count: number): string => counted(count, 'was', 'were');
  return listed([
    `${drawn > sighted ? was(drawn - sighted) : 'none was'} ${withheld}`,
    settledInSight > 0 && `${was(settledInSight)} settled in sight of the votes after blind readers had differed`,
    sighted > settledInSight && `${was(sighted - settledInSight)} decided in sight of the votes`,
  ]);
}

function drawing(audit: AuditStatus): string {
  if (!audit.timed)
    return `To correct for the judges' errors, ${were(audit.drawn, 'pair')} drawn independently (target ${percent(audit.share)}, seed ${audit.seed}), with probabilities that rose with a claim's weight in the score and with doubt about its verdict; ${blinding(audit)}.`;
  const { answers, countedAnswers, countedClaims } = audit.timed;
  return `To correct for the judges' errors, each model's answers were put in a random order by priority sampling (seed ${audit.seed}), and claims were sampled within them, with probabilities that rose with weight in the score and with doubt about the verdict. Of the ${counted(answers, 'answer')} drawn, the longest wholly decided beginning was used: ${counted(countedAnswers, 'answer')} with ${counted(countedClaims, 'pair')}, of which ${blinding({ ...audit, drawn: countedClaims })}.`;
}

const INFERENCE = 'after prediction-powered and active inference (arXiv:2311.01453, arXiv:2403.03208)';
const SHARE_ESTIMATE = `Corrected scores added the inverse-probability-weighted differences between decisions and verdicts to the judges' score, ${INFERENCE}, with normal intervals that cover the sampling of claims`;
const TIMED_ESTIMATE = `Corrected scores calibrated the votes against the decisions and added the inverse-probability-weighted differences that remained, ${INFERENCE}, with t intervals that cover the sampling of answers and claims`;

function auditing({ audit, models, judges, deductions, facts }: Statistics): Sentence[] {
  const corrected = models.flatMap(({ name, corrected: score }) =>
    score ? [`${name} ${decimal(score.estimate)} (95% CI ${range(score)})`] : [],
  );
  if (!audit || corrected.length === 0)
    return [facts.judges.length > 0 && "Scores were not corrected for the judges' errors."];
  const panel = judges.find(({ judge }) => judge === null);
  return [
    drawing(audit),
    audit.settledBlind > 0 &&
      `Of the audited pairs, ${were(audit.settledBlind, 'disagreement')} settled blind, by an adjudicator who saw the reviewers' decisions but no votes, scores or model names.`,
    audit.earlier > 0 &&
      `${counted(audit.earlier, 'pair')} decided before the draw entered with probability 1, whether or not the votes had been in sight.`,
    `${audit.timed ? TIMED_ESTIMATE : SHARE_ESTIMATE}${deductions ? ' but not the deductions for irrelevant content' : ''}: ${corrected.join('; ')}.`,
    panel !== undefined &&
      panel.kappa !== null &&
      panel.macroF1 !== null &&
      `With the same weights, the verdicts agreed with the decisions on ${percent(panel.agreement)} of pairs (Cohen's kappa ${decimal(panel.kappa, 2)}, macro-F1 ${decimal(panel.macroF1, 2)}).`,
  ];
}

function otherCases({ models, differences, facts }: Statistics): Sentence[] {
  const paired = differences.some(({ overCases }) => overCases !== null);
  return [
    models.some(({ overCases }) => overCases !== null) &&
      `Uncertainty over cases was estimated separately, by a percentile bootstrap of cases${facts.variants ? ', each drawn together with its variants' : ''} (${formatCount(BOOTSTRAP_RESAMPLES)} resamples)${paired ? ', paired for differences between models and not adjusted for multiple comparisons' : ''}.`,
  ];
}

/** A draft for a paper's methods section. Each sentence is worded from counts, and appears only where they bear it out. */
export function methodsParagraph(statistics: Statistics): string {
  return [material, judging, reviewing, scoring, unresolved, auditing, otherCases]
    .flatMap((part) => part(statistics))
    .filter((sentence) => sentence !== false)
    .join(' ');
}
