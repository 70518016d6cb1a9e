import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { commonMessages } from '../../shared/messages/common';
import { useT } from '../app/language';
import { IconButton } from './button';

interface DialogProps {
  title: string;
  description?: ReactNode;
  wide?: boolean;
  onClose(): void;
  /** Called by Enter in a field, and by a button of type "submit". */
  onSubmit?(): void;
  footer?: ReactNode;
  children?: ReactNode;
}

/** Open for as long as it is rendered. Its first control takes the focus, which returns when it closes. */
export function Dialog({
  title,
  description,
  wide = false,
  onClose,
  onSubmit,
  footer,
  children,
}: DialogProps): ReactNode {
  const t = useT();
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className="dialog"
      data-wide={wide}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <form
        className="dialog-form"
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          onSubmit?.();
        }}
      >
        <header>
          <h2 id={id}>{title}</h2>
          {description && <p className="muted">{description}</p>}
        </header>
        {children}
        {footer && <footer>{footer}</footer>}
        <IconButton className="dialog-close" size="small" icon={X} label={t(commonMessages.close)} onClick={onClose} />
      </form>
    </dialog>
  );
}
