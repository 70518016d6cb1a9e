import { entry, groupBy } from '../../../shared/collections';
import type { AnswerRecord, Claim, Decision } from '../../../shared/model';
import { samePerson } from '../../../shared/person-key';
import type { Rules } from '../review/rules';
import { countedDecisions, type Stored } from '../store/counted-records';
import { People, readPeople } from '../store/people';
import { readStoredDecisions } from '../store/records';
import type { Store } from '../store/store';
import { inForce, isPresent, LATEST, type TeamChange } from '../store/team-changes';
import type { Edit } from './edited-content';

export interface DraftAnswer {
  id: number;
  caseId: number;
  /** Before the merge. Null when the answer is set aside. */
  record: AnswerRecord | null;
  stored: Map<string, Stored<Decision>>;
}

export interface Target {
  answer: DraftAnswer;
  claimId: number;
}

/** The review as it would be after a merge. It is only read, and what the files add is held in memory. */
export class MergeDraft {
  people: People;
  readonly answers = new Map<string, DraftAnswer | null>();
  /** By case and id, the claims that the files add, bring back or change. */
  readonly claims = new Map<number, Map<number, Claim>>();
  readonly edits = new Map<number, Edit[]>();
  private readonly counted = new Map<DraftAnswer, Map<number, Decision[]>>();
  private readonly added = new Set<string>();

  constructor(
    readonly store: Store,
    readonly rules: Rules,
  ) {
    this.people = readPeople(store.db);
  }

  answer(key: string): DraftAnswer | null {
    return entry(this.answers, key, () => {
      const { db } = this.store;
      const found = db.get<{ id: number; caseId: number }>(
        'SELECT id, case_id AS caseId FROM answers WHERE key = ?',
        key,
      );
      if (!found) return null;
      const stored = new Map(readStoredDecisions(db, 'answer_id', found.id).map((it) => [it.uid, it]));
      return { ...found, record: this.store.findRecord(found.id), stored };
    });
  }

  findClaim(caseId: number, answerId: number | null, key: string): number | undefined {
    return (
      this.store.findClaim(caseId, answerId, key) ??
      [...(this.claims.get(caseId)?.values() ?? [])].find((it) => it.answerId === answerId && it.key === key)?.id
    );
  }

  /** Null when the review lacks the answer or the claim. */
  target({ answerKey, claimKey }: { answerKey: string; claimKey: string }): Target | null {
    const answer = this.answer(answerKey);
    if (!answer) return null;
    const claimId = this.findClaim(answer.caseId, answer.id, claimKey) ?? this.findClaim(answer.caseId, null, claimKey);
    return claimId === undefined ? null : { answer, claimId };
  }

  claim({ answer, claimId }: Target): Claim | undefined {
    return this.claims.get(answer.caseId)?.get(claimId) ?? answer.record?.claims.find(({ id }) => id === claimId);
  }

  setClaim(claim: Claim): void {
    entry(this.claims, claim.caseId, () => new Map()).set(claim.id, claim);
  }

  /** An answer's record with its claims as the files leave them, and the decisions from before the merge. */
  withClaims(record: AnswerRecord): AnswerRecord {
    const changed = [...(this.claims.get(record.case.id)?.values() ?? [])].filter(
      ({ answerId }) => (answerId ?? record.answer.id) === record.answer.id,
    );
    if (changed.length === 0) return record;
    return { ...record, claims: [...new Map([...record.claims, ...changed].map((it) => [it.id, it])).values()] };
  }

  /** By claim, under their people's names. */
  decisions(answer: DraftAnswer): Map<number, Decision[]> {
    return entry(this.counted, answer, () =>
      groupBy(countedDecisions([...answer.stored.values()], this.people), ({ claimId }) => claimId),
    );
  }

  decisionsOn({ answer, claimId }: Target): Decision[] {
    return this.decisions(answer).get(claimId) ?? [];
  }

  addDecision(answer: DraftAnswer, decision: Decision): void {
    answer.stored.set(decision.uid, { ...(answer.stored.get(decision.uid) ?? decision), present: true });
    this.counted.delete(answer);
    this.markMerged(decision.uid);
  }

  /** Whether the review has this decision already. One whose merge was taken back can come again. */
  holds(answer: DraftAnswer, uid: string): boolean {
    return answer.stored.get(uid)?.present ?? this.knows(uid);
  }

  knows(uid: string): boolean {
    return this.added.has(uid) || this.store.db.get('SELECT 1 FROM decisions WHERE uid = ?', uid) !== undefined;
  }

  /** Whether a new person of this name would be taken for someone else. */
  isTaken(name: string): boolean {
    const signatures = this.people.signaturesOf(name);
    const merged = inForce(this.people.changes).flatMap((change) => (change.kind === 'merge' ? change.signatures : []));
    return (
      !samePerson(this.people.nameOf(name), name) ||
      signatures.some((signature) => merged.includes(signature)) ||
      this.store.db.get(
        `SELECT 1 FROM decisions WHERE reviewer IN (SELECT value FROM json_each(?))
           AND ${isPresent('decisions.uid', String(LATEST))} LIMIT 1`,
        JSON.stringify(signatures),
      ) !== undefined
    );
  }

  markMerged(uid: string): void {
    this.added.add(uid);
  }

  /** Whether a record came with a merge, and so goes when the last merge that holds it is taken back. */
  wasMerged(uid: string): boolean {
    return this.added.has(uid) || this.store.db.get('SELECT 1 FROM merged_records WHERE uid = ?', uid) !== undefined;
  }

  addChange(change: TeamChange): void {
    const others = this.people.changes.filter(({ uid }) => uid !== change.uid);
    this.people = new People(this.people.signatures, [...others, { ...change, present: true }]);
    this.counted.clear();
    this.markMerged(change.uid);
  }

  sign(signature: string): void {
    const { signatures, changes } = this.people;
    if (!signatures.includes(signature)) this.people = new People([...signatures, signature], changes);
  }
}
