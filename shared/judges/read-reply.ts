import type { Detail } from '../model';
import { chooseJson, findJsonSpans, isRecord, parseStrictly } from './reply-json';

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
const thinkingCloses = /<\/think(?:ing)?>/i;
const onlyFence = /^\s*(?:```\w*\s*)?$/;
const longestPreamble = 200;

/** A judge that quotes a thinking model's answer has the closing tag inside its JSON, where it closes nothing. */
function tagsAreQuoted(text: string): boolean {
  const [span] = findJsonSpans(text);
  if (!span?.closed || span.value === undefined) return false;
  return onlyFence.test(text.slice(0, span.start)) && !thinkingCloses.test(text.slice(span.end));
}

/** Some models omit the opening tag, so everything up to the last closing tag is thinking. */
function separateThinking(content: string): { text: string; thinking: string; unfinished: boolean } {
  let text = content;
  for (let tag = thinkingCloses.exec(text); tag && !tagsAreQuoted(text); tag = thinkingCloses.exec(text)) {
    text = text.slice(tag.index + tag[0].length);
  }
  const unfinished = thinkingOpens.test(text);
  if (unfinished) text = '';
  const thinking = content.slice(0, content.length - text.length).replace(/<\/?think(?:ing)?>/gi, '');
  return { text: text.trim(), thinking: thinking.trim(), unfinished };
}

/** Separates a reply from its thinking and, given a schema, finds its JSON. */
export function readReply(words: Words, schema?: Detail): ReadWords {
  const { text, thinking, unfinished } = separateThinking(words.content);
  const reply = { text, json: undefined, reasoning: words.reasoning || thinking, cutOff: words.cutOff || unfinished };
  if (!schema) return reply;
  if (!text) {
    const misplaced = reply.cutOff ? undefined : parseStrictly(words.reasoning);
    return isRecord(misplaced) ? { ...reply, json: misplaced } : reply;
  }

  const spans = findJsonSpans(text);
  const [first] = spans;
  if (!first) return reply;
  if (reply.cutOff) {
    // JSON deep inside a cut-off reply may be a draft in thinking that has no tags.
    const leads = onlyFence.test(text.slice(0, first.start)) || (!first.closed && first.start <= longestPreamble);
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
