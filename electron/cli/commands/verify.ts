import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { ReviewInfo } from '../../../shared/api/review';
import { UserError } from '../../../shared/errors';
import type { Source } from '../../../shared/evidence/model';
import { isReviewPath } from '../../../shared/file-names';
import { cautionsOf } from '../../../shared/methods/claim-tree/cautions';
import { treeInputMessages as messages } from '../../../shared/methods/claim-tree/messages/input';
import { claimTreeId } from '../../../shared/methods/claim-tree/model';
import { noticeOf } from '../../../shared/model';
import { checkFormat } from '../../../shared/output-format';
import type { Engine } from '../../engine';
import { readCorpus } from '../corpus';
import { addEncodingFlag, type EncodingFlag, reading } from '../encoding-flag';
import {
  addAskAgainFlag,
  addModelRunFlags,
  type ModelRunFlags,
  printEstimate,
  reviewPathFor,
  runWithProgress,
  useModels,
  warnOfNewSettings,
} from '../model-runs';
import { wholeNumber } from '../numbers';
import { type ExitCode, exitCodes, withEngine } from '../session';
import { print, printJson, say, usageError, warn, warnOfNotices } from '../terminal';
import { figuresText, treesText } from '../tree-text';
import { savedPath, workingReview } from '../working-review';

interface VerifyFlags extends ModelRunFlags, EncodingFlag {
  corpus?: string[];
  model?: string;
  retrieveOnly?: boolean;
  topK?: number;
}

const outputFormats = ['xlsx', 'csv', 'json'];

const EXAMPLES = `
INPUT is a document, a workbook or JSONL with a "text" or "claim" column, or a .review to resume.

Examples:
  second-opinion verify answers.xlsx --corpus guidelines/ --model MODEL -o checked.xlsx
  second-opinion verify claims.jsonl --corpus corpus.jsonl --retrieve-only --top-k 5 --json`;

async function findEvidence(engine: Engine, path: string, corpus: string[], flags: VerifyFlags): Promise<ExitCode> {
  if (corpus.length === 0) throw usageError('--retrieve-only needs a library: give --corpus PATH.');
  const library = await readCorpus(engine, corpus, flags);
  const output = flags.output && !flags.dryRun ? resolve(flags.output) : undefined;
  const request = { path, encoding: flags.encoding, sources: library.sources, topK: flags.topK, output };
  const found = await reading(engine, [path], flags, engine.call('claimTree.retrieve', request));
  const notices = [...library.notices, ...found.notices];
  const skipped = warnOfNotices(notices);
  if (flags.json) printJson({ claims: found.claims, warnings: notices.map(({ text }) => text.en) });
  else if (output) say(`Wrote ${output}`);
  else print(treesText(found.claims));
  return skipped ? exitCodes.incomplete : exitCodes.done;
}

async function openCheck(engine: Engine, path: string, sources: Source[], flags: VerifyFlags): Promise<ReviewInfo> {
  const { topK, encoding } = flags;
  if (!isReviewPath(path)) {
    const output = await workingReview(engine, reviewPathFor(path, flags), flags);
    return reading(engine, [path], flags, engine.call('claimTree.create', { path, encoding, sources, topK, output }));
  }
  const info = await engine.call('review.open', { path: await workingReview(engine, path, flags) });
  if (info.method !== claimTreeId) throw new UserError(messages.notClaimTrees(path));
  const settings = { ...(sources.length > 0 && { sources }), ...(topK && { topK }) };
  await warnOfNewSettings(engine, info, settings, claimTreeId);
  return engine.call('review.setSettings', { review: info.review, settings });
}

async function growTrees(engine: Engine, path: string, corpus: string[], flags: VerifyFlags): Promise<ExitCode> {
  const { model } = flags;
  if (!model) throw usageError('Name the model with --model ID, or only find evidence with --retrieve-only.');
  await useModels(engine, [model], flags);
  const library = await readCorpus(engine, corpus, flags);
  const info = await openCheck(engine, path, library.sources, flags);
  const { review } = info;
  // Again, since only an open review can tell which file it was made from.
  if (flags.output) await engine.call('app.checkOutput', { output: resolve(flags.output), paths: [] });
  const notices = [...library.notices, ...info.notices];
  if ((info.settings.sources as Source[]).length === 0) notices.push(noticeOf('warning', messages.ownKnowledge));
  const skipped = warnOfNotices(notices);
  const choices = { roles: { judge: [model] } };
  if (flags.dryRun) {
    await printEstimate(engine, review, choices, flags);
    return exitCodes.done;
  }

  const status = await runWithProgress(engine, review, choices, flags);
  const finished = status.state === 'finished';
  if (finished && flags.output) {
    await engine.call('results.export', { review, output: resolve(flags.output) });
    say(`Wrote ${resolve(flags.output)}`);
  }
  const { claims, figures } = await engine.call('claimTree.report', { review });
  const { incomplete, withoutClaims, setAside } = cautionsOf(figures);
  if (finished && incomplete) warn(incomplete);
  const unchecked = [withoutClaims, setAside].filter((caution) => caution !== null);
  unchecked.forEach(warn);
  const warnings = [...notices.map(({ text }) => text), ...unchecked].map(({ en }) => en);
  if (flags.json) printJson({ claims, figures, review: await savedPath(engine, info.review, info.path), warnings });
  else if (finished) print(`${treesText(claims)}\n\n${figuresText(figures)}`);
  if (!finished) return exitCodes.stopped;
  return skipped || incomplete ? exitCodes.incomplete : exitCodes.done;
}

async function verify(engine: Engine, input: string, flags: VerifyFlags): Promise<ExitCode> {
  const path = resolve(input);
  const corpus = (flags.corpus ?? []).map((source) => resolve(source));
  if (flags.output) {
    checkFormat(flags.output, flags.retrieveOnly ? outputFormats : [...outputFormats, 'review']);
    await engine.call('app.checkOutput', {
      output: resolve(flags.output),
      paths: [path, reviewPathFor(path, flags), ...corpus],
    });
  }
  return (flags.retrieveOnly ? findEvidence : growTrees)(engine, path, corpus, flags);
}

export function registerVerify(program: Command): void {
  const command = program
    .command('verify')
    .description('fact-check texts or claims against your own documents, with claim trees')
    .argument('<INPUT>', 'the texts or claims to check')
    .option(
      '--corpus <PATH...>',
      "PDF, Word, Markdown, text or JSONL files, or folders (default: the model's own knowledge)",
    )
    .option('--model <ID>', 'the model that lists and checks the claims')
    .option('--retrieve-only', 'only find the best documents for each claim; call no model')
    .option(
      '--top-k <N>',
      'passages for each node, or documents with --retrieve-only (default: 5)',
      wholeNumber(1, 100),
    );
  addModelRunFlags(addAskAgainFlag(addEncodingFlag(command)), 'write the result as .xlsx, .csv or .json')
    .addHelpText('after', EXAMPLES)
    .action((input: string, flags: VerifyFlags) => withEngine((engine) => verify(engine, input, flags)));
}
