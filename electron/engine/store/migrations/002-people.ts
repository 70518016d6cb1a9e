const appendOnly = (table: string): string =>
  ['UPDATE', 'DELETE']
    .map(
      (change) => `CREATE TRIGGER ${table}_no_${change.toLowerCase()} BEFORE ${change} ON ${table}
  BEGIN SELECT RAISE(ABORT, '${table} are append-only'); END;`,
    )
    .join('\n');

const signed = (table: string): string => `
INSERT OR IGNORE INTO signatures (name) SELECT reviewer FROM ${table} GROUP BY reviewer ORDER BY min(id);
CREATE TRIGGER ${table}_signed AFTER INSERT ON ${table}
  BEGIN INSERT INTO signatures (name) SELECT new.reviewer WHERE new.reviewer NOT IN (SELECT name FROM signatures); END;`;

export const people = `
CREATE TABLE signatures (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
${['decisions', 'claim_edits'].map(signed).join('\n')}

CREATE TABLE team_changes (
  id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, undoes TEXT, at TEXT NOT NULL,
  detail TEXT NOT NULL CHECK (json_type(detail) = 'object')
) STRICT;
CREATE INDEX team_changes_undone ON team_changes (undoes);

CREATE TABLE merged_records (uid TEXT NOT NULL, merge TEXT NOT NULL, PRIMARY KEY (uid, merge)) STRICT, WITHOUT ROWID;

ALTER TABLE claim_edits ADD COLUMN supersedes TEXT CHECK (supersedes IS NULL OR json_type(supersedes) = 'array');

${['team_changes', 'merged_records'].map(appendOnly).join('\n')}`;
