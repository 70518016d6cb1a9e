import type { claimTreeCalls } from '../../../../shared/api/claim-tree';
import type { Handlers } from '../../context';

export const claimTreeHandlers: Handlers<typeof claimTreeCalls> = {};
