import type { ScoreChange } from './api/scoring';
import { type Assessment, votesBehind } from './assessment';
import { scoreMessages as messages } from './messages/scores';
import { joinTexts, type Text } from './text';

export const noScoreChange: ScoreChange = { scored: 0, changed: 0, lost: 0, votes: 0, decisions: 0 };

const voteIds = (assessment: Assessment): number[] => votesBehind(assessment).map(({ id }) => id);

const decisionIds = ({ items }: Assessment): string[] =>
  items.flatMap(({ ruling }) => ruling.current.flatMap(({ uid, value }) => (value === null ? [] : [uid])));

function countMissing<Id>(before: Id[], after: Id[]): number {
  const kept = new Set(after);
  return before.filter((id) => !kept.has(id)).length;
}

/** Adds one answer, as it is assessed now and as it would be. */
export function withAnswer(total: ScoreChange, before: Assessment, after: Assessment): ScoreChange {
  const [now, then] = [before.score, after.score];
  const differs = now && then && (now.value !== then.value || now.low !== then.low || now.high !== then.high);
  return {
    scored: total.scored + (now ? 1 : 0),
    changed: total.changed + (differs ? 1 : 0),
    lost: total.lost + (now && !then ? 1 : 0),
    votes: total.votes + countMissing(voteIds(before), voteIds(after)),
    decisions: total.decisions + countMissing(decisionIds(before), decisionIds(after)),
  };
}

/** One message, or none where nothing is touched. */
export function describeChange({ scored, changed, lost, votes, decisions }: ScoreChange): Text[] {
  const parts = [
    ...(changed > 0 ? [messages.changed(changed, scored)] : []),
    ...(lost > 0 ? [messages.lost(lost, scored)] : []),
    ...(votes > 0 ? [messages.votesSetAside(votes)] : []),
    ...(decisions > 0 ? [messages.decisionsSetAside(decisions)] : []),
  ];
  return parts.length > 0 ? [joinTexts(parts)] : [];
}
