import { normalise } from './normalise';
import { rangeMentions, sharedWordMentions, startOfPart } from './shortened';

/** A place in a reply that names choices. */
export interface Mention {
  from: number;
  to: number;
  /** Places among the choices as shown. Empty where a letter and the text beside it name different choices. */
  choices: number[];
  by: 'letter' | 'text' | 'both';
  /** It may well be an ordinary word or number, so it counts only where the reply presents it as the answer. */
  ambiguous: boolean;
}

interface Offered {
  question: string;
  choices: readonly string[];
  wanted: number;
  labelled: boolean;
}

const scripts = [/[A-Za-z0-9\u00C0-\u024F\u0370-\u03FF]/, /[\u4E00-\u9FFF々]/, /[\u30A1-\u30FAー]/];
const joinsBefore = /(?:答案[是为]?|选|正解|正答|回答|解答|答|選択肢|結論|診断)$/;
const joinsAfter = /^(?:以外|一択|及び|又は|並びに)/;
/** A choice's own full stop, copied into the middle of a sentence. */
const ownStop =
  /^(?: ?[.。](?= ?(?:[をがの]|は(?![いじっ])|も(?![しちっう])|と(?![こくりてきも])|です(?![がか])|では(?:な|あり)|である|だと))|[.。?](?= ?:| - | +(?:is|are|and|or|would|does|seems)\b))/;
