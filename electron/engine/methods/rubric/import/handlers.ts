import type { importCalls } from '../../../../../shared/api/import';
import type { Handlers } from '../../../context';

export const importHandlers: Handlers<typeof importCalls> = {};
