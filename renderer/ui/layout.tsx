import { type CSSProperties, type ReactNode, useId } from 'react';

interface HeadingProps {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ title, description, actions }: HeadingProps): ReactNode {
  return (
    <div className="heading">
      <div className="heading-words">
        {title}
        {description && <p>{description}</p>}
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

/** A whole screen, with its one top heading. */
export function Page({
  title,
  width = 'normal',
  children,
  ...heading
}: HeadingProps & { width?: 'narrow' | 'normal' | 'full' }): ReactNode {
  return (
    <div className="page" data-width={width}>
      <Heading title={<h1>{title}</h1>} {...heading} />
      {children}
    </div>
  );
}

export function Section({ title, card = false, children, ...heading }: HeadingProps & { card?: boolean }): ReactNode {
  const id = useId();
  return (
    <section className={card ? 'card' : 'section'} aria-labelledby={id}>
      <Heading title={<h2 id={id}>{title}</h2>} {...heading} />
      {children}
    </section>
  );
}

export function Card({ children }: { children: ReactNode }): ReactNode {
  return <div className="card">{children}</div>;
}

interface GapProps {
  /** A step of the spacing scale: 4, 8, 12, 16, 24 or 32 pixels. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
  children: ReactNode;
}

export function Stack({ gap = 3, children }: GapProps): ReactNode {
  return (
    <div className="stack" style={{ gap: `var(--space-${gap})` }}>
      {children}
    </div>
  );
}

export function Row({
  gap = 2,
  align,
  justify,
  children,
}: GapProps & { align?: CSSProperties['alignItems']; justify?: CSSProperties['justifyContent'] }): ReactNode {
  return (
    <div className="row" style={{ gap: `var(--space-${gap})`, alignItems: align, justifyContent: justify }}>
      {children}
    </div>
  );
}

/** As many equal columns as fit, each at least `min` pixels wide. */
export function Grid({ min = 220, children }: { min?: number; children: ReactNode }): ReactNode {
  return (
    <div className="grid" style={{ gridTemplateColumns: `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))` }}>
      {children}
    </div>
  );
}

export function Stat({ label, hint, children }: { label: string; hint?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <dl className="stat">
      <dt>{label}</dt>
      <dd className="stat-value">{children}</dd>
      {hint && <dd className="muted small">{hint}</dd>}
    </dl>
  );
}

/** Takes a `thead` and a `tbody`. Give number cells and their headers the class `numeric`. */
export function Table({
  label,
  maxHeight,
  children,
}: {
  label: string;
  maxHeight?: number;
  children: ReactNode;
}): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div className="table-frame" style={{ maxHeight }} tabIndex={0}>
      <table className="table" aria-label={label}>
        {children}
      </table>
    </div>
  );
}

export function Disclosure({
  summary,
  open,
  children,
}: {
  summary: ReactNode;
  open?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="disclosure" open={open}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
