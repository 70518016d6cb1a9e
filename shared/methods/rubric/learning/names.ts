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

/** A piece of a name as it was typed, with a capital, and in capitals unless it could then be an abbreviation such as ALI. */
function spellingsOf(piece: string): string[] {
  const capitals = piece.toUpperCase();
  return [piece, capitals.slice(0, 1) + piece.slice(1).toLowerCase(), ...(piece.length > 3 ? [capitals] : [])];
}

/** A Chinese or Japanese name has no space to show its surname, which is known by the title after it: 王医生, 田中先生. */
function titledSurnames(names: readonly string[]): RegExp {
  const beginnings = names
    .flatMap((name) => /^\p{Script=Han}{2,}/u.exec(name) ?? [])
    .flatMap((name) => [3, 2, 1].map((length) => [...name].slice(0, length).join('')));
  return new RegExp(
    `(?:${beginnings.join('|') || '(?!)'})(?=医生|醫生|医师|醫師|医師|大夫|主任|教授|老师|先生|さん)`,
    'gu',
  );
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
  const reviewer = patternOf(reviewers, 'giu');
  // Long is also a word, so its capital counts. O'Brien and Mei-Ling are names however they are written.
  const joined = reviewers.flatMap((name) => name.match(/[\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)+/gu) ?? []);
  const partial = [patternOf(joined, 'giu'), patternOf(parts.flatMap(spellingsOf), 'gu'), titledSurnames(reviewers)];
  const inAnswer = (text: string): string => text.replace(model, '[model]').replace(reviewer, '[person]');
  const inComment = (text: string): string =>
    partial.reduce((rest, name) => rest.replace(name, '[person]'), inAnswer(text).replace(shortModel, '[model]'));
  return { inAnswer, inComment };
}
