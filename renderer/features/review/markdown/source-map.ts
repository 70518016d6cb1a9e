/** UTF-16 offsets in the source text. */
export interface Span {
  start: number;
  end: number;
}

const ENTITY = /&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/iy;

/**
 * Where each UTF-16 unit of `shown` stands in `source`, within `span`. Markdown drops escapes, indents and quote
 * marks from running text and decodes entities, but never reorders it, so one pass from the left finds every unit.
 */
export function placeUnits(source: string, span: Span, shown: string): Span[] {
  const places: Span[] = [];
  let at = span.start;
  while (places.length < shown.length) {
    const unit = shown.charAt(places.length);
    ENTITY.lastIndex = at;
    const entity = ENTITY.exec(source)?.[0];
    if (entity && !shown.startsWith(entity, places.length)) {
      const place = { start: at, end: at + entity.length };
      places.push(place);
      if ((shown.codePointAt(places.length - 1) ?? 0) > 0xffff) places.push(place);
      at = place.end;
    } else if (at >= span.end) {
      places.push({ start: span.end, end: span.end });
    } else {
      if (source[at] === unit || source[at] === '\0') places.push({ start: at, end: at + 1 });
      at += 1;
    }
  }
  return places;
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
