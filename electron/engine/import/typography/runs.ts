import type { OnDoubt } from './doubts';
import { shownIn } from './symbol-fonts';

export type Shift = 'raised' | 'lowered';

/** What a text's formatting adds to its meaning. */
export interface Look {
  shift?: Shift;
  font?: string;
  /** Struck out, hidden or deleted. */
  struck?: boolean;
  underlined?: boolean;
}

export interface Run extends Look {
  text: string;
}

const LONGEST_SCRIPT = 40;
const PLAIN = '0123456789+-−–‐‑=()';
const small: Record<Shift, string> = { raised: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁻⁻⁼⁽⁾', lowered: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₋₋₌₍₎' };
/** Typists make these signs by underlining. */
const underlinedSigns: Record<string, string> = { '<': '≤', '>': '≥', '+': '±', '＜': '≤', '＞': '≥', '＋': '±' };

/** A raised or lowered text as plain text that cannot run into a number: ⁹, ₂ or ^(a). `before` precedes it. */
export function shifted(source: string, shift: Shift, before: string): string {
  const core = source.trim();
  // A whole sentence is moved only to line it up with something.
  if (core.length > LONGEST_SCRIPT && /\p{L}/u.test(core)) return ` ${source} `;
  const mark = (): string => {
    const characters = [...core].map((character) => small[shift][PLAIN.indexOf(character.normalize('NFKC'))]);
    if (characters.every(Boolean)) return characters.join('');
    if (!/[\p{L}\p{Nd}]/u.test(core)) return core;
    if (shift === 'lowered') return /\p{L}$/u.test(before) && /\p{L}$/u.test(core) ? core : `_(${core})`;
    return /\d$/.test(before) && /^(st|nd|rd|th)$/.test(core) ? core : `^(${core})`;
  };
  return core === '' ? source : source.replace(core, mark);
}

function withUnderlinedSigns(runs: Run[]): Run[] {
  return runs.map((run, at) => {
    const sign = run.underlined ? underlinedSigns[run.text.trim()] : undefined;
    const alone = !runs[at - 1]?.underlined && !runs[at + 1]?.underlined;
    return sign && alone ? { ...run, text: run.text.replace(/\S/, sign) } : run;
  });
}

/** Formatted text as plain text with the same meaning. */
export function textOfRuns(runs: readonly Run[], onDoubt: OnDoubt, inFont = shownIn): string {
  const kept: Run[] = [];
  for (const { text, font = '', struck, shift, underlined = false } of runs) {
    if (struck && text.trim() !== '') onDoubt('struck');
    if (struck || text === '') continue;
    const shown = inFont(font, text, onDoubt);
    const last = kept.at(-1);
    if (last && last.shift === shift && last.underlined === underlined) last.text += shown;
    else kept.push({ text: shown, shift, underlined });
  }
  return withUnderlinedSigns(kept)
    .map(({ text, shift }, at) => (shift ? shifted(text, shift, kept[at - 1]?.text.slice(-1) ?? '') : text))
    .join('');
}
