const object = (column: string): string => `${column} TEXT NOT NULL CHECK (json_type(${column}) = 'object')`;

const appendOnly = (table: string): string =>
  ['UPDATE', 'DELETE']
    .map(
      (change) => `CREATE TRIGGER ${table}_no_${change.toLowerCase()} BEFORE ${change} ON ${table}
  BEGIN SELECT RAISE(ABORT, '${table} are append-only'); END;`,
    )
    .join('\n');

export const first = `
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL CHECK (json_valid(value))) STRICT;

CREATE TABLE cases (
  id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, position INTEGER NOT NULL, included INTEGER NOT NULL,
  category TEXT NOT NULL, question TEXT NOT NULL, ${object('detail')}
) STRICT;
CREATE INDEX cases_in_order ON cases (included, position);

CREATE TABLE models (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, position INTEGER NOT NULL, included INTEGER NOT NULL,
  ${object('detail')}
) STRICT;

CREATE TABLE answers (
  id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,
  case_id INTEGER NOT NULL REFERENCES cases, model_id INTEGER NOT NULL REFERENCES models,
  hash TEXT NOT NULL, ${object('detail')}, text TEXT,
  UNIQUE (case_id, model_id)
) STRICT;

CREATE TABLE claims (
  id INTEGER PRIMARY KEY, key TEXT NOT NULL, case_id INTEGER NOT NULL REFERENCES cases,
  answer_id INTEGER REFERENCES answers, answer_hash TEXT, parent_id INTEGER REFERENCES claims,
  kind TEXT NOT NULL, number INTEGER NOT NULL, level TEXT NOT NULL, retired INTEGER NOT NULL,
  hash TEXT NOT NULL, source_hash TEXT, text TEXT NOT NULL, ${object('detail')}
) STRICT;
CREATE UNIQUE INDEX claims_by_key ON claims (case_id, ifnull(answer_id, 0), key, ifnull(answer_hash, ''));
CREATE INDEX claims_by_level ON claims (level);

CREATE TABLE calls (
  id INTEGER PRIMARY KEY, answer_id INTEGER NOT NULL REFERENCES answers,
  judge TEXT NOT NULL, model TEXT NOT NULL, host TEXT NOT NULL, ${object('settings')},
  prompt_version TEXT NOT NULL, prompt_hash TEXT NOT NULL, outcome TEXT NOT NULL, requests INTEGER NOT NULL,
  input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL, latency_ms INTEGER NOT NULL, at TEXT NOT NULL
) STRICT;

CREATE TABLE votes (
  id INTEGER PRIMARY KEY, answer_id INTEGER NOT NULL REFERENCES answers, claim_id INTEGER NOT NULL REFERENCES claims,
  call_id INTEGER REFERENCES calls, judge TEXT NOT NULL, model TEXT NOT NULL, basis TEXT NOT NULL, value TEXT,
  reason TEXT NOT NULL, quote TEXT NOT NULL, quote_found INTEGER NOT NULL, latency_ms REAL NOT NULL,
  at TEXT NOT NULL, ${object('detail')}
) STRICT;
CREATE INDEX votes_by_answer ON votes (answer_id);

CREATE TABLE actions (
  id INTEGER PRIMARY KEY, reviewer TEXT NOT NULL, kind TEXT NOT NULL, blind INTEGER NOT NULL,
  answer_id INTEGER NOT NULL REFERENCES answers, claim_id INTEGER REFERENCES claims, at TEXT NOT NULL
) STRICT;

CREATE TABLE decisions (
  id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, action_id INTEGER REFERENCES actions,
  answer_id INTEGER NOT NULL REFERENCES answers, claim_id INTEGER NOT NULL REFERENCES claims,
  reviewer TEXT NOT NULL, value TEXT, comment TEXT NOT NULL, flagged INTEGER NOT NULL,
  settles TEXT CHECK (settles IS NULL OR json_type(settles) = 'array'),
  supersedes TEXT NOT NULL CHECK (json_type(supersedes) = 'array'),
  basis TEXT NOT NULL, blind INTEGER NOT NULL, kind TEXT NOT NULL, at TEXT NOT NULL
) STRICT;
CREATE INDEX decisions_by_answer ON decisions (answer_id);
CREATE INDEX decisions_by_action ON decisions (action_id);

CREATE TABLE claim_edits (
  id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, action_id INTEGER REFERENCES actions,
  claim_id INTEGER NOT NULL REFERENCES claims, reviewer TEXT NOT NULL, kind TEXT NOT NULL, at TEXT NOT NULL,
  ${object('old_content')}, ${object('new_content')}
) STRICT;
CREATE INDEX claim_edits_by_claim ON claim_edits (claim_id);

CREATE TABLE audits (
  id INTEGER PRIMARY KEY, uid TEXT NOT NULL UNIQUE, seed INTEGER NOT NULL, share REAL NOT NULL, at TEXT NOT NULL,
  ${object('detail')}
) STRICT;

CREATE TABLE audit_items (
  audit_id INTEGER NOT NULL REFERENCES audits, answer_id INTEGER NOT NULL REFERENCES answers,
  claim_id INTEGER NOT NULL REFERENCES claims, p REAL NOT NULL, verdict TEXT, ${object('detail')},
  PRIMARY KEY (audit_id, answer_id, claim_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE attachments (
  kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL CHECK (json_valid(value)), PRIMARY KEY (kind, key)
) STRICT;

CREATE TABLE standings (
  answer_id INTEGER PRIMARY KEY REFERENCES answers, case_id INTEGER NOT NULL, ${object('standing')}
) STRICT;

CREATE TABLE queue_entries (
  answer_id INTEGER NOT NULL, queue TEXT NOT NULL, rank REAL NOT NULL, total INTEGER NOT NULL, open INTEGER NOT NULL,
  PRIMARY KEY (answer_id, queue)
) STRICT, WITHOUT ROWID;
CREATE INDEX queue_order ON queue_entries (queue, rank, answer_id, open);

CREATE TABLE queue_totals (queue TEXT PRIMARY KEY, total INTEGER NOT NULL, open INTEGER NOT NULL) STRICT;

${['calls', 'votes', 'actions', 'decisions', 'claim_edits'].map(appendOnly).join('\n')}
`;
