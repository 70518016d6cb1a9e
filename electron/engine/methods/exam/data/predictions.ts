import { UserError } from '../../../../../shared/errors';
import { examFileMessages as messages } from '../../../../../shared/methods/exam/messages/files';
import type { Question } from '../../../../../shared/methods/exam/model';
import type { Notice } from '../../../../../shared/model';
import { skipped, textOf } from './found';
import type { PlacedRecord } from './igakuqa';
import { listOf } from './records';

export interface Predictions {
  /** The system that made them, from file names such as "116-A_gpt4.jsonl". */
  name: string;
  /** By the question's id. */
  replies: Map<string, string>;
  notices: Notice[];
}

/** pandas writes the id 7 as "7.0" when its column has a gap. */
const plainId = (id: string): string => id.replace(/^(\d+)\.0$/, '$1');

export function readPredictions(
  records: readonly PlacedRecord[],
  fileNames: string[],
  questions: readonly Question[],
): Predictions {
  const known = new Set(questions.map(({ id }) => id));
  const byPlainId = new Map(questions.map(({ id }) => [plainId(id), id]));
  const places = new Map<string, string>();
  const systems = new Set(fileNames.map((name) => name.replace(/^\d+-[A-Z]_|\.\w+$/g, '')));
  const predictions: Predictions = { name: [...systems].sort().join('+'), replies: new Map(), notices: [] };
  for (const { place, value } of records) {
    const written = textOf(value.problem_id).trim();
    const id = known.has(written) ? written : (byPlainId.get(plainId(written)) ?? written);
    const earlier = places.get(id);
    if (earlier) throw new UserError(messages.repeatedPrediction(id, earlier, place));
    if (!known.has(id)) predictions.notices.push(skipped(place, id === '' ? messages.noId : messages.unknownId(id)));
    else if (!('prediction' in value)) predictions.notices.push(skipped(place, messages.badPrediction));
    else {
      places.set(id, place);
      predictions.replies.set(id, listOf(value.prediction)?.join() ?? textOf(value.prediction));
    }
  }
  return predictions;
}
