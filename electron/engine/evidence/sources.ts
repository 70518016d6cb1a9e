import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { sumOf } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import type { Source } from '../../../shared/evidence/model';
import { PASSAGE_WEIGHT } from '../../../shared/evidence/model';
import { cutText } from '../../../shared/evidence/sentences';
import { evidenceMessages } from '../../../shared/messages/evidence';
import { tableMessages } from '../../../shared/messages/tables';
import type { Notice } from '../../../shared/model';
import { noticeOf } from '../../../shared/model';
import { explainWriteError } from '../files/files';
import type { LibraryDocument } from '../import/documents/document';
import { isLibraryFile, readDocuments } from '../import/documents/read-documents';
import type { JobContext } from '../jobs/contract';
import { hashOf } from '../store/hash';
import { EvidenceLibrary, idsOf } from './library';
import { writeIndex } from './search-index';

/** A file's name says what it holds, so two commands may make the same one at once, and either copy will do. */
function writeOnce(path: string, write: (partial: string) => void): void {
  if (existsSync(path)) return;
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    write(partial);
    if (!existsSync(path)) renameSync(partial, path);
  } catch (error) {
    throw explainWriteError(error, path);
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}

/** A folder's documents are named by their place in it. Hidden files and Word's lock files are not documents. */
function filesAt(path: string): { path: string; name: string }[] {
  if (!existsSync(path)) throw new UserError(tableMessages.missingFile(path));
  if (!statSync(path).isDirectory()) return [{ path, name: basename(path) }];
  const files = readdirSync(path, { recursive: true, encoding: 'utf8' })
    .map((inside) => ({ path: join(path, inside), name: inside.replaceAll(sep, '/') }))
    .filter((file) => !/(^|\/)(\.|~\$)/.test(file.name) && statSync(file.path, { throwIfNoEntry: false })?.isFile())
    .sort((first, second) => (first.name < second.name ? -1 : 1));
  if (!files.some(({ name }) => isLibraryFile(name))) throw new UserError(evidenceMessages.emptyFolder(path));
  return files;
}

function saveSource(library: EvidenceLibrary, name: string, documents: LibraryDocument[]): Source {
  const sections = documents.flatMap((document) => document.sections);
  const source: Source = {
    id: hashOf(name, documents),
    name,
    documents: new Set(documents.map(({ id }) => id)).size,
    passages: sumOf(sections, ({ text }) => cutText(text, PASSAGE_WEIGHT).length),
    pages: documents.length === 1 ? (sections.at(-1)?.page ?? null) : null,
  };
  writeOnce(library.documentsPath(source.id), (partial) => writeFileSync(partial, JSON.stringify(documents)));
  writeOnce(library.descriptionPath(source.id), (partial) => writeFileSync(partial, JSON.stringify(source)));
  return source;
}

/** One file that cannot be read does not keep the others out. */
export async function addSources(
  { dataFolder, paths, encoding }: { dataFolder: string; paths: string[]; encoding?: string },
  job?: JobContext,
): Promise<{ sources: Source[]; notices: Notice[] }> {
  const library = new EvidenceLibrary(dataFolder);
  const files = paths.flatMap(filesAt);
  const sources = new Map<string, Source>();
  const notices: Notice[][] = [];
  for (const [at, { path, name }] of files.entries()) {
    job?.progress(at / files.length);
    try {
      const read = await readDocuments(path, name, { encoding, amongOthers: true });
      const source = saveSource(library, name, read.documents);
      sources.set(source.id, source);
      notices.push(read.notices);
    } catch (error) {
      if (!(error instanceof UserError) || error.kind !== 'input') throw error;
      // A folder may hold other things, which are named but are no loss.
      const severity = isLibraryFile(path) || paths.includes(path) ? 'skipped' : 'warning';
      notices.push([noticeOf(severity, error.text, name)]);
    }
  }
  return { sources: [...sources.values()], notices: notices.flat() };
}

/** Returns the path of the sources' index, which is built unless it is there. */
export async function buildIndex(
  { dataFolder, sources }: { dataFolder: string; sources: Source[] },
  job?: JobContext,
): Promise<string> {
  const library = new EvidenceLibrary(dataFolder);
  library.require(sources);
  const ids = idsOf(sources);
  function* documents(): Generator<LibraryDocument> {
    for (const [place, id] of ids.entries()) {
      const held = JSON.parse(readFileSync(library.documentsPath(id), 'utf8')) as LibraryDocument[];
      for (const [at, document] of held.entries()) {
        job?.progress((place + at / held.length) / ids.length);
        yield document;
      }
    }
  }
  const path = library.indexPath(sources);
  if (!existsSync(path)) await library.pruneIndexes();
  writeOnce(path, (partial) => writeIndex(partial, documents()));
  return path;
}
