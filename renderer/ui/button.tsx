import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'default' | 'primary' | 'quiet' | 'danger';
  size?: 'normal' | 'small';
  icon?: LucideIcon;
  /** Shows a spinner and ignores presses, but keeps the keyboard's focus. */
  busy?: boolean;
  /** Acts on every press of a quick series. Other buttons get only the first: see `actOnce`. */
  repeats?: boolean;
  /** The key that does the same. */
  keyHint?: string;
}

export function Button({
  variant = 'default',
  size = 'normal',
  icon: Icon,
  busy = false,
  repeats = false,
  keyHint,
  className = '',
  onClick,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={`button ${className}`}
      data-variant={variant}
      data-size={size}
      data-repeats={repeats || undefined}
      aria-busy={busy || undefined}
      aria-keyshortcuts={keyHint}
      onClick={(event) => (busy ? event.preventDefault() : onClick?.(event))}
      {...rest}
    >
      {busy ? <LoaderCircle className="spinning" /> : Icon && <Icon />}
      {children}
      {keyHint && (
        <span aria-hidden="true">
          <Key>{keyHint}</Key>
        </span>
      )}
    </button>
  );
}

export function IconButton({
  label,
  className = '',
  ...rest
}: Omit<ButtonProps, 'children'> & { icon: LucideIcon; label: string }): ReactNode {
  return <Button variant="quiet" className={`icon-button ${className}`} aria-label={label} title={label} {...rest} />;
}

/** A button that reads as a link, such as a figure that leads to its claims. */
export function LinkButton({ className = '', ...rest }: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={`link-button ${className}`} {...rest} />;
}

export function Key({ children }: { children: ReactNode }): ReactNode {
  return <kbd className="key">{children}</kbd>;
}
