interface Span {
  from: number;
  to: number;
}

/** Where each character stands in `b`, leaving out those that difflib's "autojunk" calls popular. */
function placesIn(b: readonly string[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  for (const [at, character] of b.entries()) {
    const known = places.get(character);
    if (known) known.push(at);
    else places.set(character, [at]);
  }
  if (b.length >= 200) {
    const most = Math.floor(b.length / 100) + 1;
    for (const [character, found] of places) if (found.length > most) places.delete(character);
  }
  return places;
}

/** Ratcliff and Obershelp's similarity, as Python's `difflib.SequenceMatcher(None, a, b).ratio()` gives it. */
export function gestaltRatio(first: string, second: string): number {
  const a = [...first];
  const b = [...second];
  if (a.length + b.length === 0) return 1;
  const places = placesIn(b);

  function longestRun(inA: Span, inB: Span): { i: number; j: number; size: number } {
    let [i, j, size] = [inA.from, inB.from, 0];
    let previous = new Map<number, number>();
    for (let x = inA.from; x < inA.to; x++) {
      const runs = new Map<number, number>();
      for (const y of places.get(a[x] ?? '') ?? []) {
        if (y < inB.from) continue;
        if (y >= inB.to) break;
        const length = (previous.get(y - 1) ?? 0) + 1;
        runs.set(y, length);
        if (length > size) [i, j, size] = [x - length + 1, y - length + 1, length];
      }
      previous = runs;
    }
    while (i > inA.from && j > inB.from && a[i - 1] === b[j - 1]) [i, j, size] = [i - 1, j - 1, size + 1];
    while (i + size < inA.to && j + size < inB.to && a[i + size] === b[j + size]) size++;
    return { i, j, size };
  }

  let matched = 0;
  const pending: [Span, Span][] = [
    [
      { from: 0, to: a.length },
      { from: 0, to: b.length },
    ],
  ];
  for (const [inA, inB] of pending) {
    const { i, j, size } = longestRun(inA, inB);
    if (size === 0) continue;
    matched += size;
    pending.push(
      [
        { from: inA.from, to: i },
        { from: inB.from, to: j },
      ],
      [
        { from: i + size, to: inA.to },
        { from: j + size, to: inB.to },
      ],
    );
  }
  return (2 * matched) / (a.length + b.length);
}
