/** What a model was sent: chat messages, or a raw prompt. */
export type SentPrompt = string | readonly { role: string; content: string }[];

/** The part of a request that others wrote. The instructions, with their examples, are ours. */
export function materialOf(prompt: SentPrompt): string {
  if (typeof prompt === 'string') return prompt;
  return prompt.flatMap(({ role, content }) => (role === 'user' ? [content] : [])).join('\n');
}
