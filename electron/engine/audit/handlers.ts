import type { auditCalls } from '../../../shared/api/audit';
import type { Handlers } from '../context';

export const auditHandlers: Handlers<typeof auditCalls> = {};
