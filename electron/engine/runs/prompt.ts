import type { Prompt } from '../../../shared/setup';
import type { ChatMessage } from '../judges/contract';

/** A prompt as the review keeps it. The messages have names in braces in place of any case's words. */
export function promptOf(version: string, messages: ChatMessage[] | string): Prompt {
  if (typeof messages === 'string') return { version, text: messages };
  return { version, text: messages.map(({ role, content }) => `[${role}]\n${content}`).join('\n\n') };
}
