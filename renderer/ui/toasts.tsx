import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { commonMessages } from '../../shared/messages/common';
import { useT } from '../app/language';
import { dismissToast, useToasts } from '../app/toast';
import { IconButton } from './button';
import { Notice } from './feedback';

export function Toasts(): ReactNode {
  const t = useT();
  const toasts = useToasts();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Showing it again lifts it above any dialog that has opened since.
    if (toasts.length > 0) ref.current?.togglePopover(false);
    ref.current?.togglePopover(true);
  }, [toasts]);
  return (
    <div ref={ref} className="toasts" popover="manual" aria-live="polite">
      {toasts.map(({ id, message, tone }) => (
        <Notice
          key={id}
          tone={tone}
          action={
            <IconButton size="small" icon={X} label={t(commonMessages.dismiss)} onClick={() => dismissToast(id)} />
          }
        >
          {t(message)}
        </Notice>
      ))}
    </div>
  );
}
