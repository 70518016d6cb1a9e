import type { Spending } from '../../../shared/api/runs';
import { priceMessages } from '../../../shared/messages/prices';
import { joinTexts, type Text, text } from '../../../shared/text';

export function formatTokens({ inputTokens, outputTokens }: Spending): Text {
  const compact = (locale: string): string =>
    (inputTokens + outputTokens).toLocaleString(locale, { notation: 'compact', maximumSignificantDigits: 3 });
  return text(compact('en'), compact('zh'), compact('ja'));
}

/** The parts of the tokens that are charged or spent otherwise. Null where there are none. */
export function tokenKinds({ cachedTokens, reasoningTokens }: Spending): Text | null {
  const parts = [
    ...(cachedTokens ? [priceMessages.cached(cachedTokens)] : []),
    ...(reasoningTokens ? [priceMessages.reasoning(reasoningTokens)] : []),
  ];
  return parts.length > 0 ? joinTexts(parts, ' · ') : null;
}
