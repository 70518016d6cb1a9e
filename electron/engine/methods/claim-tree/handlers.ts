import { basename, parse } from 'node:path';
import type { Handlers } from '../../../../shared/api/call';
import type { ReviewInfo } from '../../../../shared/api/review';
import { UserError } from '../../../../shared/errors';
import type { claimTreeCalls } from '../../../../shared/methods/claim-tree/calls';
import { type Origin, originSchema } from '../../../../shared/methods/claim-tree/links';
import { treeInputMessages as messages } from '../../../../shared/methods/claim-tree/messages/input';
import { claimTreeId } from '../../../../shared/methods/claim-tree/model';
import type { Context } from '../../context';
import { evidenceHandlers } from '../../evidence/handlers';
import { unusedPath } from '../../files/files';
import type { Store } from '../../store/store';
import type { TextSource } from './create';
import { type CheckOptions, opening } from './draft';
import { claimTreeJobs } from './jobs';

const reading = { label: messages.reading, deadlineMs: 10 * 60_000 };

async function create(
  { host, jobs, reviews }: Context,
  options: CheckOptions & { from: TextSource; localOnly?: boolean },
  output = unusedPath(host.reviewsFolder, options.title, 'review'),
): Promise<ReviewInfo> {
  return reviews.info(
    await reviews.openAfter(output, (target) =>
      jobs.run(claimTreeJobs.create, { ...options, output: target }, reading),
    ),
  );
}

function fileOf(handle: string, { reviews }: Context): { path: string } {
  const { path, rules } = reviews.get(handle);
  if (rules.method.id !== claimTreeId) throw new UserError(messages.notClaimTrees(basename(path)));
  return { path };
}

function originOf(store: Store, answerId: number): Origin {
  const { case: held, answer } = store.record(answerId);
  const keys = { reviewId: store.meta('id'), answerKey: answer.key, answerHash: answer.hash };
  return { ...keys, title: store.meta('title'), position: held.position };
}

export const claimTreeHandlers: Handlers<typeof claimTreeCalls, Context> = {
  'claimTree.library': evidenceHandlers['evidence.list'],
  'claimTree.addSources': evidenceHandlers['evidence.add'],
  'claimTree.removeSource': evidenceHandlers['evidence.remove'],

  'claimTree.preview': (input, { jobs }) => jobs.run(claimTreeJobs.preview, input, reading),

  'claimTree.create': ({ path, encoding, text, sources, topK, output }, context) => {
    const settings = { sources, ...(topK && { topK }) };
    if (path !== undefined) {
      const { name: title, base: fileName } = parse(path);
      // A command gives one encoding for the input and the library.
      const from = { path, encoding, amongOthers: sources.length > 0 };
      return create(context, { from, title, fileName, settings }, output);
    }
    const from = { text: text.trim(), asked: '', domain: '' };
    return create(context, { from, title: opening(text, 50), settings }, output);
  },

  'claimTree.fromAnswer': ({ review, answerId, sources }, context) => {
    const { store, localOnly } = context.reviews.get(review);
    const { case: held, model, answer } = store.record(answerId);
    return create(context, {
      from: { text: answer.text ?? '', asked: held.question, domain: held.category },
      title: `${opening(store.meta('title'), 30)} · ${held.position} · ${model.name}`,
      author: model.name,
      localOnly,
      origin: originOf(store, answerId),
      settings: { sources },
    });
  },

  'claimTree.checksOf': async ({ review, answerId }, { app, files, jobs, reviews }) => {
    const paths = app.recent().flatMap(({ path, method }) => ((method ?? claimTreeId) === claimTreeId ? [path] : []));
    if (paths.length === 0) return [];
    const checks = await jobs.run(claimTreeJobs.checks, { paths, of: originOf(reviews.get(review).store, answerId) });
    for (const { path } of checks) files.grant(path, 'read');
    return checks;
  },

  'claimTree.origin': async ({ review }, { app, files, jobs, reviews }) => {
    const origin = originSchema.safeParse(reviews.get(review).store.meta('source').origin).data;
    if (!origin) return null;
    const link = await jobs.run(claimTreeJobs.origin, { paths: app.recent().map(({ path }) => path), origin });
    if (link.found) files.grant(link.found.path, 'read');
    return link;
  },

  'claimTree.retrieve': (input, { host: { dataFolder }, jobs }) =>
    jobs.run(claimTreeJobs.retrieve, { ...input, dataFolder }, { label: messages.searching }),

  'claimTree.figures': ({ review }, context) => context.jobs.run(claimTreeJobs.figures, fileOf(review, context)),

  'claimTree.setAside': ({ review }, context) => context.jobs.run(claimTreeJobs.setAside, fileOf(review, context)),

  'claimTree.report': ({ review }, context) =>
    context.jobs.run(claimTreeJobs.report, fileOf(review, context), { label: messages.counting }),
};
