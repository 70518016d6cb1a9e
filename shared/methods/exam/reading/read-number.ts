import { declinesToAnswer, stanceOn } from './cues';
import { findLists } from './lists';
import type { Mention } from './mentions';
import { answerPart, normalise, partToRead } from './normalise';

const number = /(?<![A-Za-z0-9.^/])-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?/g;
/** A sum's working, up to its last equals sign. */
const working = /[\d(][\d.,()+×x÷/ -]{0,120}[=≒≈] ?(?=-?\d)/g;
const unit = /^ ?(?:%|[a-zμ]{1,4}[23]?(?:\/[a-zμ\u4E00-\u9FFF]{1,4}[23]?)*(?![a-z])|[\u4E00-\u9FFF]{1,2})/i;

/** The number that a reply gives as its final answer, with its digits as written, or null when it gives none. */
export function readNumber(reply: string): string | null {
  const words = normalise(partToRead(answerPart(reply)))
    .replace(working, '→ ')
    .replace(/(?:約|およそ|\b(?:about|approximately) )(?=\d)/gi, '');
  const numbers: string[] = [];
  const mentions = [...words.matchAll(number)].map(({ 0: written, index: from }, at): Mention => {
    numbers.push(written.replaceAll(',', ''));
    const end = from + written.length;
    const suffix = unit.exec(words.slice(end, end + 20))?.[0] ?? '';
    const to = /^ (?:is|or|and|as|if|not)$/i.test(suffix) ? end : end + suffix.length;
    return { from, to, choices: [at], by: 'text', ambiguous: true };
  });
  const lists = findLists(words, mentions, 1).map((list) => ({ ...list, stance: stanceOn(list, false) }));
  const stated = lists.findLast(({ stance }) => stance === 'stated' || stance === 'preferred');
  if (!stated && declinesToAnswer(words)) return null;
  const answer =
    stated ??
    lists.find(({ stance, before, after }) => stance === 'alone' && before === '' && !/^\. /.test(after)) ??
    lists.findLast(
      ({ stance }, at) => stance !== 'rejected' && at === lists.length - 1 && (at === 0 || stance !== 'named'),
    );
  const [only, ...others] = answer?.mentions ?? [];
  return only && others.length === 0 ? (numbers[only.choices[0] ?? 0] ?? null) : null;
}
