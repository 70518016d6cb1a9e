import type { Spending } from '../../../shared/api/runs';
import { type Text, text } from '../../../shared/text';

export function formatTokens({ inputTokens, outputTokens }: Spending): Text {
  const compact = (locale: string): string =>
    (inputTokens + outputTokens).toLocaleString(locale, { notation: 'compact', maximumSignificantDigits: 3 });
  return text(compact('en'), compact('zh'), compact('ja'));
}

/** Prices are in whatever currency the user entered them, so no sign is shown. */
export function formatCost(cost: number | null): string {
  if (cost === null) return '–';
  if (cost > 0 && cost < 0.01) return '< 0.01';
  return cost.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}
