import { UserError } from '../../shared/errors';
import { shellMessages } from '../../shared/messages/shell';
import { claimTreeView } from '../features/claim-tree/view';
import { examView } from '../features/exam/view';
import { rubricView } from '../features/rubric/view';
import type { MethodView } from './method-view';

const views = new Map<string, MethodView>([
  ['rubric', rubricView],
  ['exam', examView],
  ['claim-tree', claimTreeView],
]);

export function methodView(method: string): MethodView {
  const view = views.get(method);
  if (!view) throw new UserError(shellMessages.unknownMethod(method));
  return view;
}
