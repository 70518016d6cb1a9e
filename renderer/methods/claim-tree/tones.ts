import type { Verdict } from '../../../shared/methods/claim-tree/model';
import type { Tone } from '../../ui';

export const verdictTones = {
  accept: 'good',
  reject: 'bad',
  unsubstantiated: 'warning',
  unresolved: 'neutral',
} as const satisfies Record<Verdict | 'unresolved', Tone>;
