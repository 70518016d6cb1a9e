import type { Method } from '../method';

export const claimTreeMethod: Method | null = null;
