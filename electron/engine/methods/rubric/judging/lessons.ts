import type { RunOptions } from '../../../../../shared/api/runs';
import type { Item } from '../../../../../shared/assessment';
import { entry, groupBy } from '../../../../../shared/collections';
import { findIdentifiers } from '../../../../../shared/identifiers/find';
import { type LessonRecord, lessonsOf } from '../../../../../shared/lessons';
import type { Guidance } from '../../../../../shared/methods/rubric/learning/guidance';
import { type Precedent, shownFor, wordingOf } from '../../../../../shared/methods/rubric/learning/precedents';
import { learningNotices as m } from '../../../../../shared/methods/rubric/messages/learning';
import { claimKinds, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord, Vote } from '../../../../../shared/model';
import type { Text } from '../../../../../shared/text';
import type { JudgeDescription } from '../../../judges/contract';
import type { Lessons } from '../../../runs/contract';
import { hashOf } from '../../../store/hash';
import { type Marks, readMarks } from '../../../store/records';
import type { Store } from '../../../store/store';
import { LESSON_WORDING, precedentEntry } from './lesson-prompt';
import { Rulings } from './rulings';
import { presentGuidance } from './stored-guidance';

const EXAMPLES_SHOWN = 3;

/** What the judge of one claim for one answer is shown. */
export interface Lesson {
  guidance: string;
  precedents: Precedent[];
  record: LessonRecord;
}

interface Subject {
  caseId: number;
  answerHash: string;
  wording: string;
}

const contentOf = (precedent: Precedent): string => precedentEntry('', precedent);
const claimBasisOf = ({ claim, negative }: Precedent): string => claim.hash + (negative ? '-' : '');

/** The lessons of one run, as the review held them when the run was planned. */
export class RubricLessons implements Lessons {
  private readonly marks: Marks;
  private readonly guidance: Guidance | null;
  private readonly rulings: Rulings | null;
  private readonly rubricClaims: Set<number>;
  private readonly byCase = new Map<number, Map<number, Precedent[]>>();
  private lastAnswer?: Subject & { id: number };
  /** What planning has found that the run would send. */
  private readonly sent = { guidance: false, precedents: new Set<Precedent>() };

  constructor(
    private readonly store: Store,
    settings: RubricSettings,
    { usePrecedents, useGuidance }: RunOptions,
  ) {
    this.marks = readMarks(store.db);
    this.guidance = useGuidance ? presentGuidance(store) : null;
    this.rulings = usePrecedents ? new Rulings(store, settings) : null;
    this.rubricClaims = new Set(
      store.db.json<number[]>('SELECT json_group_array(id) FROM claims WHERE kind = ?', claimKinds.rubric),
    );
  }

  differs(vote: Vote): boolean {
    if (vote.id > this.marks.votes || !this.rubricClaims.has(vote.claimId)) return false;
    const subject = this.subjectOf(vote.answerId);
    const due = this.lessonOf(this.precedentsFor(subject, vote.claimId, vote.basis));
    return vote.basis.startsWith(subject.answerHash) && due?.record.hash !== lessonsOf(vote)?.hash;
  }

  /** Each item's lesson, or null. A ruling that was undone or changed since the run began is no longer shown. */
  of({ answer }: AnswerRecord, items: readonly Item[]): (Lesson | null)[] {
    const subject = { caseId: answer.caseId, answerHash: answer.hash, wording: wordingOf(answer.text) };
    const stands = this.standingIn(answer.caseId);
    return items.map(({ claim, basis }) => {
      const precedents = this.precedentsFor(subject, claim.id, basis).filter(stands);
      for (const precedent of precedents) this.sent.precedents.add(precedent);
      this.sent.guidance = this.guidance !== null;
      return this.lessonOf(precedents);
    });
  }

  warnings(judges: readonly JudgeDescription[], absent: readonly string[]): Text[] {
    const anyRuling = [...(this.rulings?.caseIds ?? [])].some((caseId) => this.rulingsIn(caseId).size > 0);
    if (!this.guidance && !anyRuling) return [m.nothingToLearn];
    return [...(absent.length > 0 ? [m.notSetUp(absent.join(', '))] : []), ...this.onSending(judges)];
  }

  private onSending(judges: readonly JudgeDescription[]): Text[] {
    const { guidance, precedents } = this.sent;
    if (judges.length === 0 || (!guidance && precedents.size === 0)) return [];
    const hosts = [...new Set(judges.flatMap(({ host, local }) => (local ? [] : [host])))].join(', ');
    if (hosts === '') return [m.sentLocally];
    const written = [this.guidance?.text ?? '', ...[...precedents].map(({ comment }) => comment)];
    const found = new Set(written.flatMap((words) => findIdentifiers(words).map(({ text }) => text)));
    return [
      ...(precedents.size > 0 ? [m.commentsSent(hosts)] : []),
      ...(guidance ? [m.guidanceSent(hosts)] : []),
      ...(found.size > 0 ? [m.mayIdentify([...found].slice(0, EXAMPLES_SHOWN).join(', '))] : []),
    ];
  }

  private lessonOf(precedents: Precedent[]): Lesson | null {
    if (!this.guidance && precedents.length === 0) return null;
    const { text = '', version = null, lastDecision = 0 } = this.guidance ?? {};
    const record = {
      hash: hashOf(LESSON_WORDING, text, precedents.map(contentOf).sort()),
      precedents: precedents.map(({ uid }) => uid),
      guidance: version,
      lastDecision: precedents.length > 0 ? this.marks.decisions : lastDecision,
    };
    return { guidance: text, precedents, record };
  }

  private precedentsFor({ caseId, answerHash, wording }: Subject, claimId: number, basis: string): Precedent[] {
    if (!this.rulings?.caseIds.has(caseId)) return [];
    const ofCase = this.rulingsIn(caseId);
    const onThisWording = (ofCase.get(claimId) ?? []).filter((it) => basis === `${answerHash}.${claimBasisOf(it)}`);
    return shownFor(wording, onThisWording);
  }

  private rulingsIn(caseId: number): Map<number, Precedent[]> {
    const read = (): Precedent[] => this.rulings?.read(caseId, this.marks) ?? [];
    return entry(this.byCase, caseId, () => groupBy(read(), ({ claim }) => claim.id));
  }

  private standingIn(caseId: number): (precedent: Precedent) => boolean {
    if (!this.rulings?.caseIds.has(caseId)) return () => true;
    const now = readMarks(this.store.db);
    if (now.decisions === this.marks.decisions && now.teamChanges === this.marks.teamChanges) return () => true;
    const keyOf = (precedent: Precedent): string => `${precedent.uid} ${contentOf(precedent)}`;
    const standing = new Set(this.rulings.read(caseId, now).map(keyOf));
    return (precedent) => standing.has(keyOf(precedent));
  }

  /** An answer's votes come together, so one answer is enough to keep. */
  private subjectOf(id: number): Subject {
    if (this.lastAnswer?.id === id) return this.lastAnswer;
    const [caseId, answerHash, text] = this.store.db.json<[number, string, string | null]>(
      'SELECT json_array(case_id, hash, text) FROM answers WHERE id = ?',
      id,
    );
    this.lastAnswer = { id, caseId, answerHash, wording: wordingOf(text) };
    return this.lastAnswer;
  }
}
