import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../../../../shared/errors';
import { unspacedCharacters } from '../../../../shared/evidence/terms';
import { evidenceMessages } from '../../../../shared/messages/evidence';
import type { Notice } from '../../../../shared/model';
import { noticeOf } from '../../../../shared/model';
import { readBytes } from '../bytes';
import type { Section } from './document';

const unspaced = `(?:${unspacedCharacters.source}|[、。，；：（）])`;
const breakInsideRun = new RegExp(`(?<=${unspaced})\\s+(?=${unspaced})`, 'gu');
/** A scanner's stamp or a page number is not text. */
const FEWEST_LETTERS = 12;

/** A PDF keeps lines, not sentences: joins them, and the words that a line's end or letter spacing split. */
export function joinLines(page: string): string {
  return page
    .replace(/[\u2e80-\u2fdf\ufb00-\ufb06]/g, (lookalike) => lookalike.normalize('NFKC'))
    .replace(/[^\P{Cc}\s]/gu, '')
    .replace(/\u00ad\s*|(?<=\p{Ll}{2})-\n(?=\p{Ll}{2})/gu, '')
    .replace(/(?<=\S-)\n/g, '')
    .replace(breakInsideRun, '')
    .replace(/\s+/g, ' ')
    .trim();
}

async function pageTexts(path: string): Promise<string[]> {
  const bytes = await readBytes(path);
  const { extractText, getDocumentProxy } = await import('unpdf');
  const options = {
    // Without the character maps, Chinese and Japanese in a font that is not embedded would read as nothing.
    cMapUrl: `${join(dirname(createRequire(__filename).resolve('pdfjs-dist/package.json')), 'cmaps')}/`,
    // PDF.js prints its warnings on standard output, which --json keeps for itself.
    verbosity: 0,
  };
  try {
    const pdf = await getDocumentProxy(new Uint8Array(bytes), options);
    return (await extractText(pdf).finally(() => pdf.loadingTask.destroy())).text;
  } catch (error) {
    const locked = error instanceof Error && error.name === 'PasswordException';
    throw new UserError((locked ? evidenceMessages.lockedDocument : evidenceMessages.damagedDocument)(basename(path)));
  }
}

export async function readPdf(path: string): Promise<{ sections: Section[]; notices: Notice[] }> {
  const pages = (await pageTexts(path)).map((text, at) => ({ heading: '', page: at + 1, text: joinLines(text) }));
  const bare = pages
    .filter(({ text }) => (text.match(/\p{L}/gu)?.length ?? 0) < FEWEST_LETTERS)
    .map(({ page }) => page);
  if (bare.length === pages.length) throw new UserError(evidenceMessages.scanned(basename(path)));
  return {
    sections: pages,
    notices: bare.length > 0 ? [noticeOf('warning', evidenceMessages.partlyScanned(basename(path), bare))] : [],
  };
}
