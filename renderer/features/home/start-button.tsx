import type { ReactNode } from 'react';
import type { Text } from '../../../shared/text';
import { openSetup, useT } from '../../app';
import { Button } from '../../ui';

/** Opens a method's first screen with no file yet. */
export function StartButton({ method, label }: { method: string; label: Text }): ReactNode {
  const t = useT();
  return (
    <Button variant="quiet" onClick={() => openSetup(method)}>
      {t(label)}
    </Button>
  );
}
