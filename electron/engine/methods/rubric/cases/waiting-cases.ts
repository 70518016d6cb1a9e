import { lacksRubric } from '../../../../../shared/methods/rubric/cases/waiting';
import { caseNotices } from '../../../../../shared/methods/rubric/messages/cases';
import { claimKinds, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import { type Case, type Claim, type Notice, noticeOf } from '../../../../../shared/model';
import { CASE_CHANGE } from '../../../review/case-edits';
import type { Database } from '../../../store/database';

const LIVE_CLAIMS = 'FROM claims WHERE case_id = cases.id AND ifnull(answer_id, 0) = 0 AND kind = ?1 AND NOT retired';

/** The cases that wait for a rubric, in order. It runs at each key press, so a case's claims are read only until one settles it. */
export function waitingCases(db: Database, settings: RubricSettings): Pick<Case, 'id' | 'position'>[] {
  return db
    .json<{ id: number; position: number; claims: Claim[] }[]>(
      `SELECT json_group_array(json_object('id', id, 'position', position, 'claims', json((SELECT
         json_group_array(json_object('kind', kind, 'level', level, 'detail', json(detail))) ${LIVE_CLAIMS})))
         ORDER BY position)
       FROM cases WHERE included = 1 AND NOT EXISTS (SELECT 1 ${LIVE_CLAIMS} AND (detail ->> 'added' IS NULL
         OR iif(?3 AND json_type(detail, '$.points') IN ('integer', 'real'), detail ->> 'points' > 0,
           level IN (SELECT value FROM json_each(?2)))))`,
      claimKinds.rubric,
      JSON.stringify(Object.entries(settings.points).flatMap(([level, points]) => (points > 0 ? [level] : []))),
      Number(settings.scoring === 'healthbench'),
    )
    .flatMap(({ claims, ...found }) => (lacksRubric(claims, settings) ? [found] : []));
}

/** SQL: an answer was first judged or decided under other words than it or its question has now. */
const WAS_JUDGED = ['votes', 'decisions']
  .map(
    (table) =>
      `(SELECT basis FROM ${table} WHERE answer_id = answers.id ORDER BY id LIMIT 1) NOT LIKE answers.hash || '.%'`,
  )
  .join(' OR ');

/** A reader of the results must know that cases or answers were changed or taken out once their scores could be seen. */
function changedAfterJudging(db: Database): Notice[] {
  const count = (sql: string): number => db.value<number>(sql) ?? 0;
  if (!db.get('SELECT 1 FROM attachments WHERE kind = ? LIMIT 1', CASE_CHANGE)) return [];
  const retired = count("SELECT count(*) FROM cases WHERE included = 0 AND detail ->> 'retired'");
  const edited = count(
    `SELECT count(*) FROM standings JOIN answers ON answers.id = standings.answer_id JOIN cases ON cases.id = answers.case_id
     WHERE iif(ifnull(answers.detail ->> 'imported', cases.detail ->> 'imported') IS NULL, false, ${WAS_JUDGED})`,
  );
  return retired + edited > 0 ? [noticeOf('warning', caseNotices.changed(retired, edited))] : [];
}

/** What the import said of missing rubrics gives way to how things stand now. */
export function withCaseNotices(notices: Notice[], db: Database, settings: RubricSettings): Notice[] {
  const waiting = waitingCases(db, settings);
  const noneHasOne = waiting.length === db.value('SELECT count(*) FROM cases WHERE included = 1');
  return [
    ...(waiting.length > 0 ? [noticeOf('warning', caseNotices.withoutRubric(waiting.map((it) => it.position)))] : []),
    ...changedAfterJudging(db),
    ...notices.filter(({ code }) => code !== 'import.awaitsRubric' && (noneHasOne || code !== 'import.withoutRubrics')),
  ];
}
