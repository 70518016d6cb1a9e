import type { Claim } from '../../../shared/model';
import { byClaim, countedVotes } from '../../../shared/panel';
import { quoteFinder } from '../../../shared/quote';
import type { AnswerDraft, CaseDraft, ClaimDraft } from '../store/draft';
import { hashOf } from '../store/hash';
import { claimHash } from '../store/records';
import { addSetup } from '../store/setups';
import type { Store } from '../store/store';
import { withCaseEdits } from './case-edits';
import type { Rules } from './rules';

/** The source hash of a claim that its input no longer has. */
const GONE = 'gone';

/** A claim follows its input only when the input changed, so reading the same file again keeps a reviewer's edits. */
function saveClaims(store: Store, caseId: number, answerId: number | null, drafts: readonly ClaimDraft[]): void {
  const ids = new Map<string, number>();
  for (const draft of drafts) {
    const sourceHash = hashOf(draft.text, draft.level, draft.detail);
    const known = store.findClaim(caseId, answerId, draft.key);
    if (known !== undefined) {
      store.db.run('UPDATE claims SET number = ?1 WHERE id = ?2 AND number != ?1', draft.number, known);
      store.db.run(
        `UPDATE claims SET source_hash = ?1, text = ?2, level = ?3, detail = ?4, hash = ?5, retired = 0
         WHERE id = ?6 AND source_hash IS NOT ?1`,
        sourceHash,
        draft.text,
        draft.level,
        JSON.stringify(draft.detail),
        claimHash(draft),
        known,
      );
    }
    const parentId = draft.parentKey === undefined ? null : ids.get(draft.parentKey);
    ids.set(draft.key, known ?? store.addClaim({ ...draft, caseId, answerId, parentId, sourceHash }));
  }
  store.db.run(
    `UPDATE claims SET retired = 1, source_hash = ? WHERE case_id = ? AND ifnull(answer_id, 0) = ?
     AND source_hash IS NOT NULL AND id NOT IN (SELECT value FROM json_each(?))`,
    GONE,
    caseId,
    answerId ?? 0,
    JSON.stringify([...ids.values()]),
  );
}

function saveOpinions(store: Store, rules: Rules, answerId: number, draft: AnswerDraft): void {
  const record = store.record(answerId);
  const claims = new Map(record.claims.map((claim) => [claim.key, claim]));
  const claimOf = (key: string): Claim => {
    const claim = claims.get(key);
    if (!claim) throw new Error(`The draft of case ${record.case.position} has no claim "${key}"`);
    return claim;
  };
  const storedVotes = byClaim(record.votes);
  const revoted = new Set<string>();
  const findQuote = quoteFinder(record.answer.text ?? '');
  for (const {
    claimKey,
    judge,
    model = '',
    modelVersion = '',
    setup,
    latencyMs = 0,
    at = '',
    quote = '',
    ...vote
  } of draft.votes ?? []) {
    const claim = claimOf(claimKey);
    const basis = rules.basis(record.answer, claim);
    // Only the vote that counts makes it a repeat: a judge may have changed its mind in between, and changed it back.
    const [counted] = countedVotes(storedVotes(claim.id), [{ id: judge, model }], basis);
    const voter = `${claim.id} ${judge}`;
    if (counted && (vote.value === null || vote.value === counted.value) && !revoted.has(voter)) continue;
    revoted.add(voter);
    store.addVotes(
      { judge, model, modelVersion, setup: setup ? addSetup(store.db, setup) : null, latencyMs, at, callId: null },
      [{ ...vote, answerId, claimId: claim.id, basis, quote, quoteFound: findQuote(quote) !== null }],
    );
  }
  for (const { claimKey, stale, ...decision } of draft.decisions ?? []) {
    const claim = claimOf(claimKey);
    store.addDecision({
      ...decision,
      answerId,
      claimId: claim.id,
      basis: stale ? '' : rules.basis(record.answer, claim),
    });
  }
}

function saveAnswer(store: Store, caseId: number, modelId: number, draft: AnswerDraft): number {
  const stored = store.db.get<{ id: number; text: string | null; detail: string }>(
    'SELECT id, text, detail FROM answers WHERE case_id = ? AND model_id = ?',
    caseId,
    modelId,
  );
  if (!stored) return store.addAnswer(caseId, modelId, draft.text, draft.detail);
  const { addedAt, sameAs, imported, retired: _, ...own } = JSON.parse(stored.detail);
  // An answer that was edited or retired here follows its input only when the input has changed.
  if (imported && (!draft.text?.trim() || imported === hashOf(draft.text))) {
    store.setAnswer(stored.id, stored.text, JSON.parse(stored.detail));
    return stored.id;
  }
  // An input's empty cell does not take away an answer that was added for it.
  const text = (addedAt && draft.text?.trim() === '' ? null : draft.text) ?? stored.text;
  store.setAnswer(stored.id, text, { ...own, ...(text === stored.text && { addedAt, sameAs }), ...draft.detail });
  return stored.id;
}

export function saveCase(store: Store, rules: Rules, modelIds: ReadonlyMap<string, number>, given: CaseDraft): void {
  const draft = withCaseEdits(store.db, given);
  const included = !draft.detail.retired;
  const caseId = Number(
    store.db.value(
      `INSERT INTO cases (key, position, included, category, question, detail) VALUES (?, ?, ?, ?, ?, ?)
       ON CONFLICT (key) DO UPDATE SET position = excluded.position, included = excluded.included,
         category = excluded.category, question = excluded.question, detail = excluded.detail
       RETURNING id`,
      draft.key,
      draft.position,
      Number(included),
      draft.category,
      draft.question,
      JSON.stringify(draft.detail),
    ),
  );
  saveClaims(store, caseId, null, draft.claims);
  for (const answer of draft.answers) {
    const modelId = modelIds.get(answer.model);
    if (modelId === undefined) throw new Error(`The draft has no model "${answer.model}"`);
    const answerId = saveAnswer(store, caseId, modelId, answer);
    // The input's votes and labels are about its own words.
    const edited = "SELECT 1 FROM answers WHERE id = ? AND detail ->> 'imported' IS NOT NULL AND text IS NOT ?";
    if (!included || draft.question !== given.question || store.db.get(edited, answerId, answer.text)) continue;
    if (answer.claims) saveClaims(store, caseId, answerId, answer.claims);
    if (answer.votes?.length || answer.decisions?.length) saveOpinions(store, rules, answerId, answer);
  }
}
