import type { Handlers } from '../../../shared/api/call';
import type { identifierListCalls } from '../../../shared/api/identifiers';
import type { Find, IdentifierList } from '../../../shared/identifiers/masking';
import type { Host } from '../host';
import type { Jobs } from '../jobs/jobs';
import type { Store } from '../store/store';
import { maskJobs } from './jobs';

interface ListedReview {
  path: string;
  store: Store;
  blind: unknown;
}

interface Services {
  host: Host;
  jobs: Jobs;
  reviews: { get(handle: string): ListedReview };
}

/** The last scan of each open review. Masking opens the review anew, so none outlives the register that it used. */
const scans = new WeakMap<ListedReview, { stamp: string; done: Promise<{ list: IdentifierList; clean: string }> }>();

/** A comment's words would show a blind reviewer what her colleague thinks. */
const withoutExcerpts = (finds: Find[]): Find[] => finds.map((find) => ({ ...find, excerpt: '' }));

export async function listIdentifiers(
  review: ListedReview,
  { host, jobs }: Omit<Services, 'reviews'>,
): Promise<IdentifierList> {
  const { db } = review.store;
  const stamp = `${db.value('SELECT total_changes()')} ${db.value('PRAGMA data_version')}`;
  let scan = scans.get(review);
  if (scan?.stamp !== stamp) {
    const earlier = scan?.done.catch(() => undefined);
    const rescan = async (): Promise<{ list: IdentifierList; clean: string }> =>
      jobs.run(maskJobs.list, { path: review.path, dataFolder: host.dataFolder, clean: (await earlier)?.clean ?? '' });
    scan = { stamp, done: rescan() };
    scans.set(review, scan);
    scan.done.catch(() => scans.delete(review));
  }
  const { list } = await scan.done;
  return review.blind ? { ...list, finds: withoutExcerpts(list.finds), kept: withoutExcerpts(list.kept) } : list;
}

export const maskHandlers: Handlers<typeof identifierListCalls, Services> = {
  'identifiers.list': ({ review }, services) => listIdentifiers(services.reviews.get(review), services),
};
