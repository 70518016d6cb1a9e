import { Resvg } from '@resvg/resvg-js';
import { escapeMarkup } from '../../../export/markup';

const latin = ['Segoe UI', 'Helvetica Neue', 'Arial', 'Liberation Sans', 'Noto Sans', 'DejaVu Sans'];
const chinese = ['Microsoft YaHei', 'PingFang SC', 'Hiragino Sans GB', 'Noto Sans CJK SC', 'Noto Sans SC'];
const japanese = ['Yu Gothic', 'Meiryo', 'Hiragino Sans', 'Noto Sans CJK JP', 'Noto Sans JP'];

/** Chinese and Japanese draw the same characters differently, so the labels pick the font. */
export function fontsFor(words: string, preferred: readonly string[] = []): string {
  const own = /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(words) ? japanese : /\p{sc=Han}/u.test(words) ? chinese : [];
  const families = [...own, ...preferred, ...latin].map((family) => `'${family.replace(/['"\\]/g, '')}'`);
  return `${families.join(', ')}, sans-serif`;
}

const UNASSIGNED = '\u{50000}';
const SIZE = 24;
const MOST_TRIED = 300;

/** The characters that no installed font has. The renderer does not say, so each is drawn and compared with a gap. */
export function missingCharacters(words: string, preferred: readonly string[] = []): string[] {
  const characters = [...new Set(`A${words}`.match(/^A|[^\p{ASCII}\p{Z}\p{M}\p{Cf}]/gu))].slice(0, MOST_TRIED);
  const lines = [UNASSIGNED, ...characters].map(
    (character, index) => `<text x="2" y="${index * SIZE + 17}" font-size="14">${character}</text>`,
  );
  const size = `width="${SIZE}" height="${SIZE * lines.length}"`;
  const fonts = escapeMarkup(fontsFor(words, preferred));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${fonts}">${lines.join('')}</svg>`;
  const { pixels } = new Resvg(svg, { logLevel: 'off' }).render();
  const bytes = SIZE * SIZE * 4;
  const cell = (index: number): Buffer => pixels.subarray(index * bytes, (index + 1) * bytes);
  return characters.filter(
    (_, index) => cell(index + 1).equals(cell(0)) || cell(index + 1).every((byte) => byte === 0),
  );
}
