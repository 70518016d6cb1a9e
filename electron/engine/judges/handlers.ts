import type { judgeCalls } from '../../../shared/api/judges';
import type { Handlers } from '../context';

export const judgeHandlers: Handlers<typeof judgeCalls> = {};
