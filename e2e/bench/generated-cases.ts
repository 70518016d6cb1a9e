import type { InspectedCase } from '../../shared/methods/rubric/import-calls';
import { quantile } from '../../shared/statistics/intervals';
import { type Random, seededRandom, shuffled } from '../../shared/statistics/random';

export interface BenchCase extends Pick<InspectedCase, 'question' | 'category' | 'answers'> {
  claims: { claim: string; level: string }[];
}

// The shape of GAPS's public workbook (Chen et al. 2025), of which only these counts are taken. Each list of eleven
// numbers holds the least value, the nine deciles and the greatest value. Lengths are in characters.
const CATEGORIES = { G1: 39, G2: 29, G3: 17, G4: 7 };
const LEVELS = { A1: 382, A2: 442, A3: 246, A4: 3, S1: 7, S2: 200, S3: 202, S4: 209 };
const CLAIMS_IN_A_CASE = [7, 11, 13, 16, 17, 19, 20, 21, 22, 24, 42];
const QUESTION_LENGTHS = [16, 26, 33, 42, 48, 63, 71, 81, 118, 180, 337];
const CLAIM_LENGTHS = [6, 29, 35, 41, 46, 51, 57, 63, 70, 83, 207];
const ANSWER_COLUMNS = {
  first_answer: { lengths: [24, 291, 632, 963, 1143, 1403, 1571, 1747, 1905, 2178, 3165], line: 52, markdown: false },
  second_answer: {
    lengths: [1164, 1988, 2295, 2513, 2601, 2733, 2939, 3156, 3329, 3549, 3967],
    line: 55,
    markdown: true,
  },
  third_answer: { lengths: [255, 468, 508, 565, 644, 784, 847, 942, 1044, 1164, 1633], line: 18, markdown: true },
};

/** So that the benchmark's search finds something. */
const SEARCHED_WORD = '肺癌';

const pick = <T>(items: readonly T[], share: number): T => items[Math.floor(share * items.length)]!;

function dealt(counts: Record<string, number>, random: Random): string[] {
  return shuffled(
    Object.entries(counts).flatMap(([name, count]) => Array<string>(count).fill(name)),
    random,
  );
}

/** `count` whole numbers with these deciles, in a random order. */
function spread(deciles: number[], count: number, random: Random): number[] {
  // Real values thin out towards the greatest, so the last tenth is bent towards its lower end.
  const bent = (share: number): number => (share <= 0.9 ? share : 0.9 + 0.1 * ((share - 0.9) / 0.1) ** 4);
  const values = Array.from({ length: count }, (_, at) => Math.round(quantile(deciles, bent(at / (count - 1)))));
  return shuffled(values, random);
}

/** Writes meaningless Chinese, in which a few words are common and most are rare, with Latin terms among them. */
function proseWriter(random: Random): (length: number) => string {
  const letters = (from: number, among: number, count: number): string =>
    String.fromCodePoint(...Array.from({ length: count }, () => from + Math.floor(random() * among)));
  const characters = [...letters(0x4e00, 20_000, 1800)];
  const words = Array.from({ length: 4000 }, (_, at) =>
    at % 5 === 4 ? letters(0x41, 26, 3) : pick(characters, random() ** 2) + pick(characters, random()),
  ).with(40, SEARCHED_WORD);
  return (length) => {
    let prose = '';
    while (prose.length < length) prose += pick(words, random() ** 4) + (random() < 0.15 ? '，' : '');
    return `${prose.slice(0, length - 1)}。`;
  };
}

/** Cases of the same shape as those of GAPS's public workbook, and with none of its text. Always the same ones. */
export function generatedCases(): BenchCase[] {
  const random = seededRandom('benchmark');
  const prose = proseWriter(random);
  function answer(length: number, lineLength: number, markdown: boolean): string {
    const lines: string[] = [];
    for (let left = length; left > 0; left -= lines.at(-1)!.length + 1) {
      const start = !markdown ? '- ' : lines.length % 8 ? `- **${prose(5).slice(0, 4)}**：` : '\n### ';
      const room = Math.min(left, Math.round(lineLength * (0.5 + random())));
      lines.push(start + prose(Math.max(room - start.length, 3)));
    }
    return lines.join('\n').trim();
  }

  const categories = dealt(CATEGORIES, random);
  const levels = dealt(LEVELS, random);
  const claims = spread(CLAIM_LENGTHS, levels.length, random).map((length, at) => ({
    claim: prose(length),
    level: levels[at]!,
  }));
  const sizes = spread(CLAIMS_IN_A_CASE, categories.length, random);
  const missing = claims.length - sizes.reduce((sum, size) => sum + size);
  const questions = spread(QUESTION_LENGTHS, categories.length, random).map(prose);
  const columns = Object.entries(ANSWER_COLUMNS).map(([name, { lengths, line, markdown }]) => ({
    name,
    texts: spread(lengths, categories.length, random).map((length) => answer(length, line, markdown)),
  }));
  return categories.map((category, at) => ({
    question: questions[at]!,
    category,
    // The first cases make up, one claim each, for what rounding has left over.
    claims: claims.splice(0, sizes[at]! + (at < Math.abs(missing) ? Math.sign(missing) : 0)),
    answers: Object.fromEntries(columns.map(({ name, texts }) => [name, texts[at]!])),
  }));
}
