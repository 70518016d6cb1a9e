import type { Detail } from '../model';
import { isRecord } from '../validation';
import { materialOf, type SentPrompt } from './material';
import { chooseJson, findJsonSpans, parseStrictly } from './reply-json';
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

/**
 * Where the first closing tag ends, or null. A judge that quotes a thinking model's answer has the tag inside its
 * JSON, where it closes nothing. Broken JSON around a tag that was opened, or that starts a line, is only a draft.
 */
function endOfThinking(text: string): number | null {
  const tags = [...text.matchAll(thinkingCloses)];
  const spans = tags.length > 0 ? findJsonSpans(text) : [];
  const opened = thinkingOpens.test(text);
  const tag = tags.find(({ index }) => {
    const around = spans.find(({ start, end }) => start < index && index < end);
    if (!around) return true;
    return (opened || text[index - 1] === '\n') && parseStrictly(text.slice(around.start, around.end)) === undefined;
  });
  return tag ? tag.index + tag[0].length : null;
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

/** Separates a reply from its thinking and, given a schema, finds its JSON. */
export function readReply(words: Words, schema?: Detail, prompt: SentPrompt = ''): ReadWords {
  const { text, thinking, unfinished } = separateThinking(withThinkTags(words.content));
  const reply = { text, json: undefined, reasoning: words.reasoning || thinking, cutOff: words.cutOff || unfinished };
  if (!schema) return reply;
  if (!text) {
    const misplaced = reply.cutOff ? undefined : parseStrictly(words.reasoning);
    return isRecord(misplaced) ? { ...reply, json: misplaced } : reply;
  }

  const material = materialOf(prompt);
  const spans = findJsonSpans(text).filter(({ start, end }) => !material.includes(text.slice(start, end)));
  const [first] = spans;
  if (!first) return reply;
  if (reply.cutOff) {
    // JSON deep inside a cut-off reply may be a draft in thinking that has no tags.
    const leads = onlyFence.test(text.slice(0, first.start)) || (!first.closed && first.start <= LONGEST_PREAMBLE);
    if (!leads) return reply;
  }
  // A last value that broke off may have been about to correct the ones before it.
  const broken = spans.some((span) => !span.closed);
  return {
    ...reply,
    json: broken && spans.length > 1 ? undefined : chooseJson(spans, schema),
    cutOff: reply.cutOff || broken,
  };
}
