import type { OwnId, Passage } from '../../../shared/evidence/model';
import { PASSAGE_WEIGHT } from '../../../shared/evidence/model';
import { cutText } from '../../../shared/evidence/sentences';
import { termsOf } from '../../../shared/evidence/terms';
import type { LibraryDocument, Section } from '../import/documents/document';
import { Database } from '../store/database';

const terms = `USING fts5(title, body, content='', tokenize='porter unicode61 remove_diacritics 2')`;
const schema = `
  CREATE TABLE section (id INTEGER PRIMARY KEY, document TEXT, title TEXT, heading TEXT, page INTEGER);
  CREATE TABLE passage (id INTEGER PRIMARY KEY, section INTEGER, text TEXT);
  CREATE VIRTUAL TABLE section_terms ${terms};
  CREATE VIRTUAL TABLE passage_terms ${terms};`;

const TITLE_WEIGHT = 2;
const ANCESTOR_WEIGHT = 0.25;
const MOST_QUERY_TERMS = 200;

// A passage scores by its own BM25 plus its section's, so that a page or abstract which holds the claim's terms in
// different passages is not beaten by one that has a few of them close together. Ancestors' terms only reorder.
const ranked = `
  WITH own AS MATERIALIZED (
    SELECT rowid AS id, -bm25(passage_terms, ${TITLE_WEIGHT}, 1) AS score FROM passage_terms(?1)
  ), around AS MATERIALIZED (
    SELECT rowid AS id, -bm25(section_terms, ${TITLE_WEIGHT}, 1) AS score FROM section_terms(?1)
  ), above AS MATERIALIZED (
    SELECT rowid AS id, -bm25(section_terms, ${TITLE_WEIGHT}, 1) AS score FROM section_terms(?2)
  ), ranked AS (
    SELECT passage.id, passage.section, own.score + around.score + ${ANCESTOR_WEIGHT} * ifnull(above.score, 0) AS score
    FROM own CROSS JOIN passage USING (id)
    CROSS JOIN around ON around.id = passage.section
    LEFT JOIN above ON above.id = passage.section
  )`;
const withText = `
  SELECT document, title, heading, page, text FROM best
  JOIN passage USING (id) JOIN section ON section.id = passage.section ORDER BY best.score DESC, best.id`;
const bestPassages = `${ranked}, best AS (SELECT id, score FROM ranked ORDER BY score DESC, id LIMIT ?3) ${withText}`;
const bestDocuments = `${ranked}, best AS (
    SELECT ranked.id, max(score) AS score FROM ranked JOIN section ON section.id = ranked.section
    GROUP BY document ORDER BY score DESC, ranked.id LIMIT ?3
  ) ${withText}`;

interface Row {
  document: string;
  title: string;
  heading: string;
  page: number | null;
  text: string;
}

function indexed(source: string): string {
  return termsOf(source).join(' ');
}

/** Every term is a quoted string, so OR, NEAR and the like stay words. An empty string matches nothing. */
function anyOf(words: Iterable<string>): string {
  const quoted = [...words].slice(0, MOST_QUERY_TERMS).map((word) => `"${word}"`);
  return quoted.join(' OR ') || '""';
}

export function writeIndex(path: string, documents: Iterable<LibraryDocument>): void {
  const database = new Database(path);
  const index = (table: string, id: number, title: string, body: string): unknown =>
    database.run(`INSERT INTO ${table} (rowid, title, body) VALUES (?, ?, ?)`, id, title, body);
  const addSection = ({ id, title }: LibraryDocument, { heading, page, text }: Section): void => {
    const titleTerms = indexed(`${title} ${heading}`);
    const row = [JSON.stringify(id), title, heading, page];
    const section = database.run('INSERT INTO section VALUES (NULL, ?, ?, ?, ?)', ...row).id;
    const bodies = cutText(text, PASSAGE_WEIGHT).map(({ start, end }) => {
      const passage = text.slice(start, end);
      const body = indexed(passage);
      index(
        'passage_terms',
        database.run('INSERT INTO passage VALUES (NULL, ?, ?)', section, passage).id,
        titleTerms,
        body,
      );
      return body;
    });
    index('section_terms', section, titleTerms, bodies.join(' '));
  };
  try {
    database.transaction(() => {
      database.exec(schema);
      for (const document of documents) for (const section of document.sections) addSection(document, section);
    });
  } finally {
    database.close();
  }
}

function search(path: string, query: string, claim: string, ancestors: readonly string[], count: number): Passage[] {
  const own = new Set(termsOf(claim));
  const above = new Set(ancestors.flatMap(termsOf).filter((term) => !own.has(term)));
  const database = new Database(path, { readOnly: true });
  try {
    return database
      .all<Row>(query, anyOf(own), anyOf(above), count)
      .map(({ document, title, heading, page, text }) => ({
        document: JSON.parse(document) as OwnId,
        title,
        section: heading,
        page,
        text,
      }));
  } finally {
    database.close();
  }
}

/** The best passages for a claim, read in the light of the claims above it. */
export function findPassages(index: string, claim: string, ancestors: readonly string[], count: number): Passage[] {
  return search(index, bestPassages, claim, ancestors, count);
}

/** The best passage of each of the best documents. */
export function findDocuments(index: string, claim: string, count: number): Passage[] {
  return search(index, bestDocuments, claim, [], count);
}

export function searchJob(input: {
  index: string;
  claim: string;
  ancestors: readonly string[];
  topK: number;
}): Passage[] {
  return findPassages(input.index, input.claim, input.ancestors, input.topK);
}
