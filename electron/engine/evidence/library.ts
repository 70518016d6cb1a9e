import { existsSync, readFileSync } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../../shared/errors';
import { type HeldSource, type Source, sourceSchema } from '../../../shared/evidence/model';
import { evidenceMessages } from '../../../shared/messages/evidence';
import { hashOf } from '../store/hash';

/** Part of an index file's name, to be raised with any change to its terms or tables. */
const INDEX_VERSION = 2;
/** Part of a remembered reading's name, to be raised with any change to how a corpus is read. */
const READING_VERSION = 1;
/** Stored with each source, to be raised when PDF or Word files that were read before may have been misread. */
export const TYPOGRAPHY_VERSION = 1;
/** Indexes are rebuilt from the sources' text when needed, so only the latest few are kept. */
const KEPT_INDEXES = 8;

/** In a fixed order, so that ties rank alike however the sources were chosen. */
export function idsOf(sources: readonly Source[]): string[] {
  return [...new Set(sources.map(({ id }) => id))].sort();
}

/** Where this computer keeps the text of the library's files, and the indexes made from it. */
export class EvidenceLibrary {
  readonly sourcesFolder: string;
  readonly indexesFolder: string;

  constructor(dataFolder: string) {
    this.sourcesFolder = join(dataFolder, 'evidence', 'sources');
    this.indexesFolder = join(dataFolder, 'evidence', 'indexes');
  }

  /** Written last, so a source that has its description is whole. */
  descriptionPath(id: string): string {
    return join(this.sourcesFolder, `${id}.json`);
  }

  documentsPath(id: string): string {
    return join(this.sourcesFolder, `${id}.documents`);
  }

  /** Where the outcome of reading a file is remembered. `digest` is of its bytes. */
  readingPath(digest: string, name: string, encoding = ''): string {
    return join(this.sourcesFolder, `${hashOf(READING_VERSION, digest, name, encoding)}.reading`);
  }

  indexPath(sources: readonly Source[]): string {
    return join(this.indexesFolder, `${hashOf(INDEX_VERSION, idsOf(sources))}.sqlite`);
  }

  require(sources: readonly Source[]): void {
    const missing = sources.find(({ id }) => !existsSync(this.descriptionPath(id)));
    if (missing) throw new UserError(evidenceMessages.missingSource(missing.name));
  }

  /** The library keeps a file's text and not the file, so it cannot read it again by itself. */
  wasReadByEarlierVersion({ id, name }: Source): boolean {
    if (!/\.(pdf|docx)$/i.test(name) || !existsSync(this.descriptionPath(id))) return false;
    const { typography = 0 } = JSON.parse(readFileSync(this.descriptionPath(id), 'utf8'));
    return typography < TYPOGRAPHY_VERSION;
  }

  async list(): Promise<HeldSource[]> {
    const sources: HeldSource[] = [];
    for (const path of await filesIn(this.sourcesFolder, '.json')) {
      const source = sourceSchema.parse(JSON.parse(await readFile(path, 'utf8')));
      sources.push(this.wasReadByEarlierVersion(source) ? { ...source, readByEarlierVersion: true } : source);
    }
    return sources.sort((first, second) => first.name.localeCompare(second.name));
  }

  /** Any index may hold the source's text, and any remembered reading its name, so they go too. */
  async remove(id: string): Promise<void> {
    await rm(this.descriptionPath(id), { force: true });
    await rm(this.documentsPath(id), { force: true });
    for (const path of await filesIn(this.sourcesFolder, '.reading')) await rm(path, { force: true });
    await this.pruneIndexes(0);
  }

  async pruneIndexes(kept = KEPT_INDEXES): Promise<void> {
    const paths = await filesIn(this.indexesFolder, '.sqlite');
    const dated = await Promise.all(paths.map(async (path) => ({ path, at: (await stat(path)).mtimeMs })));
    const old = dated.sort((first, second) => second.at - first.at).slice(kept);
    // Windows refuses to delete an index that a search has open. It goes next time.
    await Promise.allSettled(old.map(({ path }) => rm(path)));
  }
}

async function filesIn(folder: string, ending: string): Promise<string[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return names.filter((name) => name.endsWith(ending) && !name.startsWith('.')).map((name) => join(folder, name));
}
