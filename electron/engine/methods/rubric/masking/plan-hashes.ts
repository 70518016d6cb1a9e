import { entry, groupBy } from '../../../../../shared/collections';
import { FILE_LABEL } from '../../../../../shared/methods/rubric/file-labels';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import { isNegative } from '../../../../../shared/methods/rubric/model';
import type { ClaimContent } from '../../../../../shared/model';
import { withNewHashes } from '../../../masks/new-hashes';
import type { Register } from '../../../masks/register';
import { HASH, mapStrings } from '../../../masks/strings';
import { hashOf } from '../../../store/hash';
import { answerHash, claimHash } from '../../../store/records';
import type { Store } from '../../../store/store';
import { readChanges, type Step } from '../cases/change-log';
import { labelUid } from '../import/labels';

interface StoredCase {
  id: number;
  key: string;
  question: string;
  category: string;
}

interface StoredAnswer {
  id: number;
  model: string;
  text: string | null;
}

interface StoredClaim {
  id: number;
  key: string;
  answerId: number | null;
  parentId: number | null;
  sourceHash: string | null;
  /** The present one first, and then those in its history, oldest first. */
  wordings: [ClaimContent, ...ClaimContent[]];
}

interface StoredDecision {
  uid: string;
  answerId: number;
  claimId: number;
  reviewer: string;
  value: string | null;
  comment: string;
}

const CLAIMS = `SELECT json_group_array(json_object('id', id, 'key', key, 'answerId', answer_id, 'parentId', parent_id,
    'sourceHash', source_hash, 'wordings', (SELECT json_group_array(json(wording) ORDER BY place) FROM (
      SELECT 0 AS place, json_object('text', text, 'level', level, 'detail', json(detail)) AS wording
      UNION ALL SELECT 2 * id, old_content FROM claim_edits WHERE claim_id = claims.id
      UNION ALL SELECT 2 * id + 1, new_content FROM claim_edits WHERE claim_id = claims.id))) ORDER BY id)
  FROM claims WHERE case_id = ?`;

const OF_CASE = 'answer_id IN (SELECT id FROM answers WHERE case_id = ?1)';

/**
 * Works out what takes the place of each hash that was made from a masked text. One that says what a vote or a decision
 * was about becomes the hash of the masked text, so they go on counting. One that cannot be made again becomes a
 * fingerprint, since it would otherwise let a guess at the masked value be tested.
 */
export class HashPlan {
  readonly hashes = new Map<string, string>();
  /** The cases whose question, answers or claims change. */
  readonly cases = new Set<number>();
  /** Words copied from an answer, as they are masked there. */
  private readonly excerpts = new Map<string, string>();
  private readonly keys: Set<string>;
  private readonly history: Map<number | undefined, Step[]>;

  constructor(
    private readonly store: Store,
    private readonly register: Register,
    private readonly settings: RubricSettings,
  ) {
    const keys = store.db.value<string>(
      'SELECT group_concat(key) FROM (SELECT key FROM cases UNION SELECT key FROM claims)',
    );
    this.keys = new Set(keys?.match(HASH));
    const steps = readChanges(store).flatMap((change) => change.steps);
    this.history = groupBy(steps, (step) => ('caseId' in step ? step.caseId : undefined));
  }

  readonly mask = (text: string, column?: string): string =>
    (column === undefined && this.excerpts.get(text)) || this.register.mask(text, column);

  addCase(caseId: number): void {
    const { db } = this.store;
    const found = db.get<StoredCase>(
      'SELECT id, key, question, category FROM cases WHERE id = ?',
      caseId,
    ) as StoredCase;
    const answers = db.all<StoredAnswer>(
      'SELECT answers.id, name AS model, text FROM answers JOIN models ON models.id = model_id WHERE case_id = ?',
      caseId,
    );
    const claims = db.json<StoredClaim[]>(CLAIMS, caseId);
    for (const answer of answers) this.noteExcerpts(answer, claims);
    const changed = [this.addWordings(found, answers), ...claims.map((claim) => this.addClaim(claim))];
    if (!changed.includes(true)) return;
    this.cases.add(caseId);
    // A subclaim's key is made from its parent's.
    for (const { key } of claims.filter(({ parentId }) => parentId !== null)) this.scramble(key);
    const decisions = db.all<StoredDecision>(
      `SELECT uid, answer_id AS answerId, claim_id AS claimId, reviewer, value, comment FROM decisions
       WHERE ${OF_CASE} AND action_id IS NULL`,
      caseId,
    );
    for (const decision of decisions) {
      this.addLabel(decision, found, answers, claims);
      this.scramble(decision.uid);
    }
  }

