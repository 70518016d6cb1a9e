/** Two items are alike when these give the same value. Undefined is like nothing. */
export type Likeness<New, Old> = [(fresh: New) => unknown, (stored: Old) => unknown];

/** Pairs off two lists by each likeness in turn. What is left of both goes on to the next. */
export function pair<New, Old>(fresh: New[], stored: Old[], likenesses: Likeness<New, Old>[]): Map<New, Old> {
  const pairs = new Map<New, Old>();
  const free = new Set(stored);
  for (const [ofFresh, ofStored] of likenesses) {
    const waiting = new Map<unknown, Old[]>();
    for (const old of free) {
      const likeness = ofStored(old);
      if (likeness !== undefined) waiting.set(likeness, [...(waiting.get(likeness) ?? []), old]);
    }
    for (const item of fresh) {
      const old = pairs.has(item) ? undefined : waiting.get(ofFresh(item))?.shift();
      if (old === undefined) continue;
      pairs.set(item, old);
      free.delete(old);
    }
  }
  return pairs;
}

/** Gives each item its partner's key, and keeps the others' keys apart from those. */
export function adopt<Item extends { key: string }>(items: Item[], pairs: Map<Item, { key: string }>): void {
  const taken = new Set([...pairs.values()].map(({ key }) => key));
  for (const item of items) {
    const stored = pairs.get(item);
    if (stored) item.key = stored.key;
    else while (taken.has(item.key)) item.key += '+';
  }
}
