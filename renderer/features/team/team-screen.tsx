import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function TeamScreen(): ReactNode {
  return <Page title="Team" />;
}
