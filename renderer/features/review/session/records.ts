import type { ItemView } from '../../../../shared/api/review';
import type { Decision } from '../../../../shared/model';
import { combined } from '../../../../shared/ruling';

/** A reviewer's own current record on a claim. */
export function ownRecord(item: ItemView, reviewer: string): Decision | undefined {
  const own = [...item.ruling.stale, ...item.ruling.current].filter((record) => record.reviewer === reviewer);
  return own.findLast(({ settles, value }) => settles !== null && value !== null) ?? combined(own);
}

/** The claims that a bulk confirmation would decide. It leaves alone those that an audit drew, and mere proposals. */
export function confirmable(items: readonly ItemView[]): ItemView[] {
  return items.filter(
    ({ ruling, verdict, places, proposed }) =>
      !proposed &&
      ruling.state === 'none' &&
      verdict !== null &&
      places.length > 0 &&
      places.every(({ queue }) => queue !== 'audit'),
  );
}

/** Whether an audit drew the claim, and still waits for a blind decision on it. */
export function waitsForAudit({ places }: ItemView): boolean {
  return places.some(({ queue, open }) => queue === 'audit' && open);
}
