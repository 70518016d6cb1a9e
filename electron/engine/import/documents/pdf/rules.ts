import type { Glyph, Rule } from './drawing';

/** A chart may have thousands of lines at one height. Those of text are few. */
const MOST_AT_ONE_HEIGHT = 100;

/** A page's thin horizontal lines, found by the glyphs that they touch. */
export class Rules {
  private readonly byHeight = new Map<number, Rule[]>();

  constructor(rules: readonly Rule[]) {
    for (const rule of rules) {
      const level = this.byHeight.get(Math.round(rule.y)) ?? [];
      if (level.length < MOST_AT_ONE_HEIGHT) this.byHeight.set(Math.round(rule.y), [...level, rule]);
    }
  }

  /** The lines across the glyph's middle, between two heights above its baseline that are given as shares of its size. */
  across({ x, y, width, size, angle }: Glyph, from: number, to: number): Rule[] {
    if (angle !== 0 || this.byHeight.size === 0 || !(size < 100 && Math.abs(y) < 1e6)) return [];
    const [low, high, middle] = [y + from * size, y + to * size, x + width / 2];
    const found: Rule[] = [];
    for (let level = Math.round(low); level <= Math.round(high); level++) {
      for (const rule of this.byHeight.get(level) ?? [])
        if (rule.y >= low && rule.y <= high && rule.left < middle && rule.right > middle) found.push(rule);
    }
    return found;
  }
}
