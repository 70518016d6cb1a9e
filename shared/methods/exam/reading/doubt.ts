/** Why a reading is not certain, with a rough chance that a reviewer reads the reply otherwise. It orders the queue. */
export const doubts = {
  /** The reply also backs another choice, or takes its answer back. */
  conflict: 0.7,
  /** No answer was found, though the reply is no refusal. */
  notFound: 0.6,
  /** It gives more or fewer choices than the question asks for. */
  count: 0.5,
  /** The answer follows from remarks, and is not stated. */
  inferred: 0.4,
  /** It states different answers, of which the last was taken. */
  changed: 0.3,
  /** Part of it was too long to read. */
  long: 0.2,
  /** It is empty, or declines to answer. */
  declined: 0.1,
} as const;

export type Doubt = keyof typeof doubts;
