import { existsSync } from 'node:fs';
import type { Passage, Source } from '../../../shared/evidence/model';
import { evidenceMessages } from '../../../shared/messages/evidence';
import { typographyMessages } from '../../../shared/messages/typography';
import type { Text } from '../../../shared/text';
import type { Host } from '../host';
import type { Jobs } from '../jobs/jobs';
import { evidenceJobs } from './jobs';
import { EvidenceLibrary } from './library';

/** Null when there is no library. */
export type Retrieve = (claim: string, ancestors: readonly string[]) => Promise<Passage[] | null>;

/** What a run should know about the sources that it is about to search. */
export function sourceWarnings({ dataFolder }: Host, sources: readonly Source[]): Text[] {
  const library = new EvidenceLibrary(dataFolder);
  return sources
    .filter((source) => library.wasReadByEarlierVersion(source))
    .map(({ name }) => typographyMessages.readByEarlierVersion(name));
}

/** Searches for a run. They take turns, so that one warm worker serves them all. */
export function retriever(
  { host: { dataFolder }, jobs }: { host: Host; jobs: Jobs },
  { sources, topK }: { sources: Source[]; topK: number },
): Retrieve {
  if (sources.length === 0) return async () => null;
  const library = new EvidenceLibrary(dataFolder);
  library.require(sources);
  const index = library.indexPath(sources);
  let turn: Promise<unknown> = Promise.resolve();
  return (claim, ancestors) => {
    const found = turn.then(async () => {
      if (!existsSync(index)) {
        await jobs.run(evidenceJobs.index, { dataFolder, sources }, { label: evidenceMessages.indexing });
      }
      return jobs.run(evidenceJobs.search, { index, claim, ancestors, topK });
    });
    turn = found;
    return found;
  };
}
