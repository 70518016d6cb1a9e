import { PRICE_LIST_DATE } from '../money';
import { coded, formatCount, type Text, text } from '../text';

export const priceErrors = coded('price', {
  twoCurrencies: text(
    'A budget needs one currency. Some prices here are listed in US dollars, and others were typed and may not be. Type a price for every model, or use a budget in tokens.',
    '预算只能使用一种货币。此处部分价格取自以美元计的价目表，其余为手动填写，未必是美元。请为每个模型填写价格，或改用 token 预算。',
    '予算には通貨を一つに揃える必要があります。一部の価格は米ドルの価格表によるもので、入力された価格は米ドルとは限りません。全モデルの価格を入力するか、トークン数の予算を使ってください。',
  ),
});

export const priceMessages = {
  live: text('Cost right away', '实时费用', '通常の費用'),
  inBatch: text('Within a day', '一天内完成', '1 日以内なら'),
  listed: text(
    `US$ prices are from a list of ${PRICE_LIST_DATE}. A price that you give takes their place.`,
    `美元价格取自 ${PRICE_LIST_DATE} 的价目表。您填写的价格优先。`,
    `米ドルの価格は ${PRICE_LIST_DATE} 時点の価格表によります。入力した価格が優先されます。`,
  ),
  notAdded: text(
    'The costs are not added up, since a typed price need not be in dollars.',
    '手动填写的价格未必是美元，因此费用未合计。',
    '入力された価格は米ドルとは限らないため、費用は合計していません。',
  ),
  byModel: text('See each model', '见各模型', 'モデル別を参照'),
  cachedPrice: text('Price of cached input', '缓存输入价格', 'キャッシュ済み入力の価格'),
  asInput: text('As other input', '同其他输入', '通常の入力と同じ'),
  leftEmpty: text(
    `Left empty, the US$ prices shown apply, from a list of ${PRICE_LIST_DATE}.`,
    `留空则采用所示的美元价格，取自 ${PRICE_LIST_DATE} 的价目表。`,
    `空欄の場合は、表示されている米ドルの価格（${PRICE_LIST_DATE} 時点の価格表）を使います。`,
  ),
  cached: (tokens: number): Text =>
    text(`${formatCount(tokens)} cached`, `缓存 ${formatCount(tokens)}`, `キャッシュ ${formatCount(tokens)}`),
  reasoning: (tokens: number): Text =>
    text(`${formatCount(tokens)} of thinking`, `思考 ${formatCount(tokens)}`, `思考 ${formatCount(tokens)}`),
};
