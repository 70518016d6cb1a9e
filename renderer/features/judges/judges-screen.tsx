import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function JudgesScreen(): ReactNode {
  return <Page title="Judges" />;
}
