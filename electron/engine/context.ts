import type { ResultsMethod } from './results/method';
import type { Methods } from './review/method';
import type { RunMethod } from './runs/contract';
import type { RunServices } from './runs/services';
import type { TeamMethod } from './team/method';

/** One engine's parts, as a method's handlers get them. There are no globals, so several engines can live in one process. */
export interface Context extends RunServices {
  methods: Methods<RunMethod & ResultsMethod & TeamMethod>;
}
