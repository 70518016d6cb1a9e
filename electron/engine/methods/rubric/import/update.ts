import { existsSync } from 'node:fs';
import { claimKinds } from '../../../../../shared/methods/rubric/model';
import type { Detail } from '../../../../../shared/model';
import { WAS_ADDED } from '../../../review/added-rows';
import type { ReviewJob } from '../../../review/method';
import { readReview } from '../../../review/reader';
import type { Database } from '../../../store/database';
import type { CaseDraft } from '../../../store/draft';
import { hashOf } from '../../../store/hash';
import type { ReadCase } from './cases';
import { adopt, type Likeness, pair } from './pairing';

interface StoredClaim {
  key: string;
  text: string;
  level: string;
  /** Its id in the rubric, or else its place. */
  label: string | number;
  retired: number;
}

interface StoredCase {
  id: number;
  key: string;
  position: number;
  question: string;
}

function claimsOf(db: Database, { id }: StoredCase): StoredClaim[] {
  return db.all<StoredClaim>(
    `SELECT key, text, level, ifnull(detail ->> 'id', number) AS label, retired FROM claims
     WHERE case_id = ? AND answer_id IS NULL AND kind = ? AND source_hash IS NOT NULL ORDER BY retired, number`,
    id,
    claimKinds.rubric,
  );
}

/** Cases with one question differ in key only by their order, so their answers and rubrics must tell them apart. */
function likenessesOfTwins(db: Database, cases: ReadCase[], stored: StoredCase[]): Likeness<CaseDraft, StoredCase>[] {
  const repeated = new Set<string>();
  for (const list of [cases.map(({ draft }) => draft), stored]) {
    const seen = new Set<string>();
    for (const { question } of list) (seen.has(question) ? repeated : seen).add(question);
  }
  const known = db.all<{ name: string }>('SELECT name FROM models').map(({ name }) => name);
  const models = known.filter((name) => cases[0]?.draft.answers.some(({ model }) => model === name));
  const storedAnswer = ({ id }: StoredCase, model: string): unknown =>
    db.value('SELECT text FROM answers JOIN models ON models.id = model_id WHERE case_id = ? AND name = ?', id, model);
  const wording = (claims: { text: string }[]): string[] => claims.map(({ text }) => text).sort();
  const by = (names: string[], rubric: boolean): Likeness<CaseDraft, StoredCase> => {
    const likeness = (question: string, answers: unknown[], claims: { text: string }[]): string | undefined =>
      rubric || answers.some(Boolean) ? hashOf(question, answers, wording(rubric ? claims : [])) : undefined;
    return [
      ({ question, answers, claims }) => {
        if (!repeated.has(question)) return undefined;
        const texts = names.map((name) => answers.find(({ model }) => model === name)?.text);
        return likeness(
          question,
          texts,
          claims.filter(({ kind }) => kind === claimKinds.rubric),
        );
      },
      (old) => {
        if (!repeated.has(old.question)) return undefined;
        const texts = names.map((name) => storedAnswer(old, name));
        return likeness(
          old.question,
          texts,
          claimsOf(db, old).filter(({ retired }) => !retired),
        );
      },
    ];
  };
  const eachAnswer = (rubric: boolean): Likeness<CaseDraft, StoredCase>[] => models.map((name) => by([name], rubric));
  return [by(models, true), by(models, false), ...eachAnswer(true), by([], true), ...eachAnswer(false)];
}

function carryKeys(db: Database, cases: ReadCase[]): void {
  const stored = db.all<StoredCase>('SELECT id, key, position, question FROM cases ORDER BY included DESC, position');
  const drafts = cases.map(({ draft }) => draft);
  const firstClaim = (old: StoredCase): string => claimsOf(db, old)[0]?.text ?? '';
  const casePairs = pair(drafts, stored, [
    ...likenessesOfTwins(db, cases, stored),
    [({ key, question }) => key + question, ({ key, question }) => key + question],
    [({ question }) => question, ({ question }) => question],
    [({ position, claims }) => `${position} ${claims[0]?.text}`, (old) => `${old.position} ${firstClaim(old)}`],
    [({ key }) => key, ({ key }) => key],
  ]);
  adopt(drafts, casePairs);
  for (const { draft, claims } of cases) {
    const old = casePairs.get(draft);
    const fresh = claims.map((claim) => claim.draft);
    const claimPairs = pair(fresh, old ? claimsOf(db, old) : [], [
      [({ text, level }) => `${level} ${text}`, ({ text, level }) => `${level} ${text}`],
      [({ text }) => text, ({ text }) => text],
      [({ key }) => key, ({ key }) => key],
      [({ detail, number }) => detail.id ?? number, ({ label, retired }) => (retired ? null : label)],
    ]);
    adopt(fresh, claimPairs);
  }
}

/**
 * Gives a reworded question or claim the key that it has in the review, so that its decisions show as stale and are
 * not set aside with the old wording.
 */
export async function keepIdentities(path: string, cases: ReadCase[], job: ReviewJob): Promise<void> {
  if (existsSync(path))
    await readReview(path, ({ store }) => store.db.transaction(() => carryKeys(store.db, cases), 'DEFERRED'), job);
}

/** The settings that were made in the review itself, which an import leaves alone. */
export async function settingsMadeIn(path: string, job: ReviewJob): Promise<Detail> {
  if (!existsSync(path)) return {};
  return readReview(
    path,
    ({ store, settings }) => {
      const imported = store.meta('importedSettings');
      return Object.fromEntries(Object.entries(settings).filter(([name]) => !imported.includes(name)));
    },
    job,
  );
}

/** What the last import left in the review at `path`, if there is one. */
export async function earlierImport(
  path: string,
  job: ReviewJob,
): Promise<{ hadRubrics: boolean; keepsWithoutRubric: boolean }> {
  if (!existsSync(path)) return { hadRubrics: false, keepsWithoutRubric: false };
  const imported = `SELECT 1 FROM claims JOIN cases ON cases.id = case_id WHERE kind = ? AND source_hash IS NOT NULL
    AND NOT retired AND included AND NOT (cases.${WAS_ADDED}) LIMIT 1`;
  return readReview(
    path,
    ({ store, source }) => ({
      hadRubrics: store.db.get(imported, claimKinds.rubric) !== undefined,
      keepsWithoutRubric: source.keepsWithoutRubric === true,
    }),
    job,
  );
}
