import type { StudyFacts } from './api/review';
import { isUnderWay, type RunFacts } from './api/runs';
import type { QueueId } from './assessment';
import { pathMessages } from './messages/path';
import { shellMessages } from './messages/shell';
import { stepMessages as m } from './messages/steps';
import { type PathStep, recommendedPath } from './recommended-path';
import { joinTexts, type Text } from './text';

export const stepIds = ['cases', 'judges', 'review', 'results', 'export'] as const;
export type StepId = (typeof stepIds)[number];

export interface StepState {
  /** `open`: there is work or something to read. `waits`: an earlier step comes first. `absent`: it cannot be shown. */
  kind: 'done' | 'open' | 'waits' | 'absent';
  words: Text;
}

export interface NextAction {
  step: StepId;
  label: Text;
  /** The part of Review that it leads to. */
  path?: PathStep;
  /** It leads to the drafts, within Cases. */
  drafts?: boolean;
}

export interface Steps {
  states: Record<StepId, StepState>;
  /** Null while the only thing to do is to wait, or to send a packet back. */
  next: NextAction | null;
}

const done = (words: Text): StepState => ({ kind: 'done', words });
const open = (words: Text): StepState => ({ kind: 'open', words });
const waits = (words: Text): StepState => ({ kind: 'waits', words });
const absent = (words: Text): StepState => ({ kind: 'absent', words });

const openIn = ({ queues }: StudyFacts, id: QueueId): number => queues.find(({ queue }) => queue === id)?.open ?? 0;

/** Before a review is open, cases can be brought in and judges set up. */
export const firstSteps: Steps = {
  states: {
    cases: open(m.startHere),
    judges: waits(m.needsCases),
    review: absent(m.needsCases),
    results: absent(m.needsCases),
    export: absent(m.needsCases),
  },
  next: null,
};

/** Says only how much of her own work is left, which no verdict bears on. */
function blindSteps(facts: StudyFacts): Steps {
  const { blind, queues } = facts;
  const drawn = queues.some(({ queue, total }) => queue === 'audit' && total > 0);
  const queue = drawn ? 'audit' : queues.some((it) => it.queue === 'all') ? 'all' : 'conflict';
  const left = openIn(facts, queue);
  const review = left > 0 ? open(m.left(left)) : done(m.done);
  const goOn = left > 0 ? { step: 'review' as const, label: m.goOn } : null;
  if (blind === 'packet') {
    const removed = absent(m.notInPacket);
    return { states: { cases: removed, judges: removed, review, results: removed, export: removed }, next: goOn };
  }
  const hidden = waits(m.hidden);
  const finish: NextAction =
    blind === 'hand'
      ? { step: 'judges', label: m.finishGrading }
      : { step: 'review', label: m.endAudit, path: 'audit' };
  return {
    states: {
      cases: hidden,
      judges: blind === 'hand' ? open(m.byHand) : hidden,
      review,
      results: hidden,
      export: hidden,
    },
    next: goOn ?? finish,
  };
}

function judgeState(facts: StudyFacts, run: RunFacts | null, unscored: number): StepState {
  if (facts.byHand) return openIn(facts, 'all') > 0 ? open(m.byHand) : done(m.byHand);
  if (facts.batch === 'waiting') return open(m.inBatch);
  if (facts.batch === 'inFiles') return open(m.inFiles);
  if (run?.state === 'running') return open(m.running(Math.floor((100 * run.done) / (run.total || 1))));
  if (run?.state === 'paused') return open(m.paused);
  if (run && run.state !== 'finished') return open(m.stopped);
  if (unscored === 0) return done(m.done);
  return open(run || facts.answers?.scored ? m.unscored(unscored) : m.notStarted);
}

function reviewState(facts: StudyFacts, step: PathStep | undefined): StepState {
  if (step === undefined) return done(m.nothingUrgent);
  if (step === 'judge') return waits(m.needsJudging);
  if (step === 'drawAudit') return open(m.noAudit);
  const words: Partial<Record<QueueId, (count: number) => Text>> = m.queues;
  return open((words[step] ?? m.left)(openIn(facts, step)));
}

