const TITLES = /^(?:dr|doctor|prof|professor|mr|mrs|ms|reviewer|physician|rater|the|and|van|von)$/i;
/** A column that is called so names no model, and comments are full of these words. */
const PLAIN_WORDS = /^(?:answers?|responses?|outputs?|completions?|reply|model|judge|reviewer|回答|答案)$/i;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

const piecesOf = (name: string): string[] => name.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

/** Matches whole names, the longest first, however their pieces are joined: gpt_5 also as GPT-5 and gpt5. */
function patternOf(names: readonly string[], flags: string): RegExp {
  const patterns = names
    .map(piecesOf)
    .filter((pieces) => pieces.join('').length > 1 && !PLAIN_WORDS.test(pieces.join('')))
    // A bare number would be taken for a dose.
    .filter((pieces) => /\p{L}/u.test(pieces.join('')))
    .sort((first, second) => second.join('').length - first.join('').length)
    .map((pieces) => pieces.join("[\\s_.,:/'’()-]{0,2}"))
    .map((body) => (UNSPACED.test(body) ? body : `(?<![\\p{Script=Latin}\\p{N}])${body}(?![\\p{Script=Latin}\\p{N}])`));
  return new RegExp(patterns.join('|') || '(?!)', flags);
}

export interface NameHider {
  inAnswer(text: string): string;
  /** Also hides a short name, and a reviewer's surname alone. In an answer those are more likely medical words. */
  inComment(text: string): string;
}

/** Takes the names that a review knows out of what a judge is to be shown. */
export function nameHider(reviewers: readonly string[], models: readonly string[]): NameHider {
  const parts = reviewers.flatMap(piecesOf).filter((part) => !TITLES.test(part));
  const isShort = (name: string): boolean => !UNSPACED.test(name) && piecesOf(name).join('').length < 4;
  const model = patternOf(
    models.filter((name) => !isShort(name)),
    'giu',
  );
  // A model called m1 must not take the stage M1 out of a text.
  const shortModel = patternOf(models.filter(isShort), 'gu');
  const [reviewer, part] = [patternOf(reviewers, 'giu'), patternOf(parts, 'gu')];
  const inAnswer = (text: string): string => text.replace(model, '[model]').replace(reviewer, '[person]');
  return { inAnswer, inComment: (text) => inAnswer(text).replace(shortModel, '[model]').replace(part, '[person]') };
}
