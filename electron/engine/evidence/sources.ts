import { createHash, randomUUID } from 'node:crypto';
import {
  createReadStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sumOf } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { editionName } from '../../../shared/evidence/editions';
import type { Source } from '../../../shared/evidence/model';
import { PASSAGE_WEIGHT } from '../../../shared/evidence/model';
import { cutText } from '../../../shared/evidence/sentences';
import { evidenceMessages } from '../../../shared/messages/evidence';
import { tableMessages } from '../../../shared/messages/tables';
import type { Notice } from '../../../shared/model';
import { noticeOf } from '../../../shared/model';
import { explainWriteError } from '../files/files';
import { renamePatiently } from '../files/rename';
import type { LibraryDocument } from '../import/documents/document';
import { corpusFile, isLibraryFile, readDocuments } from '../import/documents/read-documents';
import type { JobContext } from '../jobs/contract';
import { EvidenceLibrary, idsOf, TYPOGRAPHY_VERSION } from './library';
import { writeIndex } from './search-index';
import { sourceIdOf, storedDocuments, writeDocuments } from './stored-documents';

/** A file's name says what it holds, so two commands may make the same one at once, and either copy will do. */
function writeOnce(path: string, write: (partial: string) => void, replace = false): void {
  if (!replace && existsSync(path)) return;
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    write(partial);
    if (replace || !existsSync(path)) renamePatiently(partial, path);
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
    id: sourceIdOf(name, documents),
    name,
    documents: new Set(documents.map(({ id }) => id)).size,
    passages: sumOf(sections, ({ text }) => cutText(text, PASSAGE_WEIGHT).length),
    pages: documents.length === 1 ? (sections.at(-1)?.page ?? null) : null,
  };
  writeOnce(library.documentsPath(source.id), (partial) => writeDocuments(partial, documents));
  // The same id means the same text, so the earlier version read this file rightly.
  const replace = library.wasReadByEarlierVersion(source);
  const description = JSON.stringify({ ...source, typography: TYPOGRAPHY_VERSION });
  writeOnce(library.descriptionPath(source.id), (partial) => writeFileSync(partial, description), replace);
  return source;
}

interface Reading {
  source: Source;
  notices: Notice[];
}

/** Null for a file that cannot be opened, which its reader then explains. */
async function digestOf(path: string): Promise<string | null> {
  const hash = createHash('sha256');
  return pipeline(createReadStream(path), hash).then(
    () => hash.digest('hex'),
    () => null,
  );
}

/** Reading a corpus takes several times its size in memory, so one whose bytes are known is not read again. */
async function addFile(library: EvidenceLibrary, path: string, name: string, encoding?: string): Promise<Reading> {
  const digest = corpusFile.test(path) ? await digestOf(path) : null;
  const remembered = digest && library.readingPath(digest, name, encoding);
  if (remembered && existsSync(remembered)) {
    const reading: Reading = JSON.parse(readFileSync(remembered, 'utf8'));
    if (existsSync(library.descriptionPath(reading.source.id))) return reading;
  }
  const { documents, notices } = await readDocuments(path, name, { encoding, amongOthers: true });
  const reading = { source: saveSource(library, name, documents), notices };
  if (remembered && digest === (await digestOf(path)))
    writeOnce(remembered, (partial) => writeFileSync(partial, JSON.stringify(reading)));
  return reading;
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
      const read = await addFile(library, path, name, encoding);
      sources.set(read.source.id, read.source);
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
      const source = sources.find((it) => it.id === id);
      // A citation must say which of two editions it is from.
      const cited = source && editionName(source, sources);
      for (const [document, done] of storedDocuments(library.documentsPath(id))) {
        job?.progress((place + done) / ids.length);
        yield cited && document.id === source.name ? { ...document, id: cited } : document;
      }
    }
  }
  const path = library.indexPath(sources);
  if (!existsSync(path)) await library.pruneIndexes();
  writeOnce(path, (partial) => writeIndex(partial, documents()));
  return path;
}
