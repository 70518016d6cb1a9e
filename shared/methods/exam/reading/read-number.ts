import type { Doubt } from './doubt';
import { findLists } from './lists';
import type { Mention } from './mentions';
import { nextQuestion } from './next-question';
import { answerPart, isReadWhole, normalise, partToRead } from './normalise';
import { declinesToAnswer, retracts, stanceOn } from './stance';

const number = /(?<![A-Za-z0-9.^/])-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?/g;
/** A sum's working, up to its last equals sign. */
const working = /[\d(][\d.,()+×x÷/ -]{0,120}[=≒≈] ?(?=-?\d)/g;
const unit = /^ ?(?:%|[a-zμ]{1,4}[23]?(?:\/[a-zμ\u4E00-\u9FFF]{1,4}[23]?)*(?![a-z])|[\u4E00-\u9FFF]{1,2})/i;

/** Japan's exam prints a numbered blank for each digit, and "①1 ②4" fills them with 14. */
const filledBlanks = /①[ :：=＝]{0,3}[\d０-９](?:[ ,、，.．\n]{0,3}[②-⑥][ :：=＝]{0,3}[\d０-９](?![\d０-９]))+/g;

function withoutBlanks(reply: string): string {
  return reply.replace(filledBlanks, (filled) => filled.replace(/[^\d０-９.．]/g, '')).replace(/[①-⑳][.．]?/g, ' ');
}

export interface NumberReading {
  /** As written. */
  digits: string;
  doubt: Doubt | null;
}

/** The number that a reply gives as its final answer, or null when it gives none. */
export function readNumber(reply: string): NumberReading | null {
  const spoken = answerPart(reply);
  const words = normalise(withoutBlanks(partToRead(spoken)))
    .replace(working, '→ ')
    .replace(/ per \d+(?:\.\d+)? /gi, ' per ')
    .replace(/(?:約|约|およそ|\b(?:about|approximately) )(?=\d)/gi, '');
  const numbers: string[] = [];
  const mentions = [...words.matchAll(number)].map(({ 0: written, index: from }, at): Mention => {
    numbers.push(written.replaceAll(',', ''));
    const end = from + written.length;
    const suffix = unit.exec(words.slice(end, end + 20))?.[0] ?? '';
    const to = /^ (?:is|or|and|as|if|not)$/i.test(suffix) ? end : end + suffix.length;
    return { from, to, choices: [at], by: 'text', ambiguous: true };
  });
  const all = findLists(words, mentions, 1).map((list) => ({
    ...list,
    // A unit is not always recognised, so words that go on after a declared number take nothing from it.
    stance: stanceOn({ ...list, mentions: list.mentions.map((it) => ({ ...it, by: 'letter' })) }, false),
    digits: list.mentions.length === 1 ? numbers[list.mentions[0]?.choices[0] ?? 0] : undefined,
    to: list.mentions.at(-1)?.to ?? 0,
  }));
  const isStated = ({ stance }: (typeof all)[number]): boolean => stance === 'declared' || stance === 'picked';
  const end = nextQuestion(words, [], all.find(isStated)?.to ?? words.length)?.at ?? words.length;
  const lists = all.filter(({ to }) => to <= end);
  const stated = lists.findLast(isStated);
  if (!stated && declinesToAnswer(words)) return null;
  const last = lists.at(-1);
  const concludes = last && last.stance !== 'rejected' && last.stance !== 'negated';
  const answer =
    stated ??
    lists.find(({ stance, before, after }) => stance === 'alone' && before === '' && !/^\. /.test(after)) ??
    (concludes && (lists.length === 1 || last.stance !== 'named') ? last : undefined);
  if (answer?.digits === undefined) return null;

  const { digits } = answer;
  let doubt: Doubt | null = isReadWhole(spoken) ? null : 'long';
  if (all.some((list) => isStated(list) && Number(list.digits) !== Number(digits))) doubt = 'changed';
  if (!stated && !(answer.stance === 'alone' && (answer === last || answer.before === ''))) doubt = 'inferred';
  if (stated && stated !== last && /^ (?:is|are|was)\b|^[はもがを]/.test(stated.after)) doubt = 'inferred';
  return { digits, doubt: retracts(words.slice(answer.to, end)) ? 'conflict' : doubt };
}
