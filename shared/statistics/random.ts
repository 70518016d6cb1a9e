/** Gives the next number of a repeatable sequence, from 0 up to but not including 1. */
export type Random = () => number;

/** Spreads every bit of a 32-bit number over all the bits of the result. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A 32-bit hash, for seeds and fingerprints. It is no defence against forgery. */
export function hashText(words: string, start = 0): number {
  let state = start;
  for (let index = 0; index < words.length; index++) state = scramble(state + words.charCodeAt(index) + 0x9e3779b9);
  return state;
}

/**
 * A small fast counting generator (SFC32). Stored seeds must give the same draws in every release, so the sequence
 * is fixed by a test. A text seed, such as `${seed}:${id}`, gives each item a stream of its own.
 */
export function seededRandom(seed: number | string): Random {
  const state = stateOf(seed);
  const drawn = new Uint32Array(1);
  return () => {
    fill(drawn, state);
    return (drawn[0] ?? 0) / 2 ** 32;
  };
}

/**
 * Each call draws as many values from a pool as it holds, with replacement, and adds them up. The draws are those of
 * `seededRandom`. Its steps are repeated here, since a large review takes hundreds of millions of them.
 */
export function seededResampler(seed: number | string): (pool: Float64Array) => number {
  const state = stateOf(seed);
  return (pool) => sumOfDraws(pool, state);
}

function sumOfDraws(pool: Float64Array, state: Int32Array): number {
  const scale = pool.length / 2 ** 32;
  let a = state[0] as number;
  let b = state[1] as number;
  let c = state[2] as number;
  let counter = state[3] as number;
  let total = 0;
  for (let left = pool.length; left > 0; left--) {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    total += pool[((result >>> 0) * scale) | 0] as number;
  }
  state.set([a, b, c, counter]);
  return total;
}

function stateOf(seed: number | string): Int32Array {
  const name = String(seed);
  const state = Int32Array.of(hashText(name, 1), hashText(name, 2), hashText(name, 3), 1);
  fill(new Uint32Array(12), state);
  return state;
}

function fill(numbers: Uint32Array, state: Int32Array): void {
  let a = state[0] as number;
  let b = state[1] as number;
  let c = state[2] as number;
  let counter = state[3] as number;
  for (let place = 0; place < numbers.length; place++) {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    numbers[place] = result;
  }
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = counter;
}

/** A copy in uniformly random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = Math.floor(random() * (last + 1));
    [result[last], result[pick]] = [result[pick] as T, result[last] as T];
  }
  return result;
}
