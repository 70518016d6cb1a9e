/** A price that was filled in is in US dollars. A typed one is in whatever currency the user meant, and has none. */
export interface Money {
  /** Null where there is no price, or where the parts may be in different currencies. */
  cost: number | null;
  currency?: 'USD';
}

export function formatCost({ cost, currency }: Money): string {
  if (cost === null) return '–';
  const sign = currency ? 'US$' : '';
  if (cost > 0 && cost < 0.01) return `< ${sign}0.01`;
  return sign + cost.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}
