import type { Method } from '../method';

export const examMethod: Method | null = null;
