import { sum } from '../../../collections';
import type { Notice } from '../../../model';
import type { Text } from '../../../text';
import type { Analysis } from '../analysis/analyse';
import { howMuchReviewed } from '../analysis/how-much-reviewed';
import type { Overview } from '../analysis/overview';
import type { Statistics } from '../audit/statistics';
import { axisMessages } from '../messages/axes';
import { briefMessages as m } from '../messages/brief';
import { auditLimits } from './audit-limits';

interface Figures {
  analysis: Analysis;
  statistics: Statistics;
  overview: Overview;
}

const ifAny = (count: number, say: (count: number) => Text): Text[] => (count > 0 ? [say(count)] : []);

/** Who judged, and how much a person checked. */
export function checkedOf({ analysis, statistics: { facts, learning }, overview: { dangers } }: Figures): Text[] {
  const confirmed = dangers.filter((danger) => danger.confirmed).length;
  return [
    ...(facts.judges.length > 0 ? [m.judgedBy(facts.judges.map(({ id }) => id))] : []),
    ...(facts.authorship ? [axisMessages.authorship(facts.authorship)] : []),
    ...(facts.authorship?.shared ? [axisMessages.sharedClaims(facts.authorship.shared)] : []),
    ...(learning ? [m.taught] : []),
    howMuchReviewed(analysis),
    ...ifAny(facts.pairs.inBulk, m.inBulk),
    ...ifAny(dangers.length, (all) => m.confirmedDangers(confirmed, all)),
  ];
}

export function limitsOf({ analysis, statistics, overview }: Figures, notices: readonly Notice[]): Text[] {
  const { pairs, irrelevant, leftOut, edits, judges } = statistics.facts;
  const names = new Map(analysis.models.map(({ modelId, displayName }) => [modelId, displayName]));
  const models = statistics.models.map((model) => ({ ...model, name: names.get(model.modelId) ?? model.name }));
  const onVerdicts = judges.length > 0 && statistics.decidedItems < statistics.items;
  return [
    ...ifAny(leftOut.unjudged + leftOut.unscorable, m.unscored),
    ...notices.flatMap(({ code, text }) => (code.startsWith('cases.') ? [text] : [])),
    ...ifAny(leftOut.empty, m.empty),
    ...ifAny(pairs.unresolved + irrelevant.unresolved, m.unresolved),
    ...(onVerdicts && !overview.audited ? [m.notAudited] : []),
    ...auditLimits({ ...statistics, models }, overview.audited),
    ...(sum(Object.values(edits)) > 0 ? [m.rubricEdited] : []),
    ...(notices.some(({ severity }) => severity === 'skipped') ? [m.inputSkipped] : []),
    ...ifAny(statistics.facts.variants ?? 0, axisMessages.variants),
    m.theseAnswers,
  ];
}
