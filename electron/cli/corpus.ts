import { UserError } from '../../shared/errors';
import type { Source } from '../../shared/evidence/model';
import type { Notice } from '../../shared/model';
import { joinTexts } from '../../shared/text';
import type { Engine } from '../engine';
import type { EncodingFlag } from './encoding-flag';

/** Adds what `--corpus` names to the evidence library. */
export async function readCorpus(
  engine: Engine,
  paths: string[],
  { encoding }: EncodingFlag,
): Promise<{ sources: Source[]; notices: Notice[] }> {
  if (paths.length === 0) return { sources: [], notices: [] };
  const added = await engine.call('evidence.add', { paths, encoding });
  // A library that was asked for must never give way to the model's own knowledge.
  if (added.sources.length === 0)
    throw new UserError(
      joinTexts(
        added.notices.map(({ text }) => text),
        '\n',
      ),
    );
  return added;
}
