import { groupBy } from '../../../../../shared/collections';
import { unspacedCharacters } from '../../../../../shared/evidence/terms';
import type { OnDoubt } from '../../typography/doubts';
import { type Run, type Shift, textOfRuns } from '../../typography/runs';
import type { Drawing, Glyph } from './drawing';
import { Rules } from './rules';

// Distances are shares of the font's size.
const WORD_GAP = 0.12;
const WIDEST_LETTER_SPACING = 0.25;
/** In a file that draws its spaces, a gap this wide without one divides two cells. */
const NARROW_CELL_GAP = 0.22;
const CELL_GAP = 0.9;
const LINE_STEP = 0.75;
/** Type this much smaller than its line's may be a superscript. */
const SMALL = 0.9;
const FEWEST_GUESSED = 12;
const LONGEST_OVERPRINT = 200;

const unspaced = new RegExp(unspacedCharacters.source, 'u');
const rightToLeft = /[\p{sc=Hebrew}\p{sc=Arabic}](?:[\p{sc=Hebrew}\p{sc=Arabic} ]*[\p{sc=Hebrew}\p{sc=Arabic}])?/gu;

/** Glyphs that follow each other closely: a line, or one cell of it. */
interface Stretch {
  glyphs: Glyph[];
  startsLine: boolean;
}

const isBlank = ({ text }: Glyph): boolean => text.trim() === '';
const gapBetween = (first: Glyph, second: Glyph): number => second.x - first.x - first.width;

/** Some fonts number their glyphs by Unicode without saying so. Much text that is nearly all letters shows that. */
function withLikelyGuesses(glyphs: readonly Glyph[]): Glyph[] {
  const unexplained = groupBy(
    glyphs.filter(({ guess }) => guess !== undefined),
    ({ font }) => font,
  );
  const likely = new Set<string>();
  for (const [font, own] of unexplained) {
    const letters = own.filter(({ guess = '' }) => /[a-z]/.test(guess) || unspaced.test(guess));
    if (letters.length >= FEWEST_GUESSED && letters.length > own.length / 2) likely.add(font);
  }
  return glyphs.map((glyph) =>
    glyph.guess && likely.has(glyph.font) && !/\p{C}/u.test(glyph.guess) ? { ...glyph, text: glyph.guess } : glyph,
  );
}

/** Bold type and shadows are often the same text drawn twice, which would turn 10 into 1010. */
function withoutOverprints(glyphs: readonly Glyph[]): Glyph[] {
  const kept: Glyph[] = [];
  for (const glyph of glyphs) {
    const repeats = (other: Glyph): boolean =>
      other.text === glyph.text &&
      Math.abs(other.x - glyph.x) < glyph.width * 0.3 &&
      Math.abs(other.y - glyph.y) < glyph.size * 0.1;
    const last = kept.at(-1);
    const goesBack = last && glyph.x < last.x + last.width / 2;
    if (glyph.text !== '' && !(goesBack && kept.slice(-LONGEST_OVERPRINT).some(repeats))) kept.push(glyph);
  }
  return kept;
}

function stretchesOf(glyphs: readonly Glyph[]): Stretch[] {
  const stretches: Stretch[] = [];
  let last: Glyph | undefined;
  let size = 0;
  for (const glyph of glyphs) {
    if (!isBlank(glyph)) {
      size = Math.max(size, glyph.size);
      const startsLine = !last || last.angle !== glyph.angle || Math.abs(glyph.y - last.y) > LINE_STEP * size;
      const gap = last ? gapBetween(last, glyph) : 0;
      if (startsLine || gap > CELL_GAP * size || gap < -2 * size) {
        stretches.push({ glyphs: [], startsLine: startsLine || gap < 0 });
        size = glyph.size;
      }
      last = glyph;
    }
    stretches.at(-1)?.glyphs.push(glyph);
  }
  return stretches;
}

/** The first glyph on the stretch's own baseline. Large type counts for far more, since "10" may carry "12,13,14". */
function baseOf(glyphs: readonly Glyph[]): Glyph | undefined {
  const keyOf = ({ y, size }: Glyph): string => `${Math.round(y)} ${Math.round(size)}`;
  const weights = new Map<string, number>();
  let total = 0;
  for (const glyph of glyphs) {
    weights.set(keyOf(glyph), (weights.get(keyOf(glyph)) ?? 0) + glyph.size ** 4);
    total += glyph.size ** 4;
  }
  const weighty = glyphs.filter((glyph) => (weights.get(keyOf(glyph)) ?? 0) >= total * 0.15);
  const largest = weighty.reduce((size, glyph) => Math.max(size, glyph.size), 0);
  return weighty.find(({ size }) => size >= largest * SMALL) ?? glyphs[0];
}

function shiftOf(glyph: Glyph, base: Glyph): Shift | undefined {
  const height = (glyph.y - base.y) / base.size;
  const small = glyph.size < base.size * SMALL;
  if (glyph.size * SMALL > base.size) return undefined;
  if (height > (small ? 0.1 : 0.15)) return 'raised';
  return height < (small ? -0.05 : -0.15) ? 'lowered' : undefined;
}

function checkNeighbours(last: Glyph, glyph: Glyph, sameShift: boolean, onDoubt: OnDoubt): void {
  if (/\d$/.test(last.text) && /^\d/.test(glyph.text)) {
    const stacked = gapBetween(last, glyph) < -last.width / 2;
    // A font's own superior figures stand on the baseline, and are only narrower.
    const shrinks = glyph.size < last.size * SMALL || (glyph.text !== '1' && glyph.width < last.width * 0.78);
    if (stacked || (sameShift && shrinks)) onDoubt('position');
  }
  // An "m" in a font of its own before a unit is a µ that its font has misnamed.
  if (last.text === 'm' && last.font !== glyph.font && /^[gLlmMsU]/.test(glyph.text)) onDoubt('symbol');
}

