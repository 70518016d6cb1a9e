import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as priceList from '@pydantic/genai-prices';
import { entry } from '../../../shared/collections';
import { PRICE_LIST_DATE, type Price } from '../../../shared/money';

/**
 * The hosts whose prices are known, by the list's name for each. Azure is not one, since a deployment's name need not
 * be its model's. Nor are the Chinese hosts of Zhipu and Moonshot, which bill other amounts in yuan.
 */
const providers = new Map([
  ['api.openai.com', 'openai'],
  ['api.anthropic.com', 'anthropic'],
  ['generativelanguage.googleapis.com', 'google'],
  ['openrouter.ai', 'openrouter'],
  ['api.together.ai', 'together'],
  ['api.together.xyz', 'together'],
  ['api.deepseek.com', 'deepseek'],
  ['api.moonshot.ai', 'moonshotai'],
  ['api.z.ai', 'zai'],
  ['api.groq.com', 'groq'],
  ['api.mistral.ai', 'mistral'],
  ['api.x.ai', 'x-ai'],
]);

/** Few enough to stay below the dearer rates for very long prompts. */
const SAMPLE_TOKENS = 1000;
const HOUR_MS = 3_600_000;

/** Prices from the list that comes with the app. Nothing is fetched. */
export class ListedPrices {
  private readonly known = new Map<string, Price | null>();

  constructor(private readonly buildFolder: string) {}

  of(host: string, model: string): Price | null {
    const providerId = providers.get(host);
    if (!providerId) return null;
    return entry(this.known, `${host} ${model}`, () => this.lookUp(providerId, model.replace(/^models\//, '')));
  }

  private lookUp(providerId: string, model: string): Price | null {
    // The list takes a tenth of a second to load, which a launch with no hosted model is spared.
    const { calcPrice }: typeof priceList = createRequire(join(this.buildFolder, 'index.js'))('@pydantic/genai-prices');
    // Some prices change with the hour. The dearest is taken, so that a budget holds at any time of day.
    const hours = Array.from({ length: 24 }, (_, hour) => new Date(Date.parse(PRICE_LIST_DATE) + hour * HOUR_MS));
    const rate = (usage: priceList.Usage): number => {
      const costs = hours.map((timestamp) => calcPrice(usage, model, { providerId, timestamp })?.total_price ?? 0);
      return Number(((Math.max(...costs) * 1e6) / SAMPLE_TOKENS).toPrecision(10));
    };
    const [input, output] = [rate({ input_tokens: SAMPLE_TOKENS }), rate({ output_tokens: SAMPLE_TOKENS })];
    // The list has models with no rates, which must not read as free.
    if (input === 0 || output === 0) return null;
    const cachedInput = rate({ input_tokens: SAMPLE_TOKENS, cache_read_tokens: SAMPLE_TOKENS });
    return { input, output, cachedInput, currency: 'USD' };
  }
}
