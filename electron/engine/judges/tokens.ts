const FIRST_WIDE_CHARACTER = 0x2e80;

/**
 * About how many tokens a current model makes of a text: four letters of English to a token, and a little under
 * one token for each Chinese or Japanese character. Tokenisers differ by a third or more either way.
 */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 0x80) tokens += 0.25;
    else tokens += code < FIRST_WIDE_CHARACTER ? 0.5 : 0.75;
  }
  return Math.ceil(tokens);
}
