import type { Detail } from '../model';
import { isRecord } from '../validation';
import { type Material, materialOf } from './material';
import { ownJson } from './own-json';
import { findJsonSpans, type JsonSpan, parseStrictly } from './reply-json';
import { withThinkTags } from './thinking-marks';

/** A model's words as its server returned them. */
export interface Words {
  content: string;
  reasoning: string;
  cutOff: boolean;
}

export interface ReadWords {
  text: string;
  json: unknown;
  reasoning: string;
  cutOff: boolean;
}

const thinkingOpens = /^\s*<think(?:ing)?>/i;
const thinkingCloses = /<\/think(?:ing)?>/gi;
const onlyFence = /^\s*(?:```\w*\s*)?$/;
const LONGEST_PREAMBLE = 200;
/** A reply with more closing think tags than this comes from a model that is stuck in a loop. */
const MOST_THOUGHTS = 20;
/** So does one with more JSON values than this. */
const MOST_VALUES = 1000;
/** In characters, thinking included. A longer reply is read as one that was cut off here. */
const LONGEST_REPLY = 1_000_000;

/**
 * Where the first closing tag ends, or null. A judge that quotes a thinking model's answer has the tag inside its
 * JSON, where it closes nothing. Broken JSON around a tag that was opened, or that starts a line, is only a draft.
 */
function endOfThinking(text: string): number | null {
  const opened = thinkingOpens.test(text);
  const spans = findJsonSpans(text);
  let span: JsonSpan | undefined = { start: 0, end: 0, source: '', closed: true };
  let valid: JsonSpan | undefined;
  for (const { index, 0: tag } of text.matchAll(thinkingCloses)) {
    while (span && span.end <= index) span = spans.next().value;
    if (!span || span.start > index) return index + tag.length;
    if (span === valid || !(opened || text[index - 1] === '\n')) continue;
    if (parseStrictly(text.slice(span.start, span.end)) === undefined) return index + tag.length;
    valid = span;
  }
  return null;
}

/** Some models omit the opening tag, so everything up to the last closing tag is thinking. */
function separateThinking(content: string): { text: string; thinking: string; unfinished: boolean } {
  let text = content;
  for (let end = endOfThinking(text), rounds = 1; end !== null; end = endOfThinking(text), rounds++) {
    text = rounds < MOST_THOUGHTS ? text.slice(end) : '';
  }
  const unfinished = thinkingOpens.test(text);
  if (unfinished) text = '';
  const thinking = content.slice(0, content.length - text.length).replace(/<\/?think(?:ing)?>/gi, '');
  return { text: text.trim(), thinking: thinking.trim(), unfinished };
}

function bounded(text: string): string {
  return text.length > LONGEST_REPLY ? text.slice(0, LONGEST_REPLY).replace(/[\uD800-\uDBFF]$/, '') : text;
}

/** Separates a reply from its thinking and, given a schema, finds the JSON that is not copied from the prompt. */
export function readReply(words: Words, schema?: Detail, sent: () => Material = materialOf('')): ReadWords {
  const { text, thinking, unfinished } = separateThinking(withThinkTags(bounded(words.content)));
  const reasoning = bounded(words.reasoning);
  const cutOff = words.cutOff || unfinished || words.content.length > LONGEST_REPLY;
  const reply = { text, json: undefined, reasoning: reasoning || thinking, cutOff };
  if (!schema) return reply;

  const misplaced = !text && !cutOff && isRecord(parseStrictly(reasoning));
  const spans = [...findJsonSpans(misplaced ? reasoning : text)];
  const [first] = spans;
  if (!first || spans.length > MOST_VALUES) return reply;
  const material = sent();
  if (cutOff) {
    // JSON deep inside a cut-off reply may be a draft in thinking that has no tags. So may JSON after a quotation.
    const leads = onlyFence.test(text.slice(0, first.start)) || (!first.closed && first.start <= LONGEST_PREAMBLE);
    if (!leads || (spans.length > 1 && ownJson([first], schema, material) === undefined)) return reply;
  }
  // A last value that broke off may have been about to correct the ones before it.
  const broken = spans.some((span) => !span.closed);
  return {
    ...reply,
    json: broken && spans.length > 1 ? undefined : ownJson(spans, schema, material),
    cutOff: cutOff || broken,
  };
}
