import { basename } from 'node:path';
import { UserError } from '../../../../../shared/errors';
import type { LessonSummary } from '../../../../../shared/methods/rubric/learning/calls';
import type { Guidance } from '../../../../../shared/methods/rubric/learning/guidance';
import { byWorth, type Precedent } from '../../../../../shared/methods/rubric/learning/precedents';
import { learningNotices } from '../../../../../shared/methods/rubric/messages/learning';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { ReviewJob } from '../../../review/method';
import { type ReviewReader, readReview } from '../../../review/reader';
import { openDatabase, versionOf } from '../../../store/format';
import { hasHadLessons } from '../../../store/setups';
import { Store } from '../../../store/store';
import { Rulings } from '../judging/rulings';
import { presentGuidance } from '../judging/stored-guidance';

const MOST_OVERRIDES = 40;

function precedentsIn({ store, settings, marks }: ReviewReader): Precedent[] {
  const rulings = new Rulings(store, settings as RubricSettings);
  return [...rulings.caseIds].flatMap((caseId) => rulings.read(caseId, marks));
}

function isTaught({ store: { db }, panel }: ReviewReader): boolean {
  const latestWithLessons = `SELECT 1 FROM votes WHERE detail -> 'lessons' IS NOT NULL
    AND judge IN (SELECT value ->> 'id' FROM json_each(?))
    AND NOT EXISTS (SELECT 1 FROM votes AS later WHERE later.answer_id = votes.answer_id AND later.id > votes.id
      AND later.claim_id = votes.claim_id AND later.judge = votes.judge AND later.value IS NOT NULL) LIMIT 1`;
  return hasHadLessons(db) && db.get(latestWithLessons, JSON.stringify(panel.judge ?? [])) !== undefined;
}

function summaryOf(reader: ReviewReader): LessonSummary {
  const precedents = precedentsIn(reader);
  const overrides = precedents.filter((precedent) => precedent.overrides).length;
  return { rulings: precedents.length, overrides, taught: isTaught(reader) };
}

export function summaryJob({ path }: { path: string }, job: ReviewJob): Promise<LessonSummary> {
  return readReview(path, summaryOf, job);
}

/** The overrides that a draft of the guidance is made from. */
export async function overridesJob({ path }: { path: string }, job: ReviewJob): Promise<Precedent[]> {
  const precedents = await readReview(path, precedentsIn, job);
  return precedents
    .filter(({ overrides }) => overrides)
    .sort(byWorth)
    .slice(0, MOST_OVERRIDES);
}

export function guidanceInJob({ path }: { path: string }): Guidance {
  const none = new UserError(learningNotices.noGuidance(basename(path)));
  // Format 1 had no guidance, and cannot be read without being upgraded.
  if (versionOf(path) === 1) throw none;
  const db = openDatabase(path, { readOnly: true });
  try {
    const guidance = presentGuidance(new Store(db));
    if (!guidance) throw none;
    return guidance;
  } finally {
    db.close();
  }
}
