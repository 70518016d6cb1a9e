import type { Text } from '../../../text';
import type { Statistics } from '../audit/statistics';
import { cautionsOf, noteOn } from '../audit/wording';
import { briefAuditMessages as m } from '../messages/brief-audit';
import { statisticsMessages } from '../messages/statistics';
import { timedMessages } from '../messages/timed-audit';

/** Why an audit that was drawn corrects nothing in the brief. */
function unusedAudit(statistics: Statistics): Text[] {
  const { audit } = statistics;
  if (!audit) return [];
  if (audit.state === 'outdated') return [m.outdated];
  if (audit.timed ? audit.timed.scored === 0 : audit.state === 'open') return [m.unfinished];
  const { notDrawn, tooFew } = cautionsOf(statistics);
  return noteOn([...notDrawn, ...tooFew], m.notCovered);
}

/**
 * The audit's cautions as a committee needs them: the limit, without the advice to the reviewer. Those on the correction
 * are given only when the brief's scores are `audited`, since its intervals are otherwise of another kind.
 */
export function auditLimits(statistics: Statistics, audited: boolean): Text[] {
  const { audit, deductions } = statistics;
  const { smallSample, floor, weakJudges } = cautionsOf(statistics);
  const weak = noteOn(weakJudges, m.weakJudges);
  if (!audit || !audited) return [...unusedAudit(statistics), ...weak];
  const { timed, sighted } = audit;
  return [
    ...(timed ? [timedMessages.restsOn(timed.countedAnswers, timed.countedClaims)] : []),
    ...(sighted > 0 ? [statisticsMessages.sighted(sighted)] : []),
    ...noteOn(smallSample, m.smallSample),
    ...noteOn(floor, statisticsMessages.floor),
    ...(deductions ? [statisticsMessages.deductions] : []),
    ...weak,
  ];
}
