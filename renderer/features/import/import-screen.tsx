import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function ImportScreen(): ReactNode {
  return <Page title="Import" />;
}
