import type { ItemView } from '../../../shared/api/review';
import type { Item } from '../../../shared/assessment';
import type { Decision } from '../../../shared/model';
import type { OpenReview } from './open-review';
import type { Action } from './undo-stacks';

/** A comment that was written in sight of the votes or the model's name could give them away. */
const discreet = (decision: Decision): Decision => (decision.blind ? decision : { ...decision, comment: '' });

/** A blind item as its adjudicator sees it: with the reviewers' decisions, and still without votes. */
export function withOpinions(blind: ItemView, { ruling }: Item): ItemView {
  return {
    ...blind,
    ruling: { ...ruling, current: ruling.current.map(discreet), standing: ruling.standing.map(discreet), stale: [] },
    outcome: ruling.value,
    places: [{ queue: 'conflict', open: ruling.state !== 'decided' }],
  };
}

/** While blind she sees either her own decisions or the disagreements, and can undo only what she would see change. */
export function isInSight({ store, settling }: OpenReview, action: Action): boolean {
  const settled = store.db.get('SELECT 1 FROM decisions WHERE action_id = ? AND settles IS NOT NULL', action.id);
  return (settled !== undefined) === settling;
}
