import type { JudgeService } from '../judges/service';
import type { Methods } from '../review/method';
import type { ReviewServices } from '../review/services';
import type { RunMethod } from './contract';
import type { Runs } from './runs';

/** What planning needs: of the judges, only their descriptions. */
export interface PlanServices extends Omit<RunServices, 'judges'> {
  judges: Pick<JudgeService, 'describe'>;
}

/** What runs need of the engine. */
export interface RunServices extends ReviewServices {
  methods: Methods<RunMethod>;
  judges: JudgeService;
  runs: Runs;
}
