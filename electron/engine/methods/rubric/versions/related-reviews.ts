import type { RelatedReview } from '../../../../../shared/methods/rubric/versions/calls';
import { Register, readRegister } from '../../../masks/register';
import { Database } from '../../../store/database';
import { Store } from '../../../store/store';
import { InputMasking } from '../import/input-masking';
import { questionKey } from './questions';
import { readAnswersFile } from './read-answers';

/** A file that is locked is passed over, rather than waited for. */
const WAIT_MS = 200;

/** Null for a sample, a packet, and a file that cannot be read. */
function questionsIn(
  path: string,
  dataFolder: string,
): { title: string; questions: Set<string>; register: Register } | null {
  let db: Database | undefined;
  try {
    db = new Database(path, { readOnly: true, waitMs: WAIT_MS });
    const store = new Store(db);
    if (store.meta('packet') !== null || store.meta('blind') === 'packet' || store.meta('sample')) return null;
    const questions = db.json<string[]>('SELECT json_group_array(question) FROM cases WHERE included');
    const register = new Register(readRegister(store), dataFolder);
    return { title: store.meta('title'), questions: new Set(questions.map(questionKey)), register };
  } catch {
    // Opening the review reports what is wrong with it.
    return null;
  } finally {
    db?.close();
  }
}

/** Those of the `known` reviews that share at least half of their questions, or of the file's, with a file of answers. */
export async function relatedReviewsJob({
  path,
  known,
  dataFolder,
}: {
  path: string;
  known: string[];
  dataFolder: string;
}): Promise<RelatedReview[]> {
  const reviews = known.flatMap((review) => {
    const found = questionsIn(review, dataFolder);
    return found ? [{ ...found, path: review }] : [];
  });
  const all = new Set(reviews.flatMap(({ questions }) => [...questions]));
  const hasQuestion = (cell: string): boolean => all.has(questionKey(cell));
  // The screen that imports the file says why it cannot be read.
  const file = await readAnswersFile({ path }, { hasQuestion, columns: [] }, new InputMasking({ dataFolder })).catch(
    () => null,
  );
  return reviews.flatMap(({ questions, register, ...review }) => {
    const asked = new Set(file?.questions.map(({ question }) => questionKey(register.mask(question))));
    const matched = [...asked].filter((key) => questions.has(key)).length;
    return matched > 0 && matched * 2 >= Math.min(asked.size, questions.size) ? [{ ...review, matched }] : [];
  });
}
