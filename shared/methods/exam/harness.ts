import { gestaltRatio } from './gestalt';

/** The harness's two rules, quirks included, so that figures compare with its leaderboard. */
export interface HarnessMatch {
  exact: boolean;
  gestalt: boolean;
  /** One for each choice, as shown. */
  scores: number[];
  /** Best first. */
  picked: number[];
}

const markers = ['### 応答：\n', '### Answer:', '### Response:'];

/** The most characters of a line that Gestalt compares, so that a model caught in a loop cannot stall the engine. */
const LONGEST_COMPARED = 20_000;

/** The harness scores one line: the first after its response heading. */
export function harnessResponse(reply: string): string {
  const marker = markers.find((candidate) => reply.includes(candidate));
  const body = marker === undefined ? reply : (reply.split(marker)[1] ?? '');
  return (body.trim().split('\n')[0] ?? '').trim();
}

function withoutDots(words: string): string {
  return words.replaceAll('.', '').trim();
}

/** `gold` is the right choices' texts, joined by commas. */
export function harnessMatch(response: string, choices: readonly string[], gold: string): HarnessMatch {
  const cleaned = withoutDots(response);
  const compared = cleaned.slice(0, LONGEST_COMPARED);
  const scores = choices.map((choice) => (gestaltRatio(choice, compared) + gestaltRatio(compared, choice)) / 2);
  const parts = gold.split(',');
  const picked = scores
    .map((score, index) => ({ score, index }))
    .sort((x, y) => y.score - x.score)
    .slice(0, parts.length)
    .map(({ index }) => index);
  const scorable = parts.length <= choices.length;
  const pickedTexts = picked.map((index) => choices[index]).sort();
  return {
    // The harness leaves a row with more parts than choices out of its results, so neither rule can count it.
    exact: scorable && cleaned === withoutDots(gold),
    gestalt: scorable && parts.sort().every((part, at) => part === pickedTexts[at]),
    scores,
    picked,
  };
}
