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
  const placesOfA = a.map((character) => places.get(character) ?? []);
  // For each place in `b`, the length of the latest run that ended there, and the step at which it did.
  const lengths = new Int32Array(b.length);
  const steps = new Float64Array(b.length);
  let step = 0;

  function longestRun(inA: Span, inB: Span): { i: number; j: number; size: number } {
    let [i, j, size] = [inA.from, inB.from, 0];
    // A step is skipped, so that no run of an earlier search goes on in this one.
    step++;
    for (let x = inA.from; x < inA.to; x++) {
      step++;
      const found = placesOfA[x] ?? [];
      // From the right, so that each run is read before it is overwritten.
      for (let at = found.length - 1; at >= 0; at--) {
        const y = found[at] ?? 0;
        if (y >= inB.to) continue;
        if (y < inB.from) break;
        const length = y > 0 && steps[y - 1] === step - 1 ? (lengths[y - 1] ?? 0) + 1 : 1;
        lengths[y] = length;
        steps[y] = step;
        // Of equal runs, difflib takes the first in `a`, and then the first in `b`.
        if (length > size || (length === size && i === x - length + 1)) {
          [i, j, size] = [x - length + 1, y - length + 1, length];
        }
      }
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
