import { type DraftedCase, type DraftedClaim, type DraftState, depths, draftLevels, type Flag } from './drafting/model';
import type { Cited } from './origin';

/** A place at which approving stops: a drafted question, a drafted claim, or a question for which nothing came. */
export interface Stop {
  id: string;
  kind: 'question' | 'claim' | 'nothing';
  case: DraftedCase;
  /** Null where there is nothing to decide. */
  state: DraftState | null;
  text: string;
  /** A claim's level or a question's depth. */
  level: string;
  flags: Flag[];
  citation: Cited | null;
  claim?: DraftedClaim;
  /** It waits, and no rejected question stands in its way. */
  open: boolean;
}

function stopsOfCase(item: DraftedCase, cutOff: boolean): Stop[] {
  const { key, draft, question, claims, outcome } = item;
  const own = { id: key, case: item, text: question, level: item.depth ?? '' };
  const stops = claims.map((claim): Stop => {
    const { id, state, text, level, flags, drafted } = claim;
    const open = state === 'waiting' && !cutOff && draft?.state !== 'rejected';
    return { id, kind: 'claim', case: item, state, text, level, flags, citation: drafted.citation, claim, open };
  });
  if (draft) {
    const { state, flags, citation } = draft;
    return [{ ...own, kind: 'question', state, flags, citation, open: state === 'waiting' && !cutOff }, ...stops];
  }
  if (stops.length > 0 || (outcome !== 'silent' && outcome !== 'failed')) return stops;
  return [{ ...own, kind: 'nothing', state: null, flags: [], citation: null, open: false }];
}

export function stopsOf(cases: readonly DraftedCase[]): Stop[] {
  const rejected = new Set(cases.flatMap(({ key, draft }) => (draft?.state === 'rejected' ? key : [])));
  return cases.flatMap((item) => stopsOfCase(item, rejected.has(item.perturbation?.parent ?? '')));
}

/** The first open one after `id`, wrapping round. */
export function nextOpen(stops: readonly Stop[], id: string | null): Stop | undefined {
  const after = stops.findIndex((stop) => stop.id === id) + 1;
  return [...stops.slice(after), ...stops.slice(0, after)].find(({ open }) => open);
}

export function isBlocked({ state, flags }: Stop): boolean {
  return state !== 'accepted' && flags.some(({ blocks }) => blocks);
}

/** What the digit keys choose. A merit and a defect are worded differently, so no digit turns one into the other. */
export function levelsOf(stop: Stop): readonly string[] {
  if (stop.kind === 'claim') return draftLevels.filter((level) => level[0] === stop.level[0]);
  return stop.kind === 'question' && !stop.case.perturbation ? depths : [];
}
