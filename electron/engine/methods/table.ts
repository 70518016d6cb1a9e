import { methodTable } from '../review/method';
import { claimTreeMethod } from './claim-tree';
import { examMethod } from './exam';
import type { Method } from './method';
import { rubricMethod } from './rubric';

export const methods = methodTable<Method>([rubricMethod, examMethod, claimTreeMethod]);
