import type { AnswerRecord } from './model';

/** Only an answer with words has brief votes, and looking at those spares reading its text. */
function hasBriefVotes({ briefVotes }: AnswerRecord): boolean {
  return briefVotes?.some(Boolean) ?? false;
}

/** It was given, and has no words. */
export function isBlank(record: AnswerRecord): boolean {
  return !hasBriefVotes(record) && record.answer.text?.trim() === '';
}

/** A model has yet to write it. */
export function isPending(record: AnswerRecord): boolean {
  return !hasBriefVotes(record) && record.answer.text === null;
}
