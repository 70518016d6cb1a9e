import type { Handlers } from '../../../shared/api/call';
import type { evidenceCalls } from '../../../shared/api/evidence';
import { evidenceMessages } from '../../../shared/messages/evidence';
import type { Host } from '../host';
import type { Jobs } from '../jobs/jobs';
import { evidenceJobs } from './jobs';
import { EvidenceLibrary } from './library';

export const evidenceHandlers: Handlers<typeof evidenceCalls, { host: Host; jobs: Jobs }> = {
  'evidence.list': (_input, { host }) => new EvidenceLibrary(host.dataFolder).list(),

  'evidence.add': ({ paths, encoding }, { host: { dataFolder }, jobs }) =>
    jobs.run(evidenceJobs.add, { dataFolder, paths, encoding }, { label: evidenceMessages.indexing }),

  'evidence.editions': (_input, { host: { dataFolder }, jobs }) => jobs.run(evidenceJobs.editions, { dataFolder }),

  'evidence.remove': async ({ id }, { host }) => {
    await new EvidenceLibrary(host.dataFolder).remove(id);
    return null;
  },
};