  /** A judge's quote and a marked passage may begin or end in the middle of a name. */
  private noteExcerpts({ id, text }: StoredAnswer, claims: StoredClaim[]): void {
    const occurrences = this.register.occurrences(text ?? '');
    if (text === null || occurrences.length === 0) return;
    const quotes = this.store.db.json<string[]>(
      'SELECT json_group_array(DISTINCT quote) FROM votes WHERE answer_id = ?',
      id,
    );
    const passages = claims.flatMap(({ answerId, wordings }) => (answerId === id ? [wordings[0].text] : []));
    for (const excerpt of [...quotes, ...passages]) {
      // Only where masking the words alone would leave a piece of a value, so that equal texts stay equal.
      const at = text.indexOf(excerpt);
      const cutsInto = (edge: number): boolean => occurrences.some(({ start, end }) => start < edge && edge < end);
      if (at !== -1 && excerpt.length > 3 && (cutsInto(at) || cutsInto(at + excerpt.length)))
        entry(this.excerpts, excerpt, () => this.register.maskExcerpt(excerpt, text, occurrences));
    }
  }

  /** Covers the earlier wordings too, so that undoing an edit brings their votes back. */
  private addWordings({ id, key, question, category }: StoredCase, answers: StoredAnswer[]): boolean {
    const steps = this.history.get(id) ?? [];
    const earlier = steps.flatMap((step) => (step.type === 'case' ? [step.before, step.after] : []));
    const pairOf = (text: string): [string, string] => [text, this.addText(text)];
    const questions = [...new Set([question, ...earlier.flatMap((it) => it.question ?? [])])].map(pairOf);
    for (const name of [category, ...earlier.flatMap((it) => it.category ?? [])]) this.addText(name);
    const asked = questions.some(([text, masked]) => text !== masked);
    if (asked) this.scramble(key);
    let changed = asked;
    for (const answer of answers) {
      const texts = steps.flatMap((step) =>
        step.type === 'answer' && step.answerId === answer.id ? [step.before.text, step.after.text] : [],
      );
      const wordings = [...new Set([answer.text, ...texts, ''])].map((text) =>
        text === null ? [null, null] : pairOf(text),
      );
      if (!asked && wordings.every(([text, masked]) => text === masked)) continue;
      changed = true;
      for (const [text = null, masked = null] of wordings)
        for (const [before, after] of questions) this.hashes.set(answerHash(before, text), answerHash(after, masked));
      const unknown = this.store.db.value<string>(
        `SELECT group_concat(hash) FROM (SELECT substr(basis, 1, 16) AS hash FROM votes WHERE answer_id = ?1
           UNION SELECT substr(basis, 1, 16) FROM decisions WHERE answer_id = ?1
           UNION SELECT answer_hash FROM claims WHERE case_id = ?2 AND answer_id = ?1)`,
        ...[answer.id, id],
      );
      this.scramble(unknown ?? '');
    }
    return changed;
  }

  private addClaim({ key, sourceHash, wordings }: StoredClaim): boolean {
    const sourceHashOf = ({ text, level, detail }: ClaimContent): string => hashOf(text, level, detail);
    const pairs = wordings.map((wording) => [wording, mapStrings(wording, this.mask)] as const);
    if (pairs.every(([wording, masked]) => JSON.stringify(wording) === JSON.stringify(masked))) return false;
    for (const [wording, masked] of pairs) {
      this.hashes.set(sourceHashOf(wording), sourceHashOf(masked));
      this.hashes.set(claimHash(wording), claimHash(masked));
      this.addText(wording.text);
    }
    this.scramble(`${key} ${sourceHash}`);
    return true;
  }

  /** A label's uid is how the next import knows that the review has it. */
  private addLabel(decision: StoredDecision, found: StoredCase, answers: StoredAnswer[], claims: StoredClaim[]): void {
    const answer = answers.find(({ id }) => id === decision.answerId);
    const claim = claims.find(({ id }) => id === decision.claimId);
    if (!decision.uid.startsWith(FILE_LABEL) || !answer || !claim) return;
    const [present, imported = present] = claim.wordings;
    const rekeyed = (key: string): string => withNewHashes(key, (old) => this.hashes.get(old));
    const uidOf = (change: (text: string) => string, key: (old: string) => string): string[] =>
      labelUid(
        { ...decision, comment: change(decision.comment) },
        { key: key(found.key), question: change(found.question) },
        { model: answer.model, text: answer.text && change(answer.text) },
        { ...mapStrings(imported, change), key: key(claim.key), negative: isNegative(imported, this.settings) },
      ).match(HASH) ?? [];
    const [before, after] = [uidOf(String, String), uidOf(this.mask, rekeyed)];
    for (const [place, hash] of before.entries()) this.hashes.set(hash, after[place] ?? hash);
  }

  /** Keys, and the marks of what an input last said, are hashes of one text. Returns the masked text. */
  private addText(text: string): string {
    const masked = this.mask(text);
    const before = hashOf(text);
    // A text that stays is entered too, so that its hash is not taken for an unknown one.
    const after = masked === text ? before : hashOf(masked);
    if (this.hashes.has(before) && after !== before && this.keys.has(before)) return masked;
    // Two wordings may be one once they are masked, and their keys must still differ.
    if (after !== before && this.keys.has(before) && this.keys.has(after)) this.scramble(before);
    else this.hashes.set(before, after);
    if (this.keys.has(before)) this.keys.add(after);
    return masked;
  }

  private scramble(text: string): void {
    for (const hash of text.match(HASH) ?? [])
      entry(this.hashes, hash, () => this.register.fingerprint('new hash', hash));
  }
}
