import type { Item } from '../../../../../shared/assessment';
import type { LessonKinds, LessonRecord } from '../../../../../shared/lessons';
import { claimKinds } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord } from '../../../../../shared/model';
import type { Lessons } from '../../../runs/contract';
import type { Ballot } from './ballot';
import { precedentList, withLessons } from './lesson-prompt';
import { type Lesson, RubricLessons } from './lessons';
import type { Wording } from './material';

/** One request's ballot, with whatever lessons its items have. */
export interface TaughtBallot {
  ballot: Ballot;
  /** Its wording as the review keeps it, with the guidance, and a name in braces for the precedents. */
  template: Wording;
  kinds?: LessonKinds;
  /** For each item, what its vote records. */
  records: (LessonRecord | undefined)[];
}

function lessonsFor(ballot: Ballot, record: AnswerRecord, items: Item[], lessons?: Lessons): (Lesson | null)[] {
  return ballot.kind === claimKinds.rubric && lessons instanceof RubricLessons ? lessons.of(record, items) : [];
}

/** Claims without precedents go in requests of their own, so that their prompt is the same as if there were none. */
export function apartByPrecedents(ballot: Ballot, record: AnswerRecord, items: Item[], ofRun?: Lessons): Item[][] {
  const lessons = lessonsFor(ballot, record, items, ofRun);
  return [false, true].map((has) => items.filter((_, at) => Boolean(lessons[at]?.precedents.length) === has));
}

export function taughtBallot(ballot: Ballot, record: AnswerRecord, items: Item[], ofRun?: Lessons): TaughtBallot {
  const lessons = lessonsFor(ballot, record, items, ofRun);
  const first = lessons.find((lesson) => lesson !== null);
  if (!first) return { ballot, template: ballot.wording, records: [] };
  const precedents = precedentList(lessons.flatMap((lesson) => lesson?.precedents ?? []));
  return {
    ballot: { ...ballot, wording: withLessons(ballot.wording, first.guidance, precedents) },
    template: withLessons(ballot.wording, first.guidance, precedents && '{precedents}'),
    kinds: { precedents: precedents !== '', guidance: first.record.guidance },
    records: lessons.map((lesson) => lesson?.record),
  };
}
