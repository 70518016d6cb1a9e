import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function CasesScreen(): ReactNode {
  return <Page title="Cases" />;
}
