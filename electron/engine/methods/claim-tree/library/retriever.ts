import { existsSync } from 'node:fs';
import type { Passage, TreeSettings } from '../../../../../shared/claim-tree/model';
import { treeInputMessages } from '../../../../../shared/messages/claim-tree-input';
import type { Context } from '../../../context';
import { Shelf } from './shelf';

/** Null when there is no library. */
export type Retrieve = (claim: string, ancestors: readonly string[]) => Promise<Passage[] | null>;

/** Searches for a run. They take turns, so that one warm worker serves them all. */
export function retriever({ host: { dataFolder }, jobs }: Context, { sources, topK }: TreeSettings): Retrieve {
  if (sources.length === 0) return async () => null;
  const shelf = new Shelf(dataFolder);
  shelf.require(sources);
  const index = shelf.indexPath(sources);
  let turn: Promise<unknown> = Promise.resolve();
  return (claim, ancestors) => {
    const found = turn.then(async () => {
      if (!existsSync(index)) {
        await jobs.run('claimTree.index', { dataFolder, sources }, { label: treeInputMessages.indexing });
      }
      return jobs.run('claimTree.search', { index, claim, ancestors, topK });
    });
    turn = found;
    return found;
  };
}
