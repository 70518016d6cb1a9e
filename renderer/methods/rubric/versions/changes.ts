import { compareMessages } from '../../../../shared/methods/rubric/messages/compare';
import type { ChangedClaim, Comparison } from '../../../../shared/methods/rubric/versions/compare';
import type { ComparedDanger, DangerChanges } from '../../../../shared/methods/rubric/versions/danger-changes';
import { holderOf } from '../../../../shared/methods/rubric/versions/summary';
import type { Text } from '../../../../shared/text';
import type { Tone } from '../../../ui';

/** One stop of a walk through two models' answers. */
export interface Change {
  position: number;
  claimId: number;
  text: string;
  level: string;
  label: Text;
  tone: Tone;
  answerIds: Record<'baseline' | 'candidate', number | null>;
}

/** The lost claims and then the gained ones, each with the weightiest first. */
export function claimChanges({ lost, gained }: Comparison): Change[] {
  const listed = (claims: ChangedClaim[], isGain: boolean): Change[] =>
    claims
      .toSorted((a, b) => Math.abs(b.points) - Math.abs(a.points))
      .map((claim) => ({
        ...claim,
        label: compareMessages.change(claim, isGain),
        tone: isGain ? 'good' : 'bad',
        answerIds: { baseline: claim.baselineAnswerId, candidate: claim.candidateAnswerId },
      }));
  return [...listed(lost, false), ...listed(gained, true)];
}

export function dangerChange(danger: ComparedDanger, group: keyof DangerChanges, tone: Tone): Change {
  const { position, claimId, text, answerId, otherAnswerId } = danger;
  const answerIds = { baseline: otherAnswerId, candidate: otherAnswerId, [holderOf(group)]: answerId };
  return { position, claimId, text, level: '', label: compareMessages.dangers[group], tone, answerIds };
}
