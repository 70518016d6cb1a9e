import type { PacketOptions } from '../../../shared/api/team';
import type { Assessed, Item } from '../../../shared/assessment';
import type { AssessedCase, ReviewReader } from '../review/reader';
import type { TeamMethod } from './method';

export interface PacketAnswer extends Assessed {
  /** The items that the colleague is asked to decide. */
  asked: Item[];
}

export interface PacketCase extends AssessedCase {
  answers: PacketAnswer[];
}

/** The cases of a packet. In a blind one, answers are in the order of their random keys and not of their models. */
export function* packetCases(reader: ReviewReader<TeamMethod>, options: PacketOptions): Generator<PacketCase> {
  const { scope, part, parts, blind } = options;
  let place = 0;
  for (const found of reader.cases()) {
    if (scope === 'part' && place++ % parts !== part - 1) continue;
    const answers = found.answers
      .map(({ record, assessment }) => ({
        record,
        assessment,
        asked: assessment.items.filter(({ claim }) =>
          scope === 'audit' ? record.drawn.includes(claim.id) : (reader.method.asksColleagues?.(claim) ?? true),
        ),
      }))
      .filter(({ asked }) => asked.length > 0);
    if (blind) answers.sort((first, second) => (first.record.answer.key < second.record.answer.key ? -1 : 1));
    if (answers.length > 0) yield { ...found, answers };
  }
}
