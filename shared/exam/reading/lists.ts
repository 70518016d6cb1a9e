import type { Mention } from './mentions';

/** Mentions that the reply joins, as in "A, C and D", with the words around them. */
export interface ChoiceList {
  mentions: Mention[];
  /** Joined by "or", so it commits to nothing. */
  hedged: boolean;
  /** The words before and after it, with `◇` for other lists and without brackets or the word "option". */
  before: string;
  after: string;
}

const reach = 160;
const decoration = /\b(?:options?|choices?|letters?) (?=\(?$)|選択肢 ?(?=\(?$)/i;
const and = /^(?:[.。]? ?(?:[,;・/&+]|,? ?(?:and|as well as|plus|と|および|及び|ならびに|並びに|そして|や),?) ?)?$/i;
const or = /^,? ?(?:or|and\/or|vs\.?|か|または|又は|もしくは|あるいは),? ?(?:maybe|possibly|perhaps)? ?$/i;
const sentenceBreak = /^[.。,]?(?:\n(?:\d[.)]? ?|and )?| ?)$/;
const endsSentence = /^\)? ?(?:$|[\n.。]|です)/;

function plain(gap: string): string {
  return (
    gap
      .replace(decoration, '')
      .replace(/[()\u2610]/g, '')
      .replace(/ +/g, ' ')
      .trim() || (gap.includes('\n') ? '\n' : '')
  );
}

export function choicesOf(mentions: readonly Mention[]): number[] {
  return [...new Set(mentions.flatMap((mention) => mention.choices))].sort((a, b) => a - b);
}

function joint(reply: string, list: Mention[], next: Mention, wanted: number): 'and' | 'or' | null {
  const gap = reply.slice(list.at(-1)?.to, next.from);
  if (gap.length > 30) return null;
  const words = plain(gap);
  if (!gap.includes('\n')) {
    if (or.test(words)) return 'or';
    // "Aspirin (A is wrong)" opens a remark, where "(A) (C)" goes on with the list.
    const opensRemark = words === '' && gap.includes('(') && !gap.includes(')');
    if (and.test(words) && !opensRemark) return 'and';
  }
  // Several answers may come one a line, or one a sentence.
  const complete = choicesOf(list).length >= wanted;
  const bare = gap.replace(decoration, '').replace(/[()\u2610]| (?=\W)/g, '');
  return !complete && sentenceBreak.test(bare) && endsSentence.test(reply.slice(next.to, next.to + 4)) ? 'and' : null;
}

export function findLists(reply: string, mentions: readonly Mention[], wanted: number): ChoiceList[] {
  const runs: { mentions: Mention[]; hedged: boolean }[] = [];
  for (const mention of mentions) {
    const run = runs.at(-1);
    const joined = run && run.mentions.length < 30 ? joint(reply, run.mentions, mention, wanted) : null;
    if (run && joined) {
      run.mentions.push(mention);
      run.hedged ||= joined === 'or';
    } else runs.push({ mentions: [mention], hedged: false });
  }

  let outline = '';
  let read = 0;
  const places = runs.map((run) => {
    const gap = reply.slice(read, run.mentions[0]?.from);
    outline += tidy(gap.replace(decoration, ''));
    read = run.mentions.at(-1)?.to ?? read;
    outline += '◇';
    return outline.length;
  });
  outline += tidy(reply.slice(read));
  return runs.map((run, at) => {
    const end = places[at] ?? 0;
    return { ...run, before: outline.slice(Math.max(0, end - reach), end - 1), after: outline.slice(end, end + reach) };
  });
}

function tidy(gap: string): string {
  return gap
    .toLowerCase()
    .replace(/^\)(?= ?[^\s.。,:;は-んがですとをもかにの◇-])/, (bracket) =>
      /^\) ?[a-z]/.test(gap) ? '' : `${bracket}:`,
    )
    .replace(/^ ?\((?=.)/, ' : ')
    .replace(/[()◇]/g, ' ')
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/ (?=[^\x20-\x7E\u2610])|(?<=[^\x20-\x7E]) | (?=[.,:;!?])/g, '');
}
