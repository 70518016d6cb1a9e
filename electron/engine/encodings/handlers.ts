import type { Handlers } from '../../../shared/api/call';
import type { encodingCalls } from '../../../shared/api/encodings';
import type { Jobs } from '../jobs/jobs';
import { encodingJobs } from './jobs';

export const encodingHandlers: Handlers<typeof encodingCalls, { jobs: Jobs }> = {
  'encoding.check': (input, { jobs }) => jobs.run(encodingJobs.check, input),
};
