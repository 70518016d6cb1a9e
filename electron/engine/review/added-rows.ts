import { answerHash } from '../store/records';
import type { Store } from '../store/store';

/** SQL: a model or a case that "Add answers" brought. It is in no input file, so reading the input again keeps it. */
export const WAS_ADDED = "detail ->> 'addedAt' IS NOT NULL";

/** SQL: a case that has a number. A retired one keeps its own, since it may come back. */
export const IS_NUMBERED = "(included OR detail ->> 'retired')";

/** After an input is read again, added cases stay behind its cases, and added answers follow its reworded questions. */
export function realignAddedRows({ db }: Store): void {
  let position = Number(
    db.value(`SELECT ifnull(max(position), 0) FROM cases WHERE ${IS_NUMBERED} AND NOT (${WAS_ADDED})`),
  );
  for (const { id } of db.all<{ id: number }>(
    `SELECT id FROM cases WHERE ${IS_NUMBERED} AND ${WAS_ADDED} ORDER BY position`,
  ))
    db.run('UPDATE cases SET position = ?1 WHERE id = ?2 AND position != ?1', ++position, id);
  const answers = db.all<{ id: number; question: string; text: string | null; hash: string }>(
    `SELECT answers.id, question, text, hash FROM answers JOIN cases ON cases.id = case_id WHERE answers.${WAS_ADDED}`,
  );
  for (const { id, question, text, hash } of answers) {
    const present = answerHash(question, text);
    if (present !== hash) db.run('UPDATE answers SET hash = ? WHERE id = ?', present, id);
  }
}