/** Leaving out text on the evidence of a line could lose a number, so it is fenced off as Markdown would. */
function fenced(runs: readonly Run[], onDoubt: OnDoubt): Run[] {
  return runs.flatMap((run, at): Run[] => {
    if (!run.struck) return [run];
    onDoubt('struckKept');
    const fence = (step: number): Run => ({
      text: runs[at + step]?.struck || (runs[at + step]?.text === ' ' && runs[at + 2 * step]?.struck) ? '' : '~~',
    });
    return [fence(-1), { ...run, struck: false }, fence(1)];
  });
}

/** Whether a gap is only the letter spacing of the stretch, which shows before a space and between Han characters. */
function letterSpacingOf(glyphs: readonly Glyph[]): (first: Glyph, second: Glyph) => boolean {
  const step = (first: Glyph, second: Glyph): number => Math.round((gapBetween(first, second) / first.size) * 50);
  const seen = new Set<number>();
  for (const [at, second] of glyphs.entries()) {
    const first = glyphs[at - 1];
    if (first && !isBlank(first) && (isBlank(second) || (unspaced.test(first.text) && unspaced.test(second.text))))
      seen.add(step(first, second));
  }
  return (first, second) =>
    gapBetween(first, second) <= WIDEST_LETTER_SPACING * first.size &&
    [-1, 0, 1].some((off) => seen.has(step(first, second) + off));
}

function readStretch(glyphs: readonly Glyph[], rules: Rules, drawsSpaces: boolean, onDoubt: OnDoubt): string {
  const inked = glyphs.filter((glyph) => !isBlank(glyph));
  const [left, right] = [inked[0]?.x ?? 0, (inked.at(-1)?.x ?? 0) + (inked.at(-1)?.width ?? 0)];
  const runs: Run[] = [];
  const isLetterSpacing = letterSpacingOf(glyphs);
  let base = baseOf(inked);
  let last: Glyph | undefined;
  let lastShift: Shift | undefined;
  let spaced = false;
  for (const glyph of glyphs) {
    if (isBlank(glyph) || !base) {
      spaced = true;
      continue;
    }
    const { text, x, width, size } = glyph;
    // Cells of one row stand at different heights when one has more lines. A power is smaller, or close to its number.
    const apart = last && !spaced && gapBetween(last, glyph) - Math.max(last.spacing, 0) > NARROW_CELL_GAP * size;
    if (apart && drawsSpaces && size >= base.size * SMALL) base = glyph;
    const shift = shiftOf(glyph, base);
    // Following the baseline keeps a slanting line from seeming to rise.
    if (!shift && Math.abs(size - base.size) <= base.size * (1 - SMALL)) base = glyph;
    if (last) {
      const spacing = Math.min(Math.max(last.spacing, 0), WIDEST_LETTER_SPACING * size);
      const gap = (gapBetween(last, glyph) - spacing) / Math.max(size, last.size);
      const space = !spaced && drawsSpaces && gap > NARROW_CELL_GAP && shift === lastShift && !shift ? '\t' : ' ';
      if (spaced || (gap > WORD_GAP && !isLetterSpacing(last, glyph)))
        runs.push({ text: space, shift: shift === lastShift ? shift : undefined });
      else checkNeighbours(last, glyph, shift === lastShift, onDoubt);
    }
    // A line that runs on past the text belongs to a table or a chart.
    const through = rules
      .across(glyph, 0.15, 0.45)
      .some((rule) => rule.left > left - size && rule.right < right + size);
    const under = /[<>+＜＞＋]/.test(text) ? rules.across(glyph, -0.3, 0.05) : [];
    const underlined = under.some((rule) => rule.left > x - size / 2 && rule.right < x + width + size / 2);
    runs.push({ text, shift, underlined, struck: through && (!shift || runs.at(-1)?.struck) });
    [last, lastShift, spaced] = [glyph, shift, false];
  }
  const drawnLeftwards = inked.length > 1 && right < left;
  const read = textOfRuns(fenced(runs, onDoubt), onDoubt);
  return drawnLeftwards ? read : read.replace(rightToLeft, (words) => [...words].reverse().join(''));
}

/** A number over a short bar, with the next glyph under it. */
function isFraction(above: Glyph, below: Glyph, rules: Rules): boolean {
  const drop = (above.y - below.y) / above.size;
  const isBar = ({ left, right }: { left: number; right: number }): boolean =>
    right - left < 3 * above.size && left < below.x + below.width && right > below.x;
  return /\d/.test(above.text + below.text) && drop > 0 && drop < 2 && rules.across(above, -0.7, 0).some(isBar);
}

/** A page's text in the order in which it is drawn, with a line break after each line and a tab between cells. */
export function linesOf(drawing: Drawing, onDoubt: OnDoubt): string {
  const glyphs = withoutOverprints(withLikelyGuesses(drawing.glyphs));
  for (const doubt of drawing.doubts) onDoubt(doubt);
  for (const { doubt } of glyphs) if (doubt) onDoubt(doubt);
  const rules = new Rules(drawing.rules);
  const drawsSpaces = glyphs.filter(isBlank).length > glyphs.length / 50;
  const stretches = stretchesOf(glyphs);
  return stretches
    .map(({ glyphs, startsLine }, at) => {
      const [above, below] = [stretches[at - 1]?.glyphs.findLast((glyph) => !isBlank(glyph)), glyphs[0]];
      if (above && below && isFraction(above, below, rules)) onDoubt('position');
      return (startsLine ? '\n' : '\t') + readStretch(glyphs, rules, drawsSpaces, onDoubt);
    })
    .join('');
}
