import { expect, test } from 'vitest';
import { scratchFolder } from '../../../e2e/support/engine';
import { inputFile } from '../../../e2e/support/input-files';
import { editionName } from '../../../shared/evidence/editions';
import { describeEditions } from './editions';
import { findDocuments } from './search-index';
import { addSources, buildIndex } from './sources';

test('two editions of one file are told apart, in the list and in citations', async () => {
  const dataFolder = scratchFolder();
  const targets = ['The target is 140 mmHg.', 'The target is 130 mmHg.'];
  const paths = [...targets.map((it) => inputFile('guide.md', `Measure twice. ${it}`)), inputFile('other.md', 'Rest.')];
  const { sources } = await addSources({ dataFolder, paths });
  const described = (await describeEditions({ dataFolder })).map(({ id, ownWords }) => [id, ownWords]);
  expect(Object.fromEntries(described)).toEqual({ [sources[0].id]: targets[0], [sources[1].id]: targets[1] });

  const cited = async (chosen) =>
    findDocuments(await buildIndex({ dataFolder, sources: chosen }), 'target 140', 5).map(({ document }) => document);
  const names = sources.map((source) => editionName(source, sources));
  expect([new Set(names).size, names[2]]).toEqual([3, 'other.md']);
  expect(await cited(sources)).toEqual(names.slice(0, 2));
  expect(await cited(sources.slice(1))).toEqual(['guide.md']);
});
