import { proseFile } from '../../../import/documents/read-documents';
import { findColumn, readTable } from '../../../import/table';
import { readText } from '../../../import/text';
import { columnNames, knownNames } from './columns';

/** A table of answers without a rubric may only be missing its rubric, so "answer" alone does not make it ours. */
const ownColumns = [
  ...columnNames.claim,
  'text',
  'passage',
  'paragraph',
  '文本',
  '段落',
  '文章',
  '本文',
  'claim_labels',
];

export async function recognisesTexts(path: string): Promise<boolean> {
  if (proseFile.test(path) && !(/\.txt$/i.test(path) && /\S\t+\S/.test((await readText(path)).text))) return true;
  const table = await readTable(path, { header: knownNames });
  return findColumn(table, ownColumns) !== -1 && findColumn(table, ['level', 'rubrics', 'rubric']) === -1;
}
