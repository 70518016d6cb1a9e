import { UserError } from '../../../shared/errors';
import { scoreMessages } from '../../../shared/messages/scores';
import type { Detail, Panel } from '../../../shared/model';
import { canonical } from '../../../shared/setup';
import type { EarlierScoring } from '../store/store';
import type { OpenReview } from './open-review';

const CHANGES_KEPT = 20;

function setHistory(review: OpenReview, change: (history: EarlierScoring[]) => EarlierScoring[]): void {
  review.write([], (store) => store.setMeta({ earlierScoring: change(store.meta('earlierScoring')) }), {
    announce: false,
  });
  review.announce(null);
}

function remember(review: OpenReview, earlier: EarlierScoring): void {
  setHistory(review, (history) => [...history, earlier].slice(-CHANGES_KEPT));
}

async function include(review: OpenReview, names: readonly string[], included: boolean): Promise<void> {
  if (names.length === 0) return;
  await review.writeMany(({ db }) => {
    for (const name of names) db.run('UPDATE models SET included = ? WHERE name = ?', Number(included), name);
  });
}

export function awaitPanel(review: OpenReview, awaitedPanel: Panel | null): void {
  if (canonical(review.store.meta('awaitedPanel')) === canonical(awaitedPanel)) return;
  review.write([], (store) => store.setMeta({ awaitedPanel }), { announce: false });
  review.announce(null);
}

export async function changeSettings(review: OpenReview, settings: Detail): Promise<void> {
  const before = review.rules.settings;
  await review.changeRules({ settings });
  const replaced = Object.entries(before).filter(
    ([name, value]) => canonical(value) !== canonical(review.rules.settings[name]),
  );
  if (replaced.length > 0) remember(review, { settings: Object.fromEntries(replaced) });
}

/** Gives some roles other members. `undoable` is false where no score or vote is touched. */
export async function changeRoles(
  review: OpenReview,
  roles: Panel,
  { setAside = [], undoable }: { setAside?: string[]; undoable: boolean },
): Promise<void> {
  const before = review.rules.panel;
  await review.changeRules({ panel: { ...before, ...roles } });
  await include(review, setAside, false);
  if (!undoable) return;
  const panel = Object.fromEntries(Object.keys(roles).map((role) => [role, before[role as keyof Panel] ?? []]));
  remember(review, { roles: panel, setAside });
}

export async function undoScoring(review: OpenReview): Promise<void> {
  const earlier = review.store.meta('earlierScoring').at(-1);
  if (!earlier) throw new UserError(scoreMessages.nothingToUndo);
  const { settings, roles, setAside = [] } = earlier;
  const { panel } = review.rules;
  // A model that has been put under test since then stays so.
  const since = (panel.candidate ?? []).filter(({ id }) => !roles?.candidate?.some((member) => member.id === id));
  const candidates = roles?.candidate && { candidate: [...roles.candidate, ...since] };
  await review.changeRules({ settings, panel: { ...panel, ...roles, ...candidates } });
  await include(review, setAside, true);
  if (roles) awaitPanel(review, null);
  // Two calls at once take back one change, and forget no other.
  setHistory(review, (history) => (canonical(history.at(-1)) === canonical(earlier) ? history.slice(0, -1) : history));
}
