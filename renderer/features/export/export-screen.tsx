import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function ExportScreen(): ReactNode {
  return <Page title="Export" />;
}
