import { basename } from 'node:path';
import { UserError } from '../../../../../shared/errors';
import { unspacedCharacters } from '../../../../../shared/evidence/terms';
import { evidenceMessages } from '../../../../../shared/messages/evidence';
import { typographyPlaces } from '../../../../../shared/messages/typography';
import type { Notice } from '../../../../../shared/model';
import { noticeOf } from '../../../../../shared/model';
import { readBytes } from '../../bytes';
import { Doubts } from '../../typography/doubts';
import type { Section } from '../document';
import { pageTexts } from './pages';
import { withReplacementTags } from './replacement-text';

const unspaced = `(?:${unspacedCharacters.source}|[、。，；：（）])`;
const breakInsideRun = new RegExp(`(?<=${unspaced})\\s+(?=${unspaced})`, 'gu');
/** A hyphen after one of these is part of the text, and not only of the line's end. */
const measure = 'mg|kg|mcg|[mµμn]?mol|[mdµμ]l|one|two|three|four|five|six|ten|twenty|thirty|forty|fifty|sixty';
const brokenWord = new RegExp(`(?<=\\p{Ll}{2})(?<!(?<!\\p{L})(?:${measure}))[-‐]\\n(?=\\p{Ll}{2})`, 'gu');
/** A scanner's stamp or a page number is not text. */
const FEWEST_LETTERS = 12;

/** A PDF keeps lines, not sentences: joins them, and the words that a line's end or letter spacing split. */
export function joinLines(page: string): string {
  return (
    page
      .replace(/[\u2e80-\u2fdf\ufb00-\ufb06\ufb50-\ufdff\ufe10-\ufe19\ufe30-\ufefc]/g, (form) => form.normalize('NFKC'))
      .replace(/[^\P{Cc}\s]/gu, '')
      // A soft hyphen in a PDF is one that is drawn.
      .replace(/(?<=\p{L})\u00ad[-‐]?\n?(?=\p{L})/gu, '')
      .replace(/\u00ad[-‐]?/g, '-')
      .replace(brokenWord, '')
      .replace(/(?<=\S[-‐‑]|\d[–~〜～])\n/g, '')
      // Numbers in two cells or on two lines must not read as one, such as 100 200, or as a range or a difference.
      .replace(/(?<=[\p{N}%〇一二三四五六七八九十])\t(?=(?:[-−–+.]|[<>≤≥] ?)?[\p{N}〇一二三四五六七八九十])/gu, ' | ')
      .replace(breakInsideRun, '')
      .replace(/\s+/g, (space: string, at: number, all: string) =>
        space.includes('\n') && /\p{N}/u.test(all.charAt(at - 1)) && /\d/.test(all.charAt(at + space.length))
          ? '\n'
          : ' ',
      )
      .trim()
  );
}

export async function readPdf(path: string): Promise<{ sections: Section[]; notices: Notice[] }> {
  const name = basename(path);
  const bytes = await readBytes(path);
  const tagged = await withReplacementTags(bytes);
  const doubts = new Doubts<number>();
  const texts = await pageTexts(tagged ?? bytes, tagged !== null, doubts).catch((error: unknown) => {
    const locked = error instanceof Error && error.name === 'PasswordException';
    throw new UserError((locked ? evidenceMessages.lockedDocument : evidenceMessages.damagedDocument)(name));
  });
  const pages = texts.map((text, at) => ({ heading: '', page: at + 1, text: joinLines(text) }));
  const bare = pages
    .filter(({ text }) => (text.match(/\p{L}/gu)?.length ?? 0) < FEWEST_LETTERS)
    .map(({ page }) => page);
  if (bare.length === pages.length) throw new UserError(evidenceMessages.scanned(name));
  const notices = doubts.notices((numbers) => typographyPlaces.pages(name, numbers));
  if (bare.length > 0) notices.push(noticeOf('warning', evidenceMessages.partlyScanned(name, bare)));
  return { sections: pages, notices };
}
