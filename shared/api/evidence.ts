import { z } from 'zod';
import type { Edition } from '../evidence/editions';
import type { HeldSource, Source } from '../evidence/model';
import { sourceId } from '../evidence/model';
import type { Notice } from '../model';
import { call, filePath } from './call';
import { encoding } from './encodings';

export const evidenceCalls = {
  /** The files that this computer's evidence library holds. */
  'evidence.list': call({}).returns<HeldSource[]>(),
  /** Reads files, or folders of them, into the library. One that cannot be read becomes a `skipped` notice. */
  'evidence.add': call({ paths: z.array(filePath).min(1), encoding }).returns<{
    sources: Source[];
    notices: Notice[];
  }>(),
  /** What tells apart the library's files that have the same name. */
  'evidence.editions': call({}).returns<Edition[]>(),
  /** Deletes the library's copy of a file's text. Reviews keep the passages that they hold. */
  'evidence.remove': call({ id: sourceId }).returns<null>(),
};
