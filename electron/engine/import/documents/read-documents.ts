import { basename, extname } from 'node:path';
import type { EncodingChoice } from '../../../../shared/decode-text';
import { UserError } from '../../../../shared/errors';
import { libraryExtensions } from '../../../../shared/evidence/model';
import { evidenceMessages } from '../../../../shared/messages/evidence';
import type { Notice } from '../../../../shared/model';
import { noticeOf } from '../../../../shared/model';
import { isRecord } from '../../../../shared/validation';
import { readRecords } from '../json';
import { nameKey } from '../sheet';
import { readText } from '../text';
import type { LibraryDocument, Section } from './document';
import { readDocx } from './word/read-docx';

export interface ReadDocuments {
  documents: LibraryDocument[];
  notices: Notice[];
}

/** Markdown's headings start sections, each named by the headings above it. A form feed starts a page. */
function sectionsOf(source: string): Section[] {
  const pages = source.split('\f');
  const headings: string[] = [];
  return pages.flatMap((page, at) =>
    page.split(/^(?=#{1,6}[ \t])/m).map((block) => {
      const [line = '', marks = '', heading = ''] = /^(#{1,6})[ \t]+(.*)/.exec(block) ?? [];
      if (marks) {
        headings.length = marks.length - 1;
        headings.push(heading.trim());
      }
      const body = block.slice(line.length).trim();
      return { heading: headings.filter(Boolean).join(' › '), page: pages.length > 1 ? at + 1 : null, text: body };
    }),
  );
}

/** The libraries for PDF are large, so they are loaded only for one. */
async function readPdf(path: string): Promise<{ sections: Section[]; notices: Notice[] }> {
  return (await import('./pdf/read-pdf')).readPdf(path);
}

/** The text of a PDF, Word, Markdown or text file. */
export async function readProse(path: string, choice?: EncodingChoice): Promise<{ text: string; notices: Notice[] }> {
  const extension = extname(path).toLowerCase();
  if (extension === '.docx') return readDocx(path);
  if (extension === '.pdf') {
    const { sections, notices } = await readPdf(path);
    return { text: sections.map(({ text }) => text).join('\n\n'), notices };
  }
  const { text, warning } = await readText(path, choice);
  return { text, notices: warning ? [noticeOf('warning', warning)] : [] };
}

async function readSections(
  path: string,
  choice?: EncodingChoice,
): Promise<{ sections: Section[]; notices: Notice[] }> {
  if (extname(path).toLowerCase() === '.pdf') return readPdf(path);
  const { text, notices } = await readProse(path, choice);
  return { sections: sectionsOf(text), notices };
}

function proseOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(proseOf).join(' ');
  if (isRecord(value)) return proseOf(value.text);
  return typeof value === 'string' ? value.trim() : '';
}

const bodyFields = ['abstract', 'text', 'contents', 'content', 'body', 'passage', 'sentences', '摘要', '正文', '本文'];

async function readCorpus(path: string, choice?: EncodingChoice): Promise<ReadDocuments> {
  const { records, notices } = await readRecords(path, choice);
  const documents: LibraryDocument[] = [];
  for (const { line, value } of records) {
    const place = `${basename(path)}:${line}`;
    const fields = new Map(Object.entries(value).map(([name, field]) => [nameKey(name), field]));
    const id = ['docid', 'documentid', 'id', 'pmid']
      .map((name) => fields.get(name))
      .find((own) => typeof own === 'number' || (typeof own === 'string' && own !== '')) as string | number | undefined;
    const title = proseOf(fields.get('title'));
    const page = Number(fields.get('page')) || null;
    const bodies = bodyFields.map((name) => proseOf(fields.get(name))).filter(Boolean);
    const sections = (bodies.length > 0 ? bodies : [title].filter(Boolean)).map((text) => ({
      heading: '',
      page,
      text,
    }));
    if (sections.length > 0) documents.push({ id: id ?? place, title, sections });
    else notices.push(noticeOf('skipped', evidenceMessages.recordWithoutText(place), place));
  }
  return { documents, notices };
}

export const corpusFile = /\.(jsonl?|ndjson)$/i;
export const proseFile = /\.(pdf|docx|md|markdown|txt)$/i;

export function isLibraryFile(path: string): boolean {
  return libraryExtensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

/** `name` is the id of the document that a prose file makes. */
export async function readDocuments(path: string, name: string, choice?: EncodingChoice): Promise<ReadDocuments> {
  if (!isLibraryFile(path)) throw new UserError(evidenceMessages.notADocument(name));
  if (corpusFile.test(path)) {
    const corpus = await readCorpus(path, choice);
    if (corpus.documents.length > 0) return corpus;
    throw new UserError(corpus.notices.at(-1)?.text ?? evidenceMessages.noDocumentText(name));
  }
  const { sections, notices } = await readSections(path, choice);
  const filled = sections.filter(({ text }) => text !== '');
  if (filled.length === 0) throw new UserError(evidenceMessages.noDocumentText(name));
  return { documents: [{ id: name, title: '', sections: filled }], notices };
}
