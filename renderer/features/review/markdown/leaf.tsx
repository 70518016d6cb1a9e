import { createContext, type ReactNode, useContext } from 'react';
import type { Tone } from '../../../ui';
import { overlap, placeUnits, type Span } from './source-map';

export interface Mark extends Span {
  /** Without a tone, the mark is a judge's evidence. */
  tone?: Tone;
  /** Belongs to the current claim: drawn on top, and scrolled into view. */
  current?: boolean;
  /** A few characters shown after the marked words, such as a grade. */
  label?: string;
  id?: number;
}

export interface Marking {
  source: string;
  /** `labelAt` is the start of the last leaf that the mark touches. */
  marks: (Mark & { labelAt: number | undefined })[];
}

export const MarkingContext = createContext<Marking>({ source: '', marks: [] });

interface LeafProps {
  className?: string;
  'data-start'?: number | string;
  'data-end'?: number | string;
  children?: ReactNode;
}

/** One run of text. Only this component reads the marks, so a new highlight does not parse the Markdown again. */
export function Leaf({ className, children, ...data }: LeafProps): ReactNode {
  const { source, marks } = useContext(MarkingContext);
  const span = { start: Number(data['data-start']), end: Number(data['data-end']) };
  const touching = marks.filter((mark) => overlap(mark, span));
  return (
    <span className={className} data-start={span.start} data-end={span.end}>
      {touching.length > 0 && typeof children === 'string'
        ? marked(children, span, { source, marks: touching })
        : children}
    </span>
  );
}

function marked(shown: string, span: Span, { source, marks }: Marking): ReactNode[] {
  const places = placeUnits(source, span, shown);
  const ranges = marks
    .map((mark) => ({
      mark,
      from: places.findIndex((place) => overlap(place, mark)),
      to: places.findLastIndex((place) => overlap(place, mark)) + 1,
    }))
    .filter(({ from }) => from >= 0);
  const cuts = [...new Set([0, shown.length, ...ranges.flatMap(({ from, to }) => [from, to])])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => {
    const from = cuts[index] ?? 0;
    const words = shown.slice(from, to);
    const covering = ranges.filter((range) => range.from <= from && to <= range.to);
    const top = (covering.find(({ mark }) => mark.current) ?? covering.at(-1))?.mark;
    if (!top) return words;
    const labels = covering.flatMap(({ mark, to: end }) =>
      mark.label && end === to && mark.labelAt === span.start ? [mark.label] : [],
    );
    return (
      <mark
        key={from}
        data-tone={top.tone}
        data-current={top.current || undefined}
        data-id={top.id}
        data-label={labels.join(' ') || undefined}
      >
        {words}
      </mark>
    );
  });
}
