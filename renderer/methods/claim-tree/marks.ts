import type { Item } from '../../../shared/assessment';
import { asVerdict, claimKinds, nodeOf } from '../../../shared/methods/claim-tree/model';
import type { Mark } from '../../features/review/markdown/markdown';
import { verdictTones } from './tones';

const signs = { accept: '✓', reject: '✗', unsubstantiated: '?', unresolved: '…' };
const leastGraveFirst = ['accept', 'unresolved', 'unsubstantiated', 'reject'] as const;
const gravityOf = ({ tone }: Mark): number => leastGraveFirst.findIndex((verdict) => verdictTones[verdict] === tone);

/** Each top-level claim's mark. Words that several claims share take the gravest verdict, whichever claim is current. */
export function marksOf(items: readonly Item[], currentLabel: string): Mark[] {
  const marks = items
    .flatMap((item): Mark[] => {
      const { span, label } = nodeOf(item);
      const current = `${currentLabel}.`.startsWith(`${label}.`);
      if (!span || (item.claim.kind === claimKinds.extraction && !current)) return [];
      const verdict = asVerdict(item.outcome) ?? 'unresolved';
      return [
        { ...span, current, id: item.claim.id, tone: verdictTones[verdict], label: `${label} ${signs[verdict]}` },
      ];
    })
    .sort((first, second) => gravityOf(first) - gravityOf(second));
  const chosen = marks.find(({ current }) => current);
  if (!chosen) return marks;
  // Of the marks on a word, the first current one is drawn, or else the last.
  const shared = marks.toReversed().flatMap((mark): Mark[] => {
    const [start, end] = [Math.max(mark.start, chosen.start), Math.min(mark.end, chosen.end)];
    const covers = start < end && gravityOf(mark) > gravityOf(chosen);
    return covers ? [{ start, end, current: true, id: mark.id, tone: mark.tone }] : [];
  });
  return [...shared, ...marks];
}
