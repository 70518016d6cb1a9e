import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function ResultsScreen(): ReactNode {
  return <Page title="Results" />;
}
