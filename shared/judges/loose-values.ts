const spellings = new Map<string, boolean>([
  ...['true', 'yes', 'y', '1', 'met', '是', '满足', '滿足', '符合', 'はい', '該当'].map(
    (word) => [word, true] as const,
  ),
  ...['false', 'no', 'n', '0', 'notmet', 'unmet', '否', '不是', '未满足', '不满足', '未滿足', '不滿足', '不符合']
    .concat('いいえ', '非該当')
    .map((word) => [word, false] as const),
]);

/** A yes or no as models write it. Anything that could be read two ways, such as "partly met", is null. */
export function readBoolean(value: unknown): boolean | null {
  if (typeof value === 'boolean') return value;
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const word = String(value)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s*"'`]+|(?<=\p{L})[_-](?=\p{L})|[.。]\s*$/gu, '');
  return spellings.get(word) ?? null;
}

/** A whole number as models write an id: 3, "3", "#3", "[3]" or "3.". Lists, ranges and levels such as "A1" are null. */
export function readId(value: unknown): number | null {
  if (typeof value === 'number') return Number.isSafeInteger(value) && value >= 0 ? value : null;
  if (typeof value !== 'string') return null;
  const written = value.normalize('NFKC').trim();
  const digits = /^(?:(?:claim|id)[\s_:]*)?[#[(]?(\d{1,9})[\]).]?$/i.exec(written)?.[1];
  return digits === undefined ? null : Number(digits);
}
