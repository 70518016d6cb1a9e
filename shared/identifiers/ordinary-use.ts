import { tokensOf } from './value-key';

/** Names that are everyday words, months or symbols too. */
const ORDINARY_WORDS = new Set(
  `an as at be ca cl co cu do fe go he in is ma me mg mo na no oh or so to us
   april august june march may can will min max day long short low high new young child early small little large
   black blue brown gray green grey white best case chance cross fair field good hand hope love mark page pain
   patient price read rest rich rose sharp stone strong test ward well winter summer spring`.split(/\s+/),
);

const EPONYM =
  /^(?:[-–]\p{L}{1,20}){0,3}(?:['’]s?)? (?:disease|syndrome|sign|score|scale|criteria|classification|class|grade|index|lymphoma|sarcoma|tumou?r|palsy|fracture|cyst|catheter|procedure|operation|man(?:oeuvre|euver)|reflex|triad|test|stain|ulcer|o?esophagus|thyroiditis|phenomenon|wort|coma scale)\b/iu;
const CITATION = /^(?: et al\b| \(?(?:19|20)\d\d(?![\d/.-]?\d))/;
const UNIT =
  /^\s?(?:[mµμunk]?g|mcg|[mdµμu]?l|i?u|units?|m?mol|meq|cells|copies|cfu|kcal|%|\/[mµμud]?[lm]|单位|単位|毫克|毫升|个|個|[万元円])(?![a-z])/i;
const KATAKANA = /[\p{sc=Katakana}ーｰ]/u;
const TITLE_BEFORE = /\b(?:Mrs?|Ms|Mx|Miss)\.? $/;
const TITLE_AFTER = /^ ?(?:先生|女士|小姐|太太|阿姨|大爷|奶奶|さん|ちゃん|くん)/;
const CONTEXT = 48;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

function mayBeQuantity(words: string, before: string, after: string): boolean {
  if (!/^\d+$/.test(words)) return false;
  return /\d\.$/.test(before) || (words.length < 8 && (/000$/.test(words) || /^\.\d/.test(after) || UNIT.test(after)));
}

function mayBeWord(word: string, before: string, after: string): boolean {
  const short = word.length <= 3;
  if (/^\p{Ll}/u.test(word) || word.length === 1 || (short && word === word.toUpperCase())) return true;
  if (short && (/[\d/-]$/.test(before) || /^(?:[\d+⁺/]|[-–]\p{L}| levels?\b)/u.test(after))) return true;
  if (EPONYM.test(after) || CITATION.test(after)) return true;
  if (!ORDINARY_WORDS.has(word.toLowerCase())) return false;
  // Only a capital in mid-sentence, or a comma as in "May, please rest", shows that it is a name.
  if (word.length === 2 || /\b(?:in|since|until|by|of|last|next|\d+) $/i.test(before)) return true;
  return !/^,/.test(after) && (!/[\p{Ll},] $/u.test(before) || /^(?: \d|[-–]| \p{Lu})/u.test(after));
}

function mayBeInsideWord(words: string, characters: number, before: string, after: string, isPart: boolean): boolean {
  if (/^\p{sc=Hiragana}+$/u.test(words)) return characters <= 3;
  if (KATAKANA.test(words.charAt(0)))
    return characters <= 2 || KATAKANA.test(before.slice(-1)) || KATAKANA.test(after.charAt(0));
  if (characters !== 2) return characters === 1;
  const segments = segmenter.segment(before + words + after);
  const [start, end] = [before.length, before.length + words.length];
  const [first, next] = [segments.containing(start)?.index ?? start, segments.containing(end)?.index ?? end];
  const [opensInside, endsInside] = [first < start, next < end];
  const isOneWord = segments.containing(end - 1)?.index === first;
  // One edge alone says little of a whole name, since 李明天天 is read as 李, 明天 and 天.
  return isPart || isOneWord ? opensInside || endsInside : opensInside && endsInside;
}

/**
 * Whether words that spell an identifier may mean something else here: a dose, an eponym, an everyday word or a piece of
 * a longer one. They are then masked only where a label or a title says what they are.
 */
export function mayBeOrdinary(text: string, start: number, end: number, isPart = false): boolean {
  const words = text.slice(start, end);
  const [before, after] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT)];
  const tokens = tokensOf(words);
  if (/\p{Nd}/u.test(words))
    return (tokens.length <= 2 && tokens.join('').length < 5) || mayBeQuantity(words, before, after);
  if (/^[\p{Lo}\p{Lm}]/u.test(words))
    return !TITLE_AFTER.test(after) && mayBeInsideWord(words, tokens.length, before, after, isPart);
  if (TITLE_BEFORE.test(before) && /^\p{Lu}/u.test(words)) return false;
  // In small letters, two short words such as "an li" are as likely to be prose.
  if (tokens.length > 1) return /^\p{Ll}/u.test(words) && tokens.every((it) => it.length < 3 || ORDINARY_WORDS.has(it));
  return mayBeWord(words, before, after);
}
