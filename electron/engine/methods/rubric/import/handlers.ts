import { statSync } from 'node:fs';
import { basename, parse } from 'node:path';
import type { Handlers } from '../../../../../shared/api/call';
import type { importCalls } from '../../../../../shared/methods/rubric/import-calls';
import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import type { Context } from '../../../context';
import { unusedPath } from '../../../files/files';
import type { JobOptions } from '../../../jobs/jobs';
import { importJobs } from './jobs';

const BASE_DEADLINE_MS = 60_000;
const DEADLINE_MS_PER_BYTE = 0.02;

/** A minute, and 20 seconds more for each megabyte, so that only a parser that hangs is stopped. */
export function reading(path: string): JobOptions {
  const bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const deadlineMs = Math.min(BASE_DEADLINE_MS + bytes * DEADLINE_MS_PER_BYTE, 120 * BASE_DEADLINE_MS);
  return { label: messages.reading(basename(path)), deadlineMs };
}

export const importHandlers: Handlers<typeof importCalls, Context> = {
  'import.preview': (request, { jobs, host }) =>
    jobs.run(importJobs.preview, { ...request, dataFolder: host.dataFolder }, reading(request.path)),
  'import.inspect': (request, { jobs }) => jobs.run(importJobs.inspect, request, reading(request.path)),

  async 'import.create'(request, { jobs, reviews, host }) {
    const output = request.output ?? unusedPath(host.reviewsFolder, parse(request.path).name, 'review');
    const save = (target: string): Promise<null> =>
      jobs.run(importJobs.create, { ...request, output: target, dataFolder: host.dataFolder }, reading(request.path));
    return reviews.info(await reviews.openAfter(output, save));
  },

  'import.template': (request, { jobs }) => jobs.run(importJobs.template, request),
};
