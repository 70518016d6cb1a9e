/** How models other than those with think tags open and close their thinking. */
const marks: [opens: RegExp, closes: RegExp][] = [
  [/^\s*\[THINK\]/, /\[\/THINK\]/],
  [/^\s*◁think▷/, /◁\/think▷/],
  [/^\s*<\|begin_of_thought\|>/, /<\|end_of_thought\|>/],
  [/^\s*<seed:think>/, /<\/seed:think>/],
  [/^\s*<unused94>/, /<unused95>/],
  [/^\s*(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>/, /<\|channel\|>final.{0,40}?<\|message\|>/],
  // The same channels, from a server that strips special tokens.
  [/^analysis(?=[A-Z])/, /assistantfinal/],
];

/** Rewrites a reply's own marks as think tags. Marks that do not open the reply are quoted text, and stay. */
export function withThinkTags(reply: string): string {
  const mark = marks.find(([opens]) => opens.test(reply));
  return mark ? reply.replace(mark[0], '<think>').replace(mark[1], '</think>') : reply;
}
