import type { MethodView } from '../features/method-view';
import { claimTreeView } from './claim-tree/view';
import { examView } from './exam/view';
import { rubricView } from './rubric/view';

/** In the order of their cards on Home. */
export const methodViews: readonly MethodView[] = [rubricView, examView, claimTreeView];
