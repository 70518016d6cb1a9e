/** The question of the template's example case. An import warns while it is still there. */
export const EXAMPLE_QUESTION =
  'Example: an adult develops wheeze, hives and hypotension minutes after an antibiotic. What is the first treatment?';
