import type { ReactNode } from 'react';
import { Page } from '../../ui';

export function ReviewScreen(): ReactNode {
  return <Page title="Review" />;
}