/** A study with no case that could be judged has only its first step to take. */
function beforeJudging({ cases }: StudyFacts, run: RunFacts | null): Steps {
  const later = waits(cases === 0 ? m.needsCases : m.needsRubric);
  const first = open(cases === 0 ? m.noCases : m.withoutRubric(cases));
  return {
    states: { cases: first, judges: later, review: later, results: later, export: later },
    next: isUnderWay(run) ? null : { step: 'cases', label: cases === 0 ? m.addCases : m.writeRubrics },
  };
}

function judgingSteps(facts: StudyFacts, lastRun: RunFacts | null, hasAudits: boolean): Steps {
  // A batch has taken over whatever an earlier run left unfinished.
  const run = facts.batch && !isUnderWay(lastRun) ? null : lastRun;
  const { answers, byHand, queues, judgesChosen } = facts;
  if (facts.blind || !answers) return blindSteps(facts);
  const { withoutRubric = 0 } = facts;
  if (withoutRubric === facts.cases) return beforeJudging(facts, run);
  const running = isUnderWay(run) || facts.batch === 'waiting';
  const judging = running ? 'running' : judgesChosen ? 'done' : 'none';
  const [step] = recommendedPath({ queues, byHand, judging, hasAudits: hasAudits && judgesChosen });
  const unscored = answers.scored === 0;
  const unasked = !byHand && !running && (answers.unasked > 0 || unscored || step === 'judge');
  const unsettled =
    running || withoutRubric + answers.unscored + openIn(facts, 'unresolved') + openIn(facts, 'conflict') > 0;
  const ungraded = byHand && openIn(facts, 'all') > 0;
  const noScores = waits(byHand ? m.needsGrading : m.needsJudging);
  const outcome = unscored ? noScores : open(unsettled || ungraded ? m.provisional : m.ready);
  const judges = judgeState(facts, run, answers.unscored);
  const early = !byHand && ((unscored && (unasked || running)) || (running && step === undefined));
  const states = {
    cases: withoutRubric > 0 ? open(m.withoutRubric(withoutRubric)) : done(m.cases(facts.cases)),
    judges: unscored && !byHand && judges.kind === 'done' ? open(m.notStarted) : judges,
    review: early ? waits(m.needsJudging) : reviewState(facts, step),
    results: outcome,
    export: outcome,
  };
  const titles: Partial<Record<PathStep, Text>> = pathMessages.steps;
  const label = (step && titles[step]) ?? pathMessages.steps.results;
  const halted = !byHand && (run?.state === 'paused' || run?.state === 'stopped');
  if (halted) return { states, next: { step: 'judges', label: m.resume } };
  if (unasked && facts.batch === 'inFiles') return { states, next: { step: 'judges', label: m.bringBack } };
  if (unasked)
    return { states, next: { step: 'judges', label: judgesChosen ? m.judgeRest : pathMessages.steps.judge } };
  if (step === undefined) return { states, next: running ? null : { step: 'results', label } };
  return { states, next: byHand ? { step: 'judges', label } : { step: 'review', label, path: step } };
}

/** Where a study stands. `hasAudits` says whether its method has them. */
export function stepsOf(facts: StudyFacts, run: RunFacts | null, hasAudits: boolean): Steps {
  const steps = judgingSteps(facts, run, hasAudits);
  const { drafts, answers } = facts;
  // Questions that are only proposed hold nothing up once a study has scores.
  if (!drafts || !answers || (drafts.inCases === 0 && answers.scored > 0)) return steps;
  return {
    states: { ...steps.states, cases: open(m.drafts(drafts.waiting)) },
    next: isUnderWay(run) ? steps.next : { step: 'cases', label: m.approveDrafts, drafts: true },
  };
}

/** One line for a list of reviews: the step that the study has reached, and its state. */
export function summaryOf(facts: StudyFacts, run: RunFacts | null, hasAudits: boolean): Text {
  if (facts.blind) return m.blind[facts.blind];
  const { states, next } = stepsOf(facts, run, hasAudits);
  if (facts.cases === 0) return states.cases.words;
  if (next?.step === 'cases') return joinTexts([m.cases(facts.cases), states.cases.words], ' · ');
  const step =
    isUnderWay(run) || facts.batch === 'waiting' || !next
      ? 'judges'
      : facts.byHand && next.step === 'judges'
        ? 'review'
        : next.step;
  const words = step === 'judges' && run?.state === 'running' ? m.underWay : states[step].words;
  return joinTexts([m.cases(facts.cases), m.stepAndState(shellMessages.screens[step], words)], ' · ');
}
