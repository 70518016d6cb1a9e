import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function HomeScreen(): ReactNode {
  return <Page title="Home" />;
}
