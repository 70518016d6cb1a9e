import type { OnDoubt } from './doubts';

export const UNREADABLE = '\ufffd';

function tableOf(first: number, characters: string): [number, string][] {
  return [...characters].flatMap((character, at) => (character === UNREADABLE ? [] : [[first + at, character]]));
}

/** Adobe's Symbol encoding, without the pieces that tall brackets are built from. */
const symbol = new Map([
  ...tableOf(0x20, ' !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼'),
  ...tableOf(0xa0, '€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑'),
  ...tableOf(0xf1, '〉∫'),
]);
const symbolCharacters = new Set(symbol.values());

/** The bullets, circled numbers, arrows and ticks of Wingdings. Its other pictures have no meaning that text can keep. */
const wingdings = new Map([
  ...tableOf(0x20, ' '),
  ...tableOf(0x6c, '●❍■□□❑❒⬧⧫◆❖⬥'),
  ...tableOf(0x80, '⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿·•▪○'),
  ...tableOf(0xa7, '▪◻'),
  ...tableOf(0xab, '★'),
  ...tableOf(0xd8, '➢'),
  ...tableOf(0xdf, '←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳'),
  ...tableOf(0xfb, '✗✓☒☑'),
]);

type Family = 'symbol' | 'wingdings' | 'pictures' | 'text';

function familyOf(font: string): Family {
  const name = font.toLowerCase().replace(/[^a-z\d]/g, '');
  if (/^(symbol(ps|mt|std)*(regular|bold|italic|medium|identityh)*|standardsym.*)$/.test(name)) return 'symbol';
  if (/^wingdings(?!\d)/.test(name)) return 'wingdings';
  return /^(wingdings|webdings|(itc)?zapfdingbats|mtextra|marlett)/.test(name) ? 'pictures' : 'text';
}

/** Whether the font draws something else than the letters that were typed. */
export function isSymbolFont(font: string): boolean {
  return font !== '' && familyOf(font) !== 'text';
}

function readCharacter(character: string, family: Family, onDoubt: OnDoubt): string {
  const point = character.codePointAt(0) ?? 0;
  // Windows keeps a symbol font's characters at U+F000 and up.
  const shifted = point >= 0xf020 && point <= 0xf0ff;
  const code = shifted ? point - 0xf000 : point;
  if (family === 'symbol' && !shifted && symbolCharacters.has(character)) return character;
  // Without the font's name, Symbol is the likeliest. Its bullet is harmless in any font.
  const read =
    code > 0xff || family === 'pictures' ? undefined : (family === 'wingdings' ? wingdings : symbol).get(code);
  if (read === undefined || (family === 'text' && read !== '•')) onDoubt('symbol');
  return read ?? UNREADABLE;
}

/** The characters that a text shows in its font: "m" in Symbol is µ. */
export function shownIn(font: string, typed: string, onDoubt: OnDoubt): string {
  const family = font === '' ? 'text' : familyOf(font);
  const special = family === 'text' ? /\p{Co}/gu : /[!-~\u00a1-\u00ff\p{Co}]/gu;
  return typed.replace(special, (character) => readCharacter(character, family, onDoubt));
}

/** Symbol's ≤, °, ±, ≥, × and µ. */
const doseSigns = /[\uf0a3\uf0b0\uf0b1\uf0b3\uf0b4\uf06d]/;

/** Like `shownIn`, but a cell keeps other private characters, so that an exported answer reads back the same. */
export function shownInCell(font: string, typed: string, onDoubt: OnDoubt): string {
  if (isSymbolFont(font)) return shownIn(font, typed, onDoubt);
  return typed.replace(/\p{Co}/gu, (character) => {
    const shown = shownIn(font, character, onDoubt);
    return doseSigns.test(character) ? shown : character;
  });
}
