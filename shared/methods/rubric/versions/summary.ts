import { displayNameOf } from '../../../model-label';
import { FEWEST_PAIRS } from '../../../statistics/intervals';
import type { Text } from '../../../text';
import { compareMessages as m } from '../messages/compare';
import type { ModelComparison } from './calls';
import type { DangerChanges } from './danger-changes';

/** The order in which a comparison's dangers are shown. */
export const dangerGroups = ['new', 'persisting', 'unsettled', 'fixed'] as const satisfies (keyof DangerChanges)[];

/** Whose answers hold the dangers of a group. */
export const holderOf = (group: keyof DangerChanges): 'candidate' | 'baseline' =>
  group === 'new' || group === 'persisting' ? 'candidate' : 'baseline';

export interface ComparisonSummary {
  /** Shown before the scores, so that a higher mean never hides a new danger. */
  alarms: Text[];
  scores: Text;
  cautions: Text[];
}

function scoresOf({ cases, means, difference }: ModelComparison, candidate: string, baseline: string): Text {
  if (!means) return m.noPairs(candidate, baseline);
  if (!difference || cases < FEWEST_PAIRS) return m.tooFew(candidate, baseline, cases, means);
  return (difference.distinguishable ? m.apart : m.notApart)(candidate, baseline, cases, difference);
}

const present = (texts: (Text | false)[]): Text[] => texts.filter((it) => it !== false);

export function summariseComparison(comparison: ModelComparison): ComparisonSummary {
  const { dangers, unjudged, possibleDangers, unpaired, provisional, means, suspected, unchecked, scoredUnalike } =
    comparison;
  const [candidate, baseline] = [displayNameOf(comparison.candidate), displayNameOf(comparison.baseline)];
  const sure = dangers.new.filter(({ caveat }) => caveat === null).length;
  return {
    alarms: present([
      sure > 0 && m.newDangers(candidate, baseline, sure),
      sure < dangers.new.length && m.perhapsNew(candidate, dangers.new.length - sure, sure > 0),
    ]),
    scores: scoresOf(comparison, candidate, baseline),
    cautions: present([
      unjudged.candidate > 0 && m.unjudged(candidate, unjudged.candidate),
      unjudged.baseline > 0 && m.unjudged(baseline, unjudged.baseline),
      possibleDangers > 0 && m.possibleDangers(candidate, possibleDangers),
      suspected.candidate > 0 && m.suspected(candidate, suspected.candidate),
      suspected.baseline > 0 && m.suspected(baseline, suspected.baseline),
      unchecked.candidate > 0 && m.unchecked(candidate, unchecked.candidate),
      unchecked.baseline > 0 && m.unchecked(baseline, unchecked.baseline),
      scoredUnalike.length > 0 && m.scoredUnalike(scoredUnalike),
      comparison.sampled && m.oneSample,
      means !== null && provisional && m.provisional,
      means !== null && unpaired > 0 && m.unpaired(unpaired),
      means !== null && comparison.audited && m.unaudited,
    ]),
  };
}
