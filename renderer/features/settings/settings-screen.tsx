import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function SettingsScreen(): ReactNode {
  return <Page title="Settings" />;
}
