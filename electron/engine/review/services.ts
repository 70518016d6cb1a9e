import type { ChosenFiles } from '../app/chosen-files';
import type { AppState } from '../app/state';
import type { Host } from '../host';
import type { Jobs } from '../jobs/jobs';
import type { Methods } from './method';
import type { OpenReviews } from './open-reviews';

/** What the calls on reviews need of the engine. */
export interface ReviewServices {
  host: Host;
  app: AppState;
  files: ChosenFiles;
  jobs: Jobs;
  methods: Methods;
  reviews: OpenReviews;
}
