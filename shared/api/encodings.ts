import { z } from 'zod';
import { call, filePath } from './call';

/** For text files that do not state their encoding, such as "gbk" or "shift_jis". By default it is detected. */
export const encoding = z.string().max(100).optional();

/** A text file that is not plainly Unicode. */
export interface DoubtfulFile {
  name: string;
  /** The encoding that it is read in. */
  encoding: string;
  /** A few of its words that depend on the encoding, as they then read. */
  excerpt: string;
}

export const encodingCalls = {
  /** Those of the files whose encoding the user should check. Workbooks and unreadable files are passed over. */
  'encoding.check': call({ paths: z.array(filePath).max(1000), encoding }).returns<DoubtfulFile[]>(),
};
