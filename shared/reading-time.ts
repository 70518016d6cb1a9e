import { sumOf } from './collections';

/** How fast a reviewer works. */
export interface Pace {
  /** Her reading time as a multiple of the default's. */
  reading: number;
  secondsPerClaim: number;
  /** False while there is too little of her work to go by. */
  measured: boolean;
}

export const DEFAULT_PACE: Pace = { reading: 1, secondsPerClaim: 10, measured: false };

const CHARACTERS_A_MINUTE = 600;
const WORDS_A_MINUTE = 250;
/** A text with this share of Chinese or Japanese characters is read by the character. */
const LEAST_CJK_SHARE = 0.1;

const isCjk = (code: number): boolean => (code >= 0x3040 && code <= 0x9fff) || (code >= 0xff66 && code <= 0xff9f);

/** The time that it takes to read these texts together, such as a question and its answer, at the default pace. */
export function readingSeconds(...texts: (string | null)[]): number {
  let [characters, cjk, words] = [0, 0, 0];
  for (const written of texts) {
    if (!written) continue;
    characters += written.length;
    let inWord = false;
    for (let index = 0; index < written.length; index++) {
      const code = written.charCodeAt(index);
      if (isCjk(code)) cjk++;
      if (code > 0x20 && !inWord) words++;
      inWord = code > 0x20;
    }
  }
  return 60 * (cjk >= LEAST_CJK_SHARE * characters ? characters / CHARACTERS_A_MINUTE : words / WORDS_A_MINUTE);
}

/** The time to read, where `reading` comes from `readingSeconds`, and to decide so many claims. */
export function workSeconds(reading: number, claims: number, pace = DEFAULT_PACE): number {
  return claims > 0 ? reading * pace.reading + claims * pace.secondsPerClaim : 0;
}

/** One decision that a reviewer made in the app. */
export interface TimedDecision {
  answerId: number;
  /** In milliseconds. */
  at: number;
  /** The `readingSeconds` of its question and answer. */
  reading: number;
}

/** A longer wait between two decisions, beyond three times the default reading, was a break. */
const IDLE_SECONDS = 180;
const SLOWEST_READING = 3;
const FEWEST = { claims: 10, answers: 3 };
/** Keys that were pressed without reading must not promise hours of work in minutes. */
const FASTEST = { reading: 0.1, secondsPerClaim: 2 };

/** Her pace, from her decisions in the order in which she made them. Breaks are left out. */
export function measuredPace(decisions: readonly TimedDecision[]): Pace {
  const gaps = decisions.flatMap((decision, index) => {
    const before = decisions[index - 1];
    if (!before) return [];
    const opened = before.answerId !== decision.answerId;
    const reading = opened ? decision.reading : 0;
    const seconds = (decision.at - before.at) / 1000;
    return seconds >= 0 && seconds <= IDLE_SECONDS + SLOWEST_READING * reading ? [{ opened, reading, seconds }] : [];
  });
  const claims = gaps.filter(({ opened }) => !opened);
  const answers = gaps.filter(({ reading }) => reading > 0);
  if (claims.length < FEWEST.claims || answers.length < FEWEST.answers) return DEFAULT_PACE;
  const perClaim = sumOf(claims, ({ seconds }) => seconds) / claims.length;
  const reading = sumOf(answers, ({ seconds }) => seconds - perClaim) / sumOf(answers, (gap) => gap.reading);
  return {
    reading: Math.max(FASTEST.reading, reading),
    secondsPerClaim: Math.max(FASTEST.secondsPerClaim, perClaim),
    measured: true,
  };
}
