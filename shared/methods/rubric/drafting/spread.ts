import type { Depth } from './model';

/** One passage at one depth, from which one question can be drafted. */
export interface Slot {
  section: string;
  /** The hash of the passage's text. */
  passage: string;
  depth: Depth;
}

export const slotKey = ({ passage, depth }: Slot): string => `${passage} ${depth}`;

/** Its multiples fall evenly between 0 and 1, so that a few questions are not all from the first pages. */
const GOLDEN = 0.618_033_988_75;

function leastUsed<Item>(items: readonly Item[], uses: (item: Item) => number): Item | undefined {
  let best: { item: Item; used: number } | undefined;
  for (const item of items) if (!best || uses(item) < best.used) best = { item, used: uses(item) };
  return best?.item;
}

/**
 * Up to `count` new slots, such that depths and sections have questions as evenly as they can. `held` have a question,
 * and `spent` were asked in vain or rejected. Neither is chosen again.
 */
export function spreadQuestions(
  sections: readonly { id: string; passages: readonly string[] }[],
  depths: readonly Depth[],
  count: number,
  { held, spent }: { held: readonly Slot[]; spent: readonly Slot[] },
): Slot[] {
  const taken = new Set<string>();
  const uses = new Map<string, number>();
  const usesOf = (name: string): number => uses.get(name) ?? 0;
  const take = (slot: Slot, names: string[]): void => {
    taken.add(slotKey(slot));
    for (const name of names) uses.set(name, usesOf(name) + 1);
  };
  for (const slot of held) take(slot, [slot.section, slot.passage, slot.depth]);
  for (const slot of spent) take(slot, [slot.section, slot.passage]);
  const scattered = sections
    .map((section, at) => ({ section, place: (0.5 + at * GOLDEN) % 1 }))
    .sort((a, b) => a.place - b.place)
    .map(({ section }) => section);

  const chosen: Slot[] = [];
  const open = new Set(depths);
  while (chosen.length < count) {
    const depth = leastUsed([...open], usesOf);
    if (!depth) break;
    const isFree = (passage: string): boolean => !taken.has(slotKey({ section: '', passage, depth }));
    const section = leastUsed(
      scattered.filter(({ passages }) => passages.some(isFree)),
      ({ id }) => usesOf(id),
    );
    const passage = section && leastUsed(section.passages.filter(isFree), usesOf);
    if (!section || !passage) {
      open.delete(depth);
      continue;
    }
    const slot = { section: section.id, passage, depth };
    take(slot, [section.id, passage, depth]);
    chosen.push(slot);
  }
  return chosen;
}
