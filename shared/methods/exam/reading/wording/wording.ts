/**
 * How one language does each thing that the reader looks for. Patterns are tried on at most 160 characters before or
 * after a list of choices, in lower case, with no brackets, and with `◇` for any other list.
 */
export interface Wording {
  /** Calls the list the answer: "The answer is ◇", "◇ is the answer". */
  declares: Sides;
  /** Picks it in words that an explanation also uses of other choices: "I would choose ◇", "◇ is the best option". */
  picks: Sides;
  /** Ends an argument with it: "The most likely diagnosis is ◇". */
  concludes: Sides;
  /** "Not ◇", "◇ is wrong". */
  rejects: Sides;
  /** Entertains it without meaning it: "One might think ◇", "◇ if she were stable". */
  supposes: Sides;
  /** Speaks of another patient or question: "In shock, the answer would be ◇". */
  elsewhere: Sides;
  /** Calls it the false statement, which answers a question that asks for one. */
  findsFalse: Sides;
  /** What may stand round a list that is a sentence by itself: "So ◇, because". */
  alone: Sides;
  /** After it: "◇ is correct". */
  approves: string[];
  /** After it: "◇ is wrong", and no mere negative about it. */
  condemns: string[];
  /** After it: the rest of its clause holds a negative, which may or may not reject it. */
  negates: string[];
  /** After it: it is the subject or the object of a clause that goes on. */
  goesOn: string[];
  /** Before it: "Wait, it is ◇". */
  corrects: string[];
  /** Round it: says that nothing fits better. */
  superlative: string[];
  /** Earlier in its sentence: the argument turns, or draws a consequence. */
  turns: string[];
  /** Anywhere: takes back what was said. */
  retracts: string[];
  /** Anywhere: will not or cannot answer. */
  declines: string[];
  /** Anywhere: turns to the choices that were not taken. */
  turnsToOthers: string[];
  /** In a question: asks for the false statement or the exception. */
  asksForFalse: string[];
}

export interface Sides {
  before: string[];
  after: string[];
}

/** What may stand between a cue and its list: punctuation, "as follows", an item's number, an article. */
export const lead =
  '[ :=>→⇒,\\n\\u2610✅✓✔👉-]*(?:(?:as follows|the following(?: \\w+)?|如下):?\\n?|(?:以下|次|下記)の.{0,10}[:。]?\\n)?(?:[\\dア-オ][.:]? ?)?(?:(?:an?|the|to|that|both) )?$';

export const sentenceEnd = '(?:$|[\\n.。!])';
