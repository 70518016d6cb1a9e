import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function RunScreen(): ReactNode {
  return <Page title="Run" />;
}
