import { statSync } from 'node:fs';
import { groupBy } from '../../../shared/collections';
import type { Edition } from '../../../shared/evidence/editions';
import { sentencesOf } from '../../../shared/evidence/sentences';
import { EvidenceLibrary } from './library';
import { storedDocuments } from './stored-documents';

/** More than a long guideline has, and a bound for a corpus. */
const MOST_SENTENCES = 20_000;
const SHOWN_CHARACTERS = 140;

/** Null for a file that has too many to compare. */
function sentencesIn(path: string): Set<string> | null {
  const found = new Set<string>();
  for (const [{ title, sections }] of storedDocuments(path)) {
    for (const text of [title, ...sections.flatMap((section) => [section.heading, section.text])]) {
      for (const { start, end } of sentencesOf(text)) found.add(text.slice(start, end).replace(/\s+/g, ' '));
    }
    if (found.size > MOST_SENTENCES) return null;
  }
  return found;
}

export async function describeEditions({ dataFolder }: { dataFolder: string }): Promise<Edition[]> {
  const library = new EvidenceLibrary(dataFolder);
  const namesakes = [...groupBy(await library.list(), ({ name }) => name).values()].filter(({ length }) => length > 1);
  return namesakes.flatMap((sources) => {
    const read = sources.map(({ id }) => ({ id, sentences: sentencesIn(library.documentsPath(id)) }));
    return read.map(({ id, sentences }) => {
      const isOwn = (sentence: string): boolean =>
        !read.some((other) => other.id !== id && (other.sentences?.has(sentence) ?? true));
      const own = [...([...(sentences ?? [])].find(isOwn) ?? '')];
      return {
        id,
        addedAt: statSync(library.descriptionPath(id)).mtime.toISOString(),
        ownWords: own.slice(0, SHOWN_CHARACTERS).join('') + (own.length > SHOWN_CHARACTERS ? '…' : ''),
      };
    });
  });
}
