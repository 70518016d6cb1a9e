import type { ApiEvent, CallName, Output, ParsedInput } from '../../shared/api';
import type { ChosenFiles } from './app/chosen-files';
import type { AppState } from './app/state';
import type { Host } from './host';
import type { Jobs } from './jobs/jobs';
import type { JudgeService } from './judges/service';
import type { OpenReviews } from './review/open-reviews';
import type { Runs } from './runs/runs';

/** One engine's parts. There are no globals, so several engines can live in one process. */
export interface Context {
  host: Host;
  app: AppState;
  files: ChosenFiles;
  jobs: Jobs;
  reviews: OpenReviews;
  judges: JudgeService;
  runs: Runs;
  emit(event: ApiEvent): void;
}

/** The handlers of one table of calls. */
export type Handlers<Calls> = {
  [Name in keyof Calls & CallName]: (
    input: ParsedInput<Name>,
    context: Context,
  ) => Output<Name> | Promise<Output<Name>>;
};
