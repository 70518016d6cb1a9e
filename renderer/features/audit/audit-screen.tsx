import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function AuditScreen(): ReactNode {
  return <Page title="Audit" />;
}
