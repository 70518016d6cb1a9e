import type { Mention } from './mentions';

/** Where a reply seems to go on to a question of its own making. */
export interface NextQuestion {
  at: number;
  /** It has both a question and choices that are not this question's, so it can be nothing else. */
  sure: boolean;
}

const heading =
  /(?<=\n|[.。)] ?)(?:(?:next |new )?(?:question|q|problem|問題?|質問|问题|問題|题目|第\d+题) ?\d* ?(?::|(?<=\d)[.\n])|(?:user|human):|the following (?:are|is a) multiple.choice)/i;
const firstChoices = /(?<=^|\n|\? )\(?a[.):] ?[^\n]{1,300}(?:\n\(?b[.):]| \(b\)) ?[^\n]{1,300}/gi;

/** The first list of lettered choices that does not begin with this question's first two. */
function foreignChoices(reply: string, mentions: readonly Mention[], from: number): number | null {
  const worded = mentions.filter(({ by, choices }) => by === 'both' && choices.length > 0);
  let next = 0;
  for (const { 0: lines, index } of reply.matchAll(firstChoices)) {
    while ((worded[next]?.from ?? Infinity) < index) next++;
    if (index >= from && (worded[next + 1]?.from ?? Infinity) >= index + lines.length) return index;
  }
  return null;
}

/** The first such place from `from` on, in a normalised reply. */
export function nextQuestion(reply: string, mentions: readonly Mention[], from: number): NextQuestion | null {
  const found = reply.slice(from).search(heading);
  const headed = found < 0 ? null : from + found;
  const listed = foreignChoices(reply, mentions, from);
  if (listed === null) return headed === null ? null : { at: headed, sure: false };
  if (headed !== null && headed < listed) return { at: headed, sure: true };
  // With no heading, the line above the choices may be their question.
  const above = /(?<=^|\n)[^\n]+(?:\?|どれか。?)\s(?:(?:options|choices):\n)?$/i.exec(
    reply.slice(Math.max(from, listed - 400), listed),
  );
  // A reply may also ask itself whether it is right, or why the others are wrong.
  const asksItself = /\b(?:why|others?|i|we|that|right|correct|sure|options|choices)\b.*\?/i.test(above?.[0] ?? '');
  return { at: listed - (above?.[0].length ?? 0), sure: above !== null && !asksItself };
}
