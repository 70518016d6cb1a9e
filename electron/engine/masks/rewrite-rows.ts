import type { JobContext } from '../jobs/contract';
import type { Database, SqlValue } from '../store/database';
import { withNewHashes } from './new-hashes';
import { IDENTIFIERS } from './register';
import { mapStrings, type StringChange } from './strings';

const PAGE = 2000;

/** Tables that are derived from the others, or that hold only ids, figures and the names of reviewers and models. */
const WITHOUT_WORDS =
  /^(?:sqlite_.*|standings|vote_digests|queue_\w+|audits|audit_items|actions|calls|models|signatures)$/;
const PLAIN_COLUMNS = /^(?:reviewer|judge|model|model_version|version|setup|kind|level|settles|at|started_at)$/;
const HASH_COLUMNS = /^(?:key|uid|merge|undoes|basis|hash|\w+_hash|supersedes)$/;

/** Rows whose words are the review's settings or masking's own records. */
const KEPT_ROWS: Record<string, string> = {
  meta: `key IN ('id', 'method', 'settings', 'importedSettings', 'panel', 'awaitedPanel', 'earlierScoring',
    'earlierLabels', 'settler', 'blind', 'lastRun', 'createdAt', 'seal')`,
  attachments: `kind = '${IDENTIFIERS}'`,
};

export interface Rewriting {
  mask: StringChange;
  hashes: ReadonlyMap<string, string>;
}

/** Lets `work` change the rows that are otherwise only added to. The schema is the same afterwards. */
export function withoutTriggers(db: Database, work: () => void): void {
  const triggers = db.all<{ name: string; sql: string }>("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'");
  for (const { name } of triggers) db.exec(`DROP TRIGGER "${name}"`);
  work();
  for (const { sql } of triggers) db.exec(sql);
}

function changeOf(column: string, schema: string, { mask, hashes }: Rewriting): ((cell: string) => string) | null {
  const rehash = (text: string): string => withNewHashes(text, (old) => hashes.get(old));
  if (HASH_COLUMNS.test(column)) return rehash;
  if (!new RegExp(`json_(?:type|valid)\\(${column}\\)`).test(schema))
    return PLAIN_COLUMNS.test(column) || column === 'value' ? null : (cell) => mask(cell);
  if (PLAIN_COLUMNS.test(column)) return null;
  return (cell) => (cell === '{}' ? cell : rehash(JSON.stringify(mapStrings(JSON.parse(cell), mask))));
}

function rewriteTable(db: Database, table: string, schema: string, rewriting: Rewriting, onPage: () => void): void {
  const info = db.all<{ name: string; type: string; pk: number }>('SELECT * FROM pragma_table_info(?)', table);
  const changes = info.flatMap(({ name, type }) => {
    const change = type === 'TEXT' ? changeOf(name, schema, rewriting) : null;
    return change ? [{ name, change }] : [];
  });
  if (changes.length === 0) return;
  const keys = /WITHOUT ROWID/.test(schema) ? info.filter(({ pk }) => pk > 0).map(({ name }) => name) : ['rowid'];
  const select = `SELECT ${keys.map((key, at) => `${key} AS _${at}`)}, ${changes.map(({ name }) => name)} FROM ${table}
    WHERE NOT (${KEPT_ROWS[table] ?? 'false'})`;
  // Two prompts that differed only in a value become one, and nothing refers to a prompt's row.
  const update = `UPDATE ${table === 'prompts' ? 'OR REPLACE' : ''} ${table} SET ${changes.map(({ name }) => `${name} = ?`)}
    WHERE ${keys.map((key) => `${key} = ?`).join(' AND ')}`;
  const rewrite = (row: Record<string, SqlValue>): void => {
    const cells = changes.map(({ name, change }) => (row[name] === null ? null : change(String(row[name]))));
    if (changes.some(({ name }, at) => cells[at] !== row[name]))
      db.run(update, ...cells, ...keys.map((_, at) => row[`_${at}`] ?? null));
  };
  if (keys[0] !== 'rowid') {
    db.all<Record<string, SqlValue>>(select).forEach(rewrite);
    return;
  }
  const pageAfter = (last: SqlValue): Record<string, SqlValue>[] =>
    db.all(`${select} AND rowid > ? ORDER BY rowid LIMIT ${PAGE}`, last);
  for (let rows = pageAfter(0); rows.length > 0; rows = pageAfter(rows.at(-1)?._0 ?? null)) {
    rows.forEach(rewrite);
    onPage();
  }
}

/** Masks every text and replaces every hash. It goes by the schema, so a table that is added later is not missed. */
export function rewriteRows(db: Database, rewriting: Rewriting, { progress }: JobContext): void {
  const tables = db
    .all<{ name: string; sql: string }>("SELECT name, sql FROM sqlite_schema WHERE type = 'table'")
    .filter(({ name }) => !WITHOUT_WORDS.test(name));
  for (const [place, { name, sql }] of tables.entries())
    rewriteTable(db, name, sql, rewriting, () => progress(place / tables.length));
}