const optionWord = /(?:\b(?:options?|choices?|letters?|answers?)|選択肢|[选選][项項]) ?\(?$/i;
/** Words that follow the letter A, and never the article. */
const afterLetter =
  /^ (?:and|or|nor|is|was|are|as|because|since|but|not|would|should|could|can|cannot|does|doesn't|seems|appears|fits|remains|if|in|for|with|which|given|based|due|here|only|rather|instead|over|then|though|explanation|rationale)\b(?!-)/i;
const namesSomethingElse = {
  before:
    /(?:\b(?:vitamins?|hepatitis|type|group|class|grade|stage|factor|protein|influenza|h(?:a)?emophilia|plan|figure|table|part|appendix|patient|drug|zone)|ビタミン|维生素|图|血友病|肝炎|タイプ|グループ|図|表|別冊|°|\d\/) ?$/i,
  after:
    /^(?:-[A-Za-z0-9\u30A1-\u30FA]|'[a-z]|\.[a-z]\.|\+(?! ?[A-Za-z]\b)|[型群細類波線氏细类线超族]|さん| (?:cells?|lymphocytes?|waves?|virus|fib(?:er|re)s?|symptoms|peptide)\b|\. ?(?:coli|diff|difficile|albicans|fragilis|faecalis|perfringens|jejuni|cereus|pertussis|trachomatis|histolytica|botulinum|tetani|burgdorferi)\b)/,
};

/** Blanks a hyphen that only joins words, since "anti-D" is also written "anti D", and "IL-4" "IL4". */
const unhyphenated = (words: string): string => words.replace(/(?<=[A-Za-z]{2})-(?=[A-Za-z0-9])/g, ' ');

function squeeze(words: string): string {
  return [...unhyphenated(words).replace(/\s/g, '')].map(lowerCase).join('');
}

/** Keeps the length, so that places in the folded text are places in the reply. */
function lowerCase(character: string): string {
  const lower = character.toLowerCase();
  return lower.length === character.length ? lower : character;
}

/** A choice's own wording, then others that people use: no article, no gloss, an abbreviated genus, "vitamins A". */
function spellings(choice: string): string[] {
  const whole = normalise(choice).replace(/(?<![\s.。,;:!?])[\s.。,;:!?]+$/, '');
  const shorter = [
    whole.replace(/^(?:an?|the) (?=[a-z]{3})/i, ''),
    whole.replace(/(?<=.{3}) ?\([^()]*\)/g, ''),
    whole.replace(/^([A-Z])[a-z]{4,} (?=[a-z]{4,}$)/, '$1. '),
    whole.replace(/^([A-Za-z]{3,}[^s]) (?=[A-Z]\d{0,2}$)/, '$1s '),
  ];
  return [whole, ...shorter.filter((spelling) => spelling !== whole && spelling.length > 2)];
}

function isOrdinaryWord(reply: string, from: number, to: number): boolean {
  const word = reply.slice(from, to);
  const before = reply.slice(Math.max(0, from - 20), from);
  const after = reply.slice(to, to + 20);
  if (namesSomethingElse.before.test(before) || namesSomethingElse.after.test(after)) return true;
  if (word === 'I') return /^ [a-z]/.test(after) && !/^ (?:and|or|is|only)\b/.test(after);
  if (!/^a$/i.test(word) || !/^ [A-Za-z0-9]/.test(after)) return false;
  const capitalInMidSentence = word === 'A' && /[a-z] $/.test(before);
  return !(capitalInMidSentence || afterLetter.test(after) || /^ [b-h]\b(?!-)/i.test(after));
}

function numbersAnItem(reply: string, from: number, to: number): boolean {
  return (from === 0 || reply[from - 1] === '\n') && /^[.)] \S/.test(reply.slice(to, to + 3));
}

/** Whether the span is a whole word or number, and no part of a longer one. */
function standsAlone(reply: string, from: number, to: number, chinese: boolean): boolean {
  const before = reply.slice(Math.max(0, from - 3), from);
  const after = reply.slice(to, to + 5);
  const [first, last] = [reply.charAt(from), reply.charAt(to - 1)];
  // Chinese has neither spaces nor kana to show where a word ends.
  const telling = chinese && to - from > 1 ? scripts.slice(0, 1) : scripts;
  const runsOn = (a: string, b: string): boolean => telling.some((script) => script.test(a) && script.test(b));
  if (runsOn(before.slice(-1), first) && !joinsBefore.test(before)) return false;
  if (runsOn(last, after.charAt(0)) && !joinsAfter.test(after)) return false;
  if (/\d/.test(first) && /(?:\d[./]|[-^])$/.test(before)) return false;
  if (/\d/.test(last) && /^(?:[./-]\d|,\d{3}(?!\d))/.test(after)) return false;
  return !/\b(?:non|anti)-$/i.test(reply.slice(Math.max(0, from - 6), from));
}

function textMentions(reply: string, choices: readonly string[], taken: Uint8Array, chinese: boolean): Mention[] {
  const places: number[] = [];
  const spaced = unhyphenated(reply);
  for (let at = 0; at < reply.length; at++) if (!/\s/.test(spaced.charAt(at))) places.push(at);
  const squeezed = squeeze(reply);
  const all = choices.flatMap((choice, index) =>
    spellings(choice).map((spelling, rank) => ({ index, spelling, own: rank === 0, needle: squeeze(spelling) })),
  );
  const usable = all
    .filter(({ needle }) => needle !== '')
    .filter((one) => one.own || all.every((other) => other.index === one.index || other.needle !== one.needle))
    .sort((a, b) => b.needle.length - a.needle.length);

  const mentions: Mention[] = [];
  for (const { index, needle, spelling } of usable) {
    const twins = usable.filter((other) => other.needle === needle);
    for (let at = squeezed.indexOf(needle); at >= 0; at = squeezed.indexOf(needle, at + 1)) {
      const from = places[at] ?? 0;
      const to = (places[at + needle.length - 1] ?? 0) + 1;
      const written = reply.slice(from, to);
      if (taken.subarray(from, to).includes(1) || !standsAlone(reply, from, to, chinese)) continue;
      if (/\d\s\d/.test(written) && !/\d\s\d/.test(spelling)) continue;
      if (/^\d$/.test(needle) && numbersAnItem(reply, from, to)) continue;
      if (/^[a-z]$/.test(needle) && isOrdinaryWord(reply, from, to)) continue;
      // Genotypes such as "Aa" and "aa" differ by case alone.
      const distinct = twins.some((twin) => twin.spelling !== spelling);
      const meant = distinct ? twins.find((twin) => twin.spelling === written)?.index : index;
      taken.fill(1, from, to);
      const ambiguous = /^(?:[\d.,-]+|[a-z]|no|yes|none|all|both|true|false)$/.test(needle);
      const stop = ownStop.exec(reply.slice(to, to + 12))?.[0].length ?? 0;
      mentions.push({ from, to: to + stop, choices: meant === undefined ? [] : [meant], by: 'text', ambiguous });
    }
  }
  return mentions;
}

function placeOfLetter(letter: string): number {
  return letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
}

function letterMentions(reply: string, count: number, wanted: number, taken: Uint8Array): Mention[] {
  const mentions: Mention[] = [];
  for (const { 0: word, index: from } of reply.matchAll(/[A-Za-z0-9\u00C0-\u024F\u0370-\u03FF]+/g)) {
    let to = from + word.length;
    if (/[A-Za-z]'$/.test(reply.slice(Math.max(0, from - 2), from))) continue;
    if (word.length > count || taken.subarray(from, to).includes(1)) continue;
    const before = reply.slice(Math.max(0, from - 12), from);
    const after = reply.slice(to, to + 3);
    let choices = [...word].map(placeOfLetter);
    if (/^[1-9]$/.test(word)) {
      if (!/(?:\b(?:option|choice)|選択肢|[选選][项項]) ?$/i.test(before) && !/^番(?![目染])/.test(after)) continue;
      choices = [Number(word) - 1];
      if (after.startsWith('番')) to++;
    } else if (word.length > 1) {
      // "ac" names two choices, but "be" in a sentence is a word.
      const ascending = choices.every((choice, at) => choice > (choices[at - 1] ?? -1));
      const inProse = word !== word.toUpperCase() && /^ [A-Za-z]/.test(after);
      if (word.length !== wanted || !ascending || inProse) continue;
    } else if (!/\b(?:option|choice) $/i.test(before) && isOrdinaryWord(reply, from, to)) continue;
    if (choices.some((choice) => choice < 0 || choice >= count)) continue;
    // Brackets do not show that a letter is a choice: "the ECG (A)" labels a figure.
    const marked = optionWord.test(before) || /^[选選]?[项項]/.test(after);
    mentions.push({ from, to, choices, by: 'letter', ambiguous: word.length > 1 || !marked });
  }
  return mentions;
}

/** Joins "B. Aspirin" and "Aspirin (B)" into one mention. Where they disagree, letters count only if they were shown. */
function pair(reply: string, first: Mention, second: Mention, { choices: shown, labelled }: Offered): Mention | null {
  if (first.by === 'both' || second.from - first.to > 12) return null;
  const gap = reply.slice(first.to, second.from);
  const after = reply.slice(second.to, second.to + 4);
  const both = (choices: number[]): Mention => ({
    from: first.from,
    to: second.to,
    choices,
    by: 'both',
    ambiguous: false,
  });
  // Compared by wording, since some questions print the same choice twice.
  const same = (a = -1, b = -1): boolean => shown[a] !== undefined && shown[a].trim() === shown[b]?.trim();
  const label = reply.slice(first.from, first.to);
  if (
    second.by === 'text' &&
    /^[A-Za-z]$/.test(label) &&
    /^(?:[选選]?[项項])?[ ).:,=(\n-]*(?:の|即|an? |the )? ?$/i.test(gap)
  ) {
    if (same(placeOfLetter(label), second.choices[0]) && (first.by === 'letter' || /[).:]/.test(gap))) {
      return both(second.choices);
    }
    // After a full stop, words that go on past a comma are a new sentence.
    const ends = /^(?:$|[\n.。)]|です)/.test(after) || (after.startsWith(',') && !gap.includes('.'));
    const isLabel = first.by === 'letter' && /^ ?[).:(-]+ ?$/.test(gap) && ends;
    if (isLabel) return both(labelled ? [] : second.choices);
  }
  const repeats = first.by === 'text' && second.by === 'text' && first.choices[0] === second.choices[0];
  if (
    first.by === 'text' &&
    (second.by === 'letter' || repeats) &&
    /^[.。]? ?\((?:option |choice |選択肢|[选選][项項])?$/i.test(gap)
  ) {
    if (after.startsWith(')')) return both(same(first.choices[0], second.choices[0]) || !labelled ? first.choices : []);
  }
  return null;
}

function withPartOfChoice(reply: string, mention: Mention, choices: readonly string[], earliest: number): Mention {
  const choice = mention.by === 'letter' && mention.choices.length === 1 ? choices[mention.choices[0] ?? 0] : undefined;
  const from = choice === undefined ? null : startOfPart(reply, mention, choice, earliest);
  return from === null ? mention : { ...mention, from, by: 'both', ambiguous: false };
}

/** Every mention in a normalised reply, in order. The longest choice wins where one holds another. */
export function findMentions(reply: string, offered: Offered): Mention[] {
  const { question, choices, wanted } = offered;
  const chinese = ![question, reply, ...choices].some((words) => /[ぁ-ヺ]/.test(words));
  const taken = new Uint8Array(reply.length);
  const named = textMentions(reply, choices, taken, chinese);
  const found = [
    ...named,
    ...sharedWordMentions(reply, named, choices, taken),
    ...rangeMentions(reply, choices.length, wanted, taken),
    ...letterMentions(reply, choices.length, wanted, taken),
  ];
  const mentions: Mention[] = [];
  for (const mention of found.sort((a, b) => a.from - b.from)) {
    const previous = mentions.at(-1);
    const paired = previous && pair(reply, previous, mention, offered);
    if (paired) mentions[mentions.length - 1] = paired;
    else mentions.push(withPartOfChoice(reply, mention, choices, previous?.to ?? 0));
  }
  return mentions;
}

const kanaPlaces = 'アイウエオカキクケコ';

/** Digits and kana that may count the choices. A digit that a choice begins with more likely means that choice. */
export function placeMentions(reply: string, choices: readonly string[]): Mention[] {
  const firstNumbers = choices.map((choice) => /^\W*(\d+)/.exec(normalise(choice))?.[1]);
  const marks = reply.matchAll(/(?<![\w.ァ-ー第])(?:[1-9]|[アイウエオカキクケコ])(?![\wァ-ーつ%]|\.\d)/g);
  return [...marks].flatMap(({ 0: mark, index: from }): Mention[] => {
    const isDigit = /\d/.test(mark);
    const place = isDigit ? Number(mark) - 1 : kanaPlaces.indexOf(mark);
    if (place >= choices.length || firstNumbers.includes(mark)) return [];
    return [{ from, to: from + 1, choices: [place], by: 'letter', ambiguous: true }];
  });
}
