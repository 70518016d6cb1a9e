import type { examCalls } from '../../../../shared/api/exam';
import type { Handlers } from '../../context';

export const examHandlers: Handlers<typeof examCalls> = {};
