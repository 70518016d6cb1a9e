import { FEWEST_PAIRS } from '../../../statistics/intervals';
import { FEWEST_ANSWERS } from '../../../statistics/timed-sample';
import type { Text } from '../../../text';
import { statisticsMessages as messages } from '../messages/statistics';
import { timedMessages } from '../messages/timed-audit';
import type { AuditStatus, TimedStatus } from './audit-tally';
import type { ModelDifference, ModelStatistics, Statistics } from './statistics';

/** Past this share of answers at 0, the score is too far from linear in the verdicts. */
const FLOOR_LIMIT = 0.1;
/** Below this many drawn claims, the normal approximation behind the interval is rough. */
const SMALL_SAMPLE = 20;

function timedNotes({ scored, countedAnswers, countedClaims, afterGap }: TimedStatus): Text[] {
  return [
    scored > 0
      ? timedMessages.restsOn(countedAnswers, countedClaims)
      : timedMessages.noScoreYet(countedAnswers, FEWEST_ANSWERS),
    ...(afterGap > 0 ? [timedMessages.afterGap(afterGap)] : []),
  ];
}

/** What an audit still waits for, or what was amiss in it. It reveals nothing to a blind reviewer. */
export function auditNotes({ state, decided, drawn, conflicts, reopened, sighted, timed }: AuditStatus): Text[] {
  if (state === 'outdated') return [messages.outdated];
  return [
    ...(timed ? timedNotes(timed) : []),
    ...(!timed && state === 'open' ? [messages.progress(decided, drawn)] : []),
    ...(conflicts > 0 ? [messages.conflicts(conflicts)] : []),
    ...(reopened > 0 ? [messages.reopened(reopened)] : []),
    ...(sighted > 0 ? [messages.sighted(sighted)] : []),
  ];
}

/** The same figures with other names for the models, such as those that people read. */
export function withModelNames(statistics: Statistics, nameOf: (name: string) => string): Statistics {
  return {
    ...statistics,
    models: statistics.models.map((it) => ({ ...it, name: nameOf(it.name) })),
    differences: statistics.differences.map((it) => ({ ...it, first: nameOf(it.first), second: nameOf(it.second) })),
  };
}

type Caution = 'notDrawn' | 'tooFew' | 'smallSample' | 'floor' | 'weakJudges';

/** The names of the models, or judges, that each caution applies to. */
export function cautionsOf({ audit, models, judges }: Statistics): Record<Caution, string[]> {
  const named = (applies: (model: ModelStatistics) => boolean): string[] =>
    models.filter(applies).map(({ name }) => name);
  const sampled = (model: ModelStatistics): boolean =>
    !audit?.timed && model.corrected !== null && model.sampled !== null;
  return {
    notDrawn: named((model) => model.withheld === 'not-drawn' && model.answers > 0),
    tooFew: named(({ withheld }) => withheld === 'too-few' || withheld === 'open'),
    smallSample: named((model) => sampled(model) && (model.sampled ?? 0) < SMALL_SAMPLE),
    floor: named((model) => sampled(model) && model.atFloor > FLOOR_LIMIT * model.answers),
    weakJudges: judges.flatMap(({ judge, belowThreshold }) => (belowThreshold && judge !== null ? [judge] : [])),
  };
}

export function noteOn(names: readonly string[], note: (names: string) => Text): Text[] {
  return names.length > 0 ? [note(names.join(', '))] : [];
}

/** What a reader must know before quoting the corrected scores, or why there are none. */
export function statisticsNotes(statistics: Statistics): Text[] {
  const { audit, judgeThreshold, deductions } = statistics;
  if (!audit) return [];
  const { timed } = audit;
  if (timed ? timed.scored === 0 : audit.state !== 'complete') return auditNotes(audit);
  const { notDrawn, tooFew, smallSample, floor, weakJudges } = cautionsOf(statistics);
  return [
    ...auditNotes(audit),
    ...noteOn(notDrawn, messages.notDrawn),
    ...noteOn(tooFew, timed ? timedMessages.tooFew : messages.tooFew),
    ...noteOn(smallSample, messages.smallSample),
    ...noteOn(floor, messages.floor),
    ...(deductions ? [messages.deductions] : []),
    ...noteOn(weakJudges, (judges) => messages.weakJudges(judges, judgeThreshold)),
  ];
}

export function differenceReading(difference: ModelDifference): Text {
  const { first, second, overCases, provisional, corrected, correctedLead } = difference;
  if (!overCases || overCases.cases < FEWEST_PAIRS) return messages.tooFewCases;
  if (!overCases.distinguishable) return messages.notDistinguishable;
  const firstLeads = overCases.estimate > 0;
  if (provisional) return messages.aheadForNow(firstLeads ? first : second);
  const borneOut = !corrected || correctedLead === (firstLeads ? 'first' : 'second');
  return (borneOut ? messages.ahead : messages.aheadUnconfirmed)(firstLeads ? first : second);
}
