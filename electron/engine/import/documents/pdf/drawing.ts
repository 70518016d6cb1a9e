import type { Doubt } from '../../typography/doubts';
import { UNREADABLE } from '../../typography/symbol-fonts';
import { nameOf, type PdfFont, type PdfGlyph, readGlyph } from './fonts';
import { replacementIn } from './replacement-text';

/** A glyph where it is drawn. `x` runs along its line and `y` up from it, whichever way the text is turned. */
export interface Glyph {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  /** In degrees. */
  angle: number;
  /** The letter spacing after it. */
  spacing: number;
  font: string;
  doubt?: Doubt;
  /** For a glyph that its font does not explain, the character that has its number. */
  guess?: string;
}

/** A thin horizontal line, which may strike out or underline text, or be the bar of a fraction. */
export interface Rule {
  left: number;
  right: number;
  y: number;
}

export interface Drawing {
  glyphs: Glyph[];
  rules: Rule[];
  doubts: Set<Doubt>;
  /** How many characters were drawn, before any were replaced. */
  characters: number;
}

type Matrix = [number, number, number, number, number, number];
type Six = ArrayLike<number>;

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const INVISIBLE = 3;
const THICKEST_RULE = 2;

function times([a, b, c, d, e, f]: Matrix, by: Six): Matrix {
  const [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0] = Array.from(by);
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

function digitsOf(text: string): string {
  return text.normalize('NFKC').replace(/\D/g, '');
}

/**
 * Follows a page's operators, each by the method of its name in PDF.js. That library's own text has lost what gives
 * numbers their meaning: which glyphs are raised, their fonts, and the lines through and under them.
 */
export class Pen {
  readonly drawing: Drawing = { glyphs: [], rules: [], doubts: new Set(), characters: 0 };
  private state = {
    page: IDENTITY,
    font: {} as PdfFont,
    size: 0,
    letterSpacing: 0,
    wordSpacing: 0,
    stretch: 1,
    leading: 0,
    rise: 0,
    mode: 0,
  };
  private readonly saved: Pen['state'][] = [];
  private line = IDENTITY;
  private cursor = IDENTITY;
  private readonly spans: { start: number; replacement?: string; unread?: boolean }[] = [];

  constructor(
    private readonly fontNamed: (id: string) => PdfFont,
    private readonly knowsReplacements: boolean,
  ) {}

  save(): void {
    this.saved.push({ ...this.state });
  }

  restore(): void {
    this.state = this.saved.pop() ?? this.state;
  }

  transform(...matrix: number[]): void {
    this.state.page = times(this.state.page, matrix);
  }

  paintFormXObjectBegin(matrix: Six | null): void {
    this.save();
    this.state.page = times(this.state.page, matrix ?? IDENTITY);
  }

  paintFormXObjectEnd(): void {
    this.restore();
  }

  setGState(entries: [string, [string, number]][]): void {
    for (const [key, value] of entries) if (key === 'Font') this.setFont(...value);
  }

  setFont(id: string, size: number): void {
    Object.assign(this.state, { font: this.fontNamed(id), size });
  }

  setCharSpacing(spacing: number): void {
    this.state.letterSpacing = spacing;
  }

  setWordSpacing(spacing: number): void {
    this.state.wordSpacing = spacing;
  }

  setHScale(percent: number): void {
    this.state.stretch = percent / 100;
  }

  setLeading(leading: number): void {
    this.state.leading = leading;
  }

  setTextRise(rise: number): void {
    this.state.rise = rise;
  }

  setTextRenderingMode(mode: number): void {
    this.state.mode = mode;
  }

  beginText(): void {
    this.setTextMatrix(IDENTITY);
  }

  setTextMatrix(matrix: Six): void {
    this.line = times(IDENTITY, matrix);
    this.cursor = this.line;
  }

  moveText(x: number, y: number): void {
    this.setTextMatrix(times(this.line, [1, 0, 0, 1, x, y]));
  }

  setLeadingMoveText(x: number, y: number): void {
    this.setLeading(-y);
    this.moveText(x, y);
  }

  nextLine(): void {
    this.moveText(0, -this.state.leading);
  }

  showText(glyphs: (PdfGlyph | number)[]): void {
    const { page, font, size, letterSpacing, wordSpacing, stretch, rise, mode } = this.state;
    const [a, b, c, d, e, f] = times(times(page, this.cursor), [1, 0, 0, 1, 0, rise]);
    const [alongX, alongY] = font.vertical ? [-c, -d] : [a, b];
    const scale = Math.hypot(alongX, alongY) || 1;
    const [cos, sin] = [alongX / scale, alongY / scale];
    const unit = font.fontMatrix?.[0] ?? 0.001;
    const [, bottom = 0, , top = 0] = font.bbox ?? [];
    // A font of drawn glyphs has units of its own.
    const height = (font.isType3Font && size <= 1 && Math.abs((top - bottom) * unit)) || 1;
    const common = {
      y: f * cos - e * sin,
      size: Math.abs((size * height * (a * d - b * c)) / scale),
      angle: Math.round((Math.atan2(sin, cos) * 180) / Math.PI),
      spacing: letterSpacing * stretch * scale,
      font: nameOf(font),
    };
    let moved = 0;
    for (const glyph of glyphs) {
      if (typeof glyph === 'number') {
        moved += ((font.vertical ? glyph : -glyph * stretch) * size) / 1000;
        continue;
      }
      const width = (font.vertical ? -(glyph.vmetric?.[0] ?? -glyph.width) : glyph.width * stretch) * unit * size;
      const drawn: Glyph = { text: '', x: e * cos + f * sin + moved * scale, width: width * scale, ...common };
      drawn.text = readGlyph(font, glyph, (doubt) => {
        drawn.doubt = doubt;
      });
      if (drawn.text === UNREADABLE) drawn.guess = glyph.unicode;
      if (mode === INVISIBLE && /\d/.test(drawn.text)) drawn.doubt = 'recognised';
      this.drawing.glyphs.push(drawn);
      this.drawing.characters += glyph.unicode.trim().length;
      moved += width + (letterSpacing + (glyph.isSpace ? wordSpacing : 0)) * stretch;
    }
    this.cursor = times(this.cursor, font.vertical ? [1, 0, 0, 1, 0, -moved] : [1, 0, 0, 1, moved, 0]);
  }

  constructPath(_paint: number, _path: unknown, box: Six | null): void {
    if (!box) return;
    const [left = 0, bottom = 0, right = 0, top = 0] = Array.from(box);
    const [, , , , x1, y1] = times(this.state.page, [1, 0, 0, 1, left, bottom]);
    const [, , , , x2, y2] = times(this.state.page, [1, 0, 0, 1, right, top]);
    if (Math.abs(y2 - y1) <= THICKEST_RULE && Math.abs(x2 - x1) > THICKEST_RULE)
      this.drawing.rules.push({ left: Math.min(x1, x2), right: Math.max(x1, x2), y: (y1 + y2) / 2 });
  }

  beginMarkedContent({ name = '' }: { name?: string }): void {
    const outer = this.spans.at(-1);
    if (outer) outer.replacement ??= replacementIn(name);
    this.spans.push({ start: this.drawing.glyphs.length });
  }

  beginMarkedContentProps(tag: string, number: unknown): void {
    // A span that is no part of the structure tree is nearly always there for its replacement text.
    const unread = !this.knowsReplacements && tag === 'Span' && typeof number !== 'number';
    this.spans.push({ start: this.drawing.glyphs.length, unread });
  }

  endMarkedContent(): void {
    const { start, replacement, unread } = this.spans.pop() ?? { start: 0 };
    const { glyphs, doubts } = this.drawing;
    if (unread && glyphs.slice(start).some(({ text }) => text.trim() !== '')) doubts.add('symbol');
    if (replacement === undefined) return;
    const covered = glyphs.slice(start);
    const [first, last] = [covered[0] ?? glyphs.at(-1), covered.at(-1)];
    const shown = covered.map(({ text }) => text).join('');
    // Glyphs that say the same are kept, since they also say which of them are raised.
    if (!first || (shown.replace(/\s/g, '') === replacement.replace(/\s/g, '') && shown.trim() !== '')) return;
    if (digitsOf(shown) !== '' && digitsOf(shown) !== digitsOf(replacement)) doubts.add('replaced');
    const place = last ? { width: last.x + last.width - first.x } : { x: first.x + first.width, width: 0 };
    // A drawn hyphen whose text is a soft one is a hyphen all the same between two numbers.
    const text = replacement === '' && /^[-\u00ad]$/.test(shown) ? '\u00ad' : replacement;
    glyphs.splice(start, covered.length, { ...first, ...place, text, doubt: undefined, guess: undefined });
  }
}
