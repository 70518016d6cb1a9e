import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import { claimTreeMethod } from './claim-tree';
import { examMethod } from './exam';
import type { Method } from './method';
import { rubricMethod } from './rubric';

/** In the order in which they are offered a file. */
export const methods: readonly [Method, ...Method[]] = [rubricMethod, examMethod, claimTreeMethod];

/** `path` is the review that names the method: one that we lack can only come from a newer version. */
export function methodById(id: string, path: string): Method {
  const method = methods.find((it) => it.id === id);
  if (!method) throw new UserError(fileMessages.newer(path));
  return method;
}
