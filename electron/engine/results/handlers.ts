import type { resultCalls } from '../../../shared/api/results';
import type { Handlers } from '../context';

export const resultHandlers: Handlers<typeof resultCalls> = {};
