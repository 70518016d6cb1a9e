import type { PacketOptions } from '../../../shared/api/team';
import { CASE_CHANGE } from '../review/case-edits';
import type { ReviewReader } from '../review/reader';
import { quietly } from '../review/reader';
import { rebuildAnswerIndex } from '../review/save-draft';
import { blindDetail } from '../review/view';
import { addAudit, addToAudit } from '../store/audits';
import { createDatabase } from '../store/format';
import { newKey } from '../store/hash';
import { Store } from '../store/store';
import type { TeamMethod } from './method';
import { type PacketCase, packetCases } from './packet-contents';

const OF_CASES = 'case_id IN (SELECT id FROM main.cases)';
const OF_ANSWERS = 'answer_id IN (SELECT id FROM main.answers)';

/** Each table that a sighted packet carries, in the order of their references, with the rows that it keeps. */
const carried = {
  meta: 'true',
  // The sender's recommendation and signature are about her whole review, and would sway a colleague.
  // The history of the cases holds words that she has since taken out, and her batches are hers to collect.
  attachments: `kind NOT IN ('brief', 'identifiers', 'trialEntrant', 'trialCall') AND kind != '${CASE_CHANGE}' AND kind NOT LIKE 'batch%'`,
  prompts: 'true',
  setups: 'true',
  models: 'true',
  cases: 'id IN (SELECT value FROM json_each(?))',
  answers: OF_CASES,
  claims: OF_CASES,
  calls: OF_ANSWERS,
  votes: OF_ANSWERS,
  decisions: OF_ANSWERS,
  claim_edits: 'claim_id IN (SELECT id FROM main.claims)',
  team_changes: 'true',
  merged_records: 'true',
};

function copyRows({ db }: Store, reader: ReviewReader<TeamMethod>, options: PacketOptions): void {
  const whole = options.scope !== 'part';
  const caseIds = whole ? reader.caseIds : Array.from(packetCases(reader, options), (found) => found.case.id);
  // An audit is a sample of the whole review, and says nothing of a part.
  const tables = { ...carried, ...(whole && { audits: 'true', audit_items: OF_ANSWERS }) };
  db.run('ATTACH ? AS source', reader.store.db.path);
  db.transaction(() => {
    for (const [table, kept] of Object.entries(tables)) {
      // Actions and runs stay behind: they are the sender's undo history and spending.
      const columns = db.value<string>(
        "SELECT group_concat(name) FROM pragma_table_info(?) WHERE name NOT IN ('action_id', 'run_id')",
        table,
      );
      const insert = `INSERT INTO main.${table} (${columns}) SELECT ${columns} FROM source.${table} WHERE ${kept}`;
      db.run(insert, ...(table === 'cases' ? [JSON.stringify(caseIds)] : []));
    }
  }, 'DEFERRED');
  db.exec('DETACH source');
}

function addBlindCase(
  store: Store,
  { case: found, claims, answers }: PacketCase,
  method: TeamMethod,
  audit: boolean,
): void {
  const detail = blindDetail(found, method);
  const caseId = store.db.run(
    'INSERT INTO cases (key, position, included, category, question, detail) VALUES (?, ?, 1, ?, ?, ?)',
    ...[found.key, found.position, found.category, found.question, JSON.stringify(detail)],
  ).id;
  const onEveryAnswer = claims.filter((claim) => method.asksColleagues?.(claim) ?? true);
  const claimIds = new Map(onEveryAnswer.map((claim) => [claim.id, store.addClaim({ ...claim, caseId })]));
  answers.forEach(({ record, asked }, seat) => {
    const answerId = store.addAnswer(caseId, store.includeModel(`Answer ${seat + 1}`, {}), record.answer.text);
    store.db.run('UPDATE answers SET key = ? WHERE id = ?', record.answer.key, answerId);
    const ownClaims = asked.map(({ claim }) => claim).filter((claim) => !claimIds.has(claim.id));
    for (const claim of ownClaims.sort((first, second) => first.id - second.id)) {
      const place = { caseId, answerId: claim.answerId && answerId, parentId: claimIds.get(claim.parentId ?? 0) };
      claimIds.set(claim.id, store.addClaim({ ...claim, ...place }));
    }
    if (!audit) return;
    // A claim's real chance would show how far the judges disagreed on it.
    const drawn = asked.flatMap(({ claim }) => {
      const claimId = claimIds.get(claim.id);
      return claimId ? [{ answerId, claimId, chance: 1, verdict: null, place: record.auditPlaces?.[claim.id] }] : [];
    });
    addToAudit(store.db, drawn);
  });
}

/** Built from nothing, so that whatever is not named here is absent: even the row ids say nothing of the models. */
function writeBlindRows(store: Store, reader: ReviewReader<TeamMethod>, options: PacketOptions): void {
  const { id, method, sample, settings } = reader;
  const audit = options.scope === 'audit';
  const title = audit ? 'Blind audit' : 'Blind packet';
  store.db.transaction(() => {
    store.setMeta({ id, method: method.id, title, sample, settings, createdAt: new Date().toISOString() });
    store.setMeta({ blind: 'packet' });
    if (audit) addAudit(store.db, { seed: 0, share: 1, detail: {} });
    for (const found of packetCases(reader, options)) addBlindCase(store, found, method, audit);
  });
}

/** A review with the same id and keys, so that it can be merged back. */
export function writePacketReview(reader: ReviewReader<TeamMethod>, output: string, options: PacketOptions): void {
  const store = new Store(createDatabase(output));
  try {
    if (options.blind) writeBlindRows(store, reader, options);
    else copyRows(store, reader, options);
    store.setMeta({ packet: newKey() });
    rebuildAnswerIndex(store, quietly(reader.job));
  } finally {
    store.db.close();
  }
}
