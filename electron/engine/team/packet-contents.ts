import type { PacketOptions } from '../../../shared/api/team';
import type { AssessedCase } from '../../../shared/assessment';
import { type Assessed, auditPlaceOf, type Item } from '../../../shared/assessment';
import type { AnswerRecord } from '../../../shared/model';
import type { ReviewReader } from '../review/reader';
import type { TeamMethod } from './method';

export interface PacketAnswer extends Assessed {
  /** The items that the colleague is asked to decide. */
  asked: Item[];
}

export interface PacketCase extends AssessedCase {
  answers: PacketAnswer[];
}

function auditAsks({ drawn, auditPlaces }: AnswerRecord, { claim, ruling }: Item, { stretch }: PacketOptions): boolean {
  if (!stretch) return drawn.includes(claim.id);
  const place = auditPlaces?.[claim.id];
  // A claim that has lost its earlier decision has a place before the first, and is in every stretch.
  return place !== undefined && ruling.state === 'none' && place < stretch.to && (place >= stretch.from || place < 0);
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
        asked: assessment.items.filter((item) =>
          scope === 'audit' ? auditAsks(record, item, options) : (reader.method.asksColleagues?.(item.claim) ?? true),
        ),
      }))
      .filter(({ asked }) => asked.length > 0);
    if (blind) answers.sort((first, second) => (first.record.answer.key < second.record.answer.key ? -1 : 1));
    if (answers.length > 0) yield { ...found, answers };
  }
}

/** The answers of a sheet: in the order of their cases, or in a timed audit's own. */
export function* packetAnswers(reader: ReviewReader<TeamMethod>, options: PacketOptions): Generator<PacketAnswer> {
  const placed: PacketAnswer[] = [];
  for (const { answers } of packetCases(reader, options)) {
    for (const answer of answers) {
      if (options.scope === 'audit' && answer.record.auditPlaces) placed.push(answer);
      else yield answer;
    }
  }
  const placeOf = ({ record, asked }: PacketAnswer): number => auditPlaceOf(record, asked) ?? 0;
  yield* placed.sort((first, second) => placeOf(first) - placeOf(second));
}
