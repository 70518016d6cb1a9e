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

type Run = Pick<ChoiceList, 'mentions' | 'hedged'>;

const reach = 160;
const decoration = /\b(?:options?|choices?|letters?) (?=\(?$)|(?:選択肢|[选選][项項]) ?(?=\(?$)/i;
const and =
  /^(?:[.。]? ?(?:[,;・/&+]|,? ?(?:and|as well as|plus|と|および|及び|ならびに|並びに|そして|や|[选選]?[项項]?(?:和|与|與|及|以及)),?) ?)?$/i;
const or =
  /^[,.]? ?(?:or|and\/or|vs\.?|か|または|又は|もしくは|あるいは|或者?|还是),? ?(?:maybe|possibly|perhaps)? ?$/i;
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

/** Where a comma ends an opening phrase and joins nothing: "Not A, B." and "Between A and B, B is better." */
function splitAtComma(reply: string, run: Run, wanted: number): Run[] {
  const { mentions } = run;
  const at = mentions.length - wanted;
  const [first, left, right] = [mentions[0], mentions[at - 1], mentions[at]];
  if (!first || !left || !right || !/^[,;]$/.test(plain(reply.slice(left.to, right.from)))) return [run];
  const [opening, rest] = [mentions.slice(0, at), mentions.slice(at)];
  const before = plain(reply.slice(Math.max(0, first.from - 24), first.from));
  const contrasts = at === 1 && !run.hedged && /(?:\b(?:not|nor|rather than|instead of|unlike)|n't)$/i.test(before);
  const compares =
    /\b(?:between|of|among)$/i.test(before) && choicesOf(rest).every((choice) => choicesOf(opening).includes(choice));
  if (!contrasts && !compares) return [run];
  return [
    { ...run, mentions: opening },
    { mentions: rest, hedged: run.hedged && wanted > 1 },
  ];
}

export function findLists(reply: string, mentions: readonly Mention[], wanted: number): ChoiceList[] {
  const joinedRuns: Run[] = [];
  for (const mention of mentions) {
    const run = joinedRuns.at(-1);
    const joined = run && run.mentions.length < 30 ? joint(reply, run.mentions, mention, wanted) : null;
    if (run && joined) {
      run.mentions.push(mention);
      run.hedged ||= joined === 'or';
    } else joinedRuns.push({ mentions: [mention], hedged: false });
  }
  const runs = joinedRuns.flatMap((run) => splitAtComma(reply, run, wanted));

  let outline = '';
  let read = 0;
  const places = runs.map((run) => {
    const gap = reply.slice(read, run.mentions[0]?.from);
    const words = tidy(gap.replace(decoration, ''));
    outline += outline === '' ? words.trimStart() : words;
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
