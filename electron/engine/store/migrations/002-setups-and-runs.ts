import earlierPrompts from './002-earlier-prompts.json';
import { people } from './002-people';
import { readingTime } from './002-reading-time';
import { tokenKinds } from './002-token-kinds';
import { voteDigests } from './002-vote-digests';

const quoted = (words: string): string => `'${words.replaceAll("'", "''")}'`;

const tables = `
CREATE TABLE prompts (id INTEGER PRIMARY KEY, version TEXT NOT NULL, text TEXT NOT NULL, UNIQUE (version, text)) STRICT;

CREATE TABLE setups (key TEXT PRIMARY KEY, content TEXT NOT NULL CHECK (json_type(content) = 'object')) STRICT;

CREATE TABLE runs (
  id INTEGER PRIMARY KEY, started_at TEXT NOT NULL,
  options TEXT NOT NULL CHECK (json_type(options) = 'object'), status TEXT NOT NULL CHECK (json_type(status) = 'object')
) STRICT;

ALTER TABLE calls ADD COLUMN run_id INTEGER REFERENCES runs;
ALTER TABLE calls ADD COLUMN setup TEXT REFERENCES setups;
ALTER TABLE calls ADD COLUMN model_version TEXT NOT NULL DEFAULT '';
ALTER TABLE votes ADD COLUMN setup TEXT REFERENCES setups;
ALTER TABLE votes ADD COLUMN model_version TEXT NOT NULL DEFAULT '';`;

/** Format 1 recorded part of each call's set-up. Of its settings, only these two were surely the user's choice. */
const earlierSetups = `
CREATE TEMP TABLE earlier (call_id INTEGER PRIMARY KEY, content TEXT, votes INTEGER, key TEXT);
INSERT INTO earlier SELECT id, json_object('host', host, 'route', NULL, 'model', model, 'prompt', prompt_version,
    'claimsPerRequest', NULL, 'settings', json_patch('{}', json_object(
      'temperature', settings ->> 'temperature', 'reasoning_effort', settings ->> 'reasoning_effort'))), 0, NULL
  FROM calls;
UPDATE earlier SET votes = counted.votes
  FROM (SELECT call_id, count(*) AS votes FROM votes GROUP BY call_id) AS counted WHERE counted.call_id = earlier.call_id;
UPDATE earlier SET key = 'earlier-' || alike.first
  FROM (SELECT content, min(call_id) AS first FROM earlier GROUP BY content) AS alike WHERE alike.content = earlier.content;
INSERT INTO setups SELECT key, json_set(content, '$.partial', json_object('mostClaims', max(votes))) FROM earlier GROUP BY key;

DROP TRIGGER calls_no_update;
DROP TRIGGER votes_no_update;
UPDATE calls SET setup = key FROM earlier WHERE call_id = calls.id;
UPDATE votes SET setup = key FROM earlier WHERE earlier.call_id = votes.call_id;
CREATE TRIGGER calls_no_update BEFORE UPDATE ON calls BEGIN SELECT RAISE(ABORT, 'calls are append-only'); END;
CREATE TRIGGER votes_no_update BEFORE UPDATE ON votes BEGIN SELECT RAISE(ABORT, 'votes are append-only'); END;
DROP TABLE earlier;`;

/** Format 1 named each prompt's version and not its wording, so every wording of a version that was used comes in. */
const promptTexts = `
INSERT INTO prompts (version, text) SELECT value ->> 'version', value ->> 'text'
  FROM json_each(${quoted(JSON.stringify(earlierPrompts))}) WHERE value ->> 'version' IN (SELECT prompt_version FROM calls);
INSERT OR IGNORE INTO prompts (version, text)
  SELECT DISTINCT prompt_version, ifnull('[system]' || char(10) || (models.detail ->> '$.asking.template.system') || char(10, 10), '')
    || '[user]' || char(10) || (models.detail ->> ('$.asking.template.' || iif(json_array_length(cases.detail, '$.choices') > 0, 'user', 'open')))
  FROM calls JOIN answers ON answers.id = answer_id JOIN models ON models.id = model_id JOIN cases ON cases.id = case_id
  WHERE models.detail ->> '$.asking.template' IS NOT NULL;`;

/** Format 1's notices had no codes. The only one that is ever looked for is known by the words that it then had. */
const noticeCodes = `
UPDATE meta SET value = (
  SELECT json_group_array(json(json_patch(notice, iif(ends > 0,
    json_object('code', 'import.levelWithoutPoints', 'subject', substr(words, starts, ends - starts)),
    json_object('code', 'other')))) ORDER BY place)
  FROM (SELECT key AS place, value AS notice, value ->> '$.text.en' AS words,
      instr(value ->> '$.text.en', ': the level ') + 12 AS starts,
      instr(value ->> '$.text.en', ' has no points, so the claim counts 0') AS ends
    FROM json_each(meta.value)))
WHERE key = 'notices';`;

export const setupsAndRuns = [
  tables,
  earlierSetups,
  promptTexts,
  noticeCodes,
  people,
  readingTime,
  tokenKinds,
  voteDigests,
].join('\n');
