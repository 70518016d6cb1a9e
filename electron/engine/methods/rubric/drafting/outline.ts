import { editionName } from '../../../../../shared/evidence/editions';
import { PASSAGE_WEIGHT, type Passage, type Source } from '../../../../../shared/evidence/model';
import { cutText, weightOf } from '../../../../../shared/evidence/sentences';
import { languageOf } from '../../../../../shared/methods/rubric/drafting/language';
import type { Language } from '../../../../../shared/text';
import { EvidenceLibrary } from '../../../evidence/library';
import { storedDocuments } from '../../../evidence/stored-documents';
import { hashOf } from '../../../store/hash';

export interface Guideline {
  dataFolder: string;
  sources: Source[];
}

export interface OutlineSection {
  id: string;
  document: string;
  heading: string;
  page: number | null;
  opening: string;
  /** The hashes of its passages' texts. */
  passages: string[];
}

export interface Outline {
  sections: OutlineSection[];
  languages: Language[];
}

const OPENING_LENGTH = 80;
/** A lone title or a page number is no section. */
const LIGHTEST_SECTION = 30;
/** A language with a smaller share of the sections, such as that of the references, is not the guideline's. */
const LEAST_SHARE = 0.2;

/** The passages are cut and named as the search index has them. */
function* sectionsOf({ dataFolder, sources }: Guideline): Generator<{ id: string; passages: Passage[] }> {
  const library = new EvidenceLibrary(dataFolder);
  library.require(sources);
  for (const source of new Map(sources.map((it) => [it.id, it])).values()) {
    let place = 0;
    for (const [{ id, title, sections }] of storedDocuments(library.documentsPath(source.id))) {
      const document = id === source.name ? editionName(source, sources) : id;
      for (const { heading, page, text } of sections) {
        const passages = cutText(text, PASSAGE_WEIGHT).map(({ start, end }) => ({
          ...{ document, title, section: heading, page },
          text: text.slice(start, end),
        }));
        place += 1;
        if (weightOf(text.trim()) >= LIGHTEST_SECTION) yield { id: `${source.id}-${place}`, passages };
      }
    }
  }
}

export function outlineJob(guideline: Guideline): Outline {
  const sections: OutlineSection[] = [];
  const counts = new Map<Language, number>();
  for (const { id, passages } of sectionsOf(guideline)) {
    const [first] = passages;
    if (!first) continue;
    const language = languageOf(first.text);
    counts.set(language, (counts.get(language) ?? 0) + 1);
    const words = [...first.text.replace(/\s+/g, ' ')];
    sections.push({
      ...{ id, document: String(first.document), heading: first.section, page: first.page },
      opening: words.slice(0, OPENING_LENGTH).join('') + (words.length > OPENING_LENGTH ? '…' : ''),
      passages: passages.map(({ text }) => hashOf(text)),
    });
  }
  const languages = [...counts].flatMap(([language, count]) =>
    count >= LEAST_SHARE * sections.length ? [language] : [],
  );
  return { sections, languages };
}

/** The passages that have these hashes, by hash. */
export function passagesJob({ hashes, ...guideline }: Guideline & { hashes: string[] }): Record<string, Passage> {
  const wanted = new Set(hashes);
  const found: Record<string, Passage> = {};
  for (const { passages } of sectionsOf(guideline))
    for (const passage of passages) if (wanted.delete(hashOf(passage.text))) found[hashOf(passage.text)] = passage;
  return found;
}
