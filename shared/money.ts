/** The day on which the pinned version of the list of prices was published. */
export const PRICE_LIST_DATE = '2026-10-15';

/** A listed price is in US dollars. A typed one is in whatever currency the user meant, and names none. */
interface InCurrency {
  currency?: 'USD';
}

/** For a million tokens. Without a rate of its own, cached input costs as much as any. */
export interface Price extends InCurrency {
  input: number;
  output: number;
  cachedInput?: number;
}

export interface Money extends InCurrency {
  /** Null where there is no price, or where the parts may be in different currencies. */
  cost: number | null;
}

/** Nothing is nothing in every currency. */
export function mixesCurrencies(amounts: readonly Money[]): boolean {
  return new Set(amounts.filter(({ cost }) => cost).map(({ currency }) => currency)).size > 1;
}

/** Null unless every part has a cost, since a partial sum would read as the whole. */
export function totalMoney(amounts: readonly Money[]): Money {
  if (amounts.length === 0 || amounts.some(({ cost }) => cost === null) || mixesCurrencies(amounts))
    return { cost: null };
  const { currency } = amounts.find(({ cost }) => cost) ?? amounts[0] ?? {};
  return { cost: amounts.reduce((sum, { cost }) => sum + (cost ?? 0), 0), ...(currency && { currency }) };
}

export function formatCost({ cost, currency }: Money): string {
  if (cost === null) return '–';
  const sign = currency ? 'US$' : '';
  if (cost > 0 && cost < 0.01) return `< ${sign}0.01`;
  return sign + cost.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}
