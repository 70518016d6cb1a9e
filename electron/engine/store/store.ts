import type { Blindness } from '../../../shared/api/review';
import type { RunOptions } from '../../../shared/api/runs';
import { UserError } from '../../../shared/errors';
import { reviewMessages } from '../../../shared/messages/engine';
import type {
  AnswerRecord,
  CallRecord,
  Claim,
  ClaimContent,
  Decision,
  Detail,
  Notice,
  Panel,
  Vote,
} from '../../../shared/model';
import { labelOf, type ModelLabel } from '../../../shared/model-label';
import type { Prompt, Setup } from '../../../shared/setup';
import type { Database } from './database';
import { newKey } from './hash';
import {
  answerHash,
  type ClaimEdit,
  claimHash,
  type LinkedEdit,
  readAnswer,
  readLinkedEdits,
  readMarks,
  readModels,
} from './records';
import { addPrompt, addSetup } from './setups';

/** What stood before one change of the scoring. */
export interface EarlierScoring {
  settings?: Detail;
  roles?: Panel;
  /** The names of the models under test that the change took out. */
  setAside?: string[];
}

export type LabelChange = { modelId: number; label: ModelLabel }[];

export interface Meta {
  /** The same in every copy and packet of a review. */
  id: string;
  method: string;
  title: string;
  createdAt: string;
  sample: boolean;
  source: Detail;
  notices: Notice[];
  /** About answers that were generated here, so no import replaces them. Each one's subject is its model's name. */
  generatedNotices: Notice[];
  settings: Detail;
  /** The settings that the last import gave. They lapse when the next one does not give them. */
  importedSettings: string[];
  panel: Panel;
  awaitedPanel: Panel | null;
  /** Oldest first. */
  earlierScoring: EarlierScoring[];
  /** What each change of the models' names replaced, oldest first. */
  earlierLabels: LabelChange[];
  /** Grading by hand under the majority rule was left for judges. */
  leftMajority: boolean;
  blind: Blindness | null;
  /** In a blind audit, claims that colleagues have decided are asked again. */
  secondReading: boolean;
  /** The places in a timed audit's order that were handed to a colleague. An answer can have two places. */
  handedPlaces: number[];
  /** The signature of whoever is settling disagreements blind. */
  settler: string | null;
  /** In a packet, a key that all its copies share. */
  packet: string | null;
  /** Its text may go to no model elsewhere, and into no packet or batch. */
  localOnly: boolean;
  lastRun: RunOptions | null;
  /** The version of the rules by which the answer index was derived; null while it is out of date. */
  derivedBy: number | null;
  /** Answers in the middle of being judged, whose last votes are not in the answer index yet. */
  unindexed: number[];
}

const blankMeta: Meta = {
  id: '',
  method: '',
  title: '',
  createdAt: '',
  sample: false,
  source: {},
  notices: [],
  generatedNotices: [],
  settings: {},
  importedSettings: [],
  panel: {},
  awaitedPanel: null,
  earlierScoring: [],
  earlierLabels: [],
  leftMajority: false,
  blind: null,
  secondReading: false,
  handedPlaces: [],
  settler: null,
  packet: null,
  localOnly: false,
  lastRun: null,
  derivedBy: null,
  unindexed: [],
};

export type NewClaim = Pick<Claim, 'key' | 'caseId' | 'answerId' | 'kind' | 'text'> &
  Partial<Pick<Claim, 'parentId' | 'number' | 'level' | 'retired' | 'detail'>> & {
    /** Of the claim as its input file gave it. Null for a claim that arose in the review. */
    sourceHash?: string;
  };

export interface NewVote {
  answerId: number;
  claimId: number;
  basis: string;
  value: string | null;
  reason: string;
  quote?: string;
  quoteFound?: boolean;
  detail?: Detail;
}

export interface Voter extends Pick<Vote, 'judge' | 'model' | 'modelVersion' | 'setup' | 'latencyMs' | 'at'> {
  callId: number | null;
}

export interface NewCall extends CallRecord {
  answerId: number;
  runId: number | null;
  setup: Setup;
  prompt: Prompt;
  /** Of the whole request, with the case's words. */
  promptHash: string;
  outcome: string;
}

/** Reads and writes the rows of one review. The caller holds the transaction and keeps the answer index current. */
export class Store {
  readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  meta<Key extends keyof Meta>(key: Key): Meta[Key] {
    return this.db.json<Meta[Key] | null>('SELECT value FROM meta WHERE key = ?', key) ?? blankMeta[key];
  }

