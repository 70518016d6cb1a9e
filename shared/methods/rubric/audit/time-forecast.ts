/** What so much more time would give. */
export interface TimeForecast {
  minutes: number;
  answers: number;
  claims: number;
  /** About half the width of each model's interval. Null when some model would have none. */
  margin: number | null;
  /** It leaves no claim undecided. */
  everything: boolean;
}

/** An interval with a wider margin covers more than half of the scale. */
export const USEFUL_MARGIN = 0.25;