  setMeta(values: Partial<Meta>): void {
    for (const [key, value] of Object.entries(values)) {
      this.db.run('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, JSON.stringify(value));
    }
  }

  /** Null when the answer, its case or its model is not part of the review. */
  findRecord(answerId: number, onlyClaims?: readonly number[]): AnswerRecord | null {
    return this.db.transaction(
      () => readAnswer(this.db, answerId, readModels(this.db), readMarks(this.db), onlyClaims),
      'DEFERRED',
    );
  }

  includes(answerId: number): boolean {
    return this.db.value('SELECT 1 FROM standings WHERE answer_id = ?', answerId) === 1;
  }

  /** With `onlyClaims`, it lacks the other claims and their votes, and so cannot be scored. */
  record(answerId: number, onlyClaims?: readonly number[]): AnswerRecord {
    const record = this.findRecord(answerId, onlyClaims);
    if (!record) throw new UserError(reviewMessages.noSuchItem);
    return record;
  }

  /** Adds a model after the others, or brings back the one of that name with the label that it was given. */
  includeModel(name: string, detail: Detail): number {
    const label = labelOf(this.db.json<Detail | null>('SELECT detail FROM models WHERE name = ?', name) ?? {});
    return Number(
      this.db.value(
        `INSERT INTO models (name, position, included, detail)
         VALUES (?, (SELECT ifnull(max(position), 0) + 1 FROM models), 1, ?)
         ON CONFLICT (name) DO UPDATE SET included = 1, detail = excluded.detail,
           position = iif(included, position, excluded.position)
         RETURNING id`,
        name,
        JSON.stringify({ ...label, ...detail }),
      ),
    );
  }

  addAnswer(caseId: number, modelId: number, text: string | null, detail: Detail = {}): number {
    const question = this.db.value<string>('SELECT question FROM cases WHERE id = ?', caseId) ?? '';
    return this.db.run(
      'INSERT INTO answers (key, case_id, model_id, hash, detail, text) VALUES (?, ?, ?, ?, ?, ?)',
      newKey(),
      caseId,
      modelId,
      answerHash(question, text),
      JSON.stringify(detail),
      text,
    ).id;
  }

  setAnswer(answerId: number, text: string | null, detail: Detail): void {
    const question = this.db.value<string>(
      'SELECT question FROM cases WHERE id = (SELECT case_id FROM answers WHERE id = ?)',
      answerId,
    );
    this.db.run(
      'UPDATE answers SET text = ?, hash = ?, detail = ? WHERE id = ?',
      text,
      answerHash(question ?? '', text),
      JSON.stringify(detail),
      answerId,
    );
  }

  findClaim(caseId: number, answerId: number | null, key: string): number | undefined {
    return this.db.value<number>(
      `SELECT id FROM claims WHERE case_id = ?1 AND ifnull(answer_id, 0) = ifnull(?2, 0) AND key = ?3
       AND (answer_hash IS NULL OR answer_hash = (SELECT hash FROM answers WHERE id = ?2))`,
      caseId,
      answerId,
      key,
    );
  }

  /** Numbered after the others of its kind unless it has a number. A claim on one answer holds for that text only. */
  addClaim(claim: NewClaim): number {
    const detail = claim.detail ?? {};
    return this.db.run(
      `INSERT INTO claims (case_id, answer_id, kind, answer_hash, number, key, parent_id, level, retired, hash,
         source_hash, text, detail)
       VALUES (?1, ?2, ?3, (SELECT hash FROM answers WHERE id = ?2 AND text IS NOT NULL),
         ifnull(?4, (SELECT ifnull(max(number), 0) + 1 FROM claims
           WHERE case_id = ?1 AND ifnull(answer_id, 0) = ifnull(?2, 0) AND kind = ?3)),
         ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)`,
      claim.caseId,
      claim.answerId,
      claim.kind,
      claim.number ?? null,
      claim.key,
      claim.parentId ?? null,
      claim.level ?? '',
      Number(claim.retired ?? false),
      claimHash({ text: claim.text, detail }),
      claim.sourceHash ?? null,
      claim.text,
      JSON.stringify(detail),
    ).id;
  }

  /** Changes a claim and records the change. */
  editClaim(edit: ClaimEdit, actionId: number | null = null): void {
    const earlier = readLinkedEdits(this.db, edit.claimId);
    const replaced = new Set(earlier.flatMap(({ supersedes }) => supersedes));
    this.setClaim(edit.claimId, edit.after);
    this.addEdit({ ...edit, supersedes: earlier.map(({ uid }) => uid).filter((uid) => !replaced.has(uid)) }, actionId);
  }

  setClaim(claimId: number, content: ClaimContent): void {
    const { text, level, retired, detail } = content;
    this.db.run(
      'UPDATE claims SET text = ?, level = ?, retired = ?, detail = ?, hash = ? WHERE id = ?',
      ...[text, level, Number(retired), JSON.stringify(detail), claimHash(content), claimId],
    );
  }

  addEdit(edit: LinkedEdit, actionId: number | null = null): void {
    this.db.run(
      `INSERT INTO claim_edits (uid, action_id, claim_id, reviewer, kind, at, old_content, new_content, supersedes)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (uid) DO NOTHING`,
      ...[edit.uid, actionId, edit.claimId, edit.reviewer, edit.kind, edit.at],
      ...[edit.before, edit.after, edit.supersedes].map((part) => JSON.stringify(part)),
    );
  }

  /** Records a call with its set-up and its prompt, and returns the voter of whatever votes it gave. */
  addCall(call: NewCall): Voter {
    const { judge, model, modelVersion } = call;
    const [setup, latencyMs, at] = [
      addSetup(this.db, call.setup),
      Math.round(call.latencyMs),
      new Date().toISOString(),
    ];
    addPrompt(this.db, call.prompt);
    const { id } = this.db.run(
      `INSERT INTO calls (answer_id, run_id, setup, judge, model, model_version, host, settings, prompt_version,
         prompt_hash, outcome, requests, input_tokens, output_tokens, cached_tokens, reasoning_tokens, latency_ms, at)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[call.answerId, call.runId, setup, judge, model, modelVersion, call.host, JSON.stringify(call.settings)],
      ...[call.prompt.version, call.promptHash, call.outcome],
      ...[call.requests, call.inputTokens, call.outputTokens, call.cachedTokens ?? 0, call.reasoningTokens ?? 0].map(
        Math.round,
      ),
      ...[latencyMs, at],
    );
    return { judge, model, modelVersion, setup, latencyMs, at, callId: id };
  }

  /** Makes an earlier vote the latest again, at no cost. It keeps its own time and set-up. */
  repeatVote(vote: Vote): void {
    this.addVotes({ ...vote, callId: null }, [vote]);
  }

  addVotes(voter: Voter, votes: readonly NewVote[]): void {
    for (const vote of votes) {
      this.db.run(
        `INSERT INTO votes (answer_id, claim_id, call_id, judge, model, basis, value, reason, quote, quote_found,
           latency_ms, at, detail, setup, model_version) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
        vote.answerId,
        vote.claimId,
        voter.callId,
        voter.judge,
        voter.model,
        vote.basis,
        vote.value,
        vote.reason,
        vote.quote ?? '',
        Number(vote.quoteFound ?? false),
        voter.latencyMs,
        voter.at,
        JSON.stringify(vote.detail ?? {}),
        voter.setup,
        voter.modelVersion,
      );
    }
  }

  /** False when the review has this record already. */
  addDecision(decision: Decision, actionId: number | null = null): boolean {
    const { changes } = this.db.run(
      `INSERT INTO decisions (uid, action_id, answer_id, claim_id, reviewer, value, comment, flagged, settles,
         supersedes, basis, blind, kind, at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT (uid) DO NOTHING`,
      decision.uid,
      actionId,
      decision.answerId,
      decision.claimId,
      decision.reviewer,
      decision.value,
      decision.comment,
      Number(decision.flagged),
      decision.settles && JSON.stringify(decision.settles),
      JSON.stringify(decision.supersedes),
      decision.basis,
      Number(decision.blind),
      decision.kind,
      decision.at,
    );
    return changes > 0;
  }

  /** Plain data that belongs to the review as a whole. */
  attachment<Value>(kind: string, key: string): Value | null {
    return this.db.json('SELECT value FROM attachments WHERE kind = ? AND key = ?', kind, key);
  }

  setAttachment(kind: string, key: string, value: unknown): void {
    this.db.run('INSERT OR REPLACE INTO attachments VALUES (?, ?, ?)', kind, key, JSON.stringify(value));
  }
}
