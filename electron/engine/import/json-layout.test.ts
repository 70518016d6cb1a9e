import { expect, test } from 'vitest';
import { inputFile } from '../../../e2e/support/input-files';
import { parseRecords } from './json';
import { readTable } from './table';

const read = (source) =>
  parseRecords(source, 'a.json').records.map(({ line, key, group, value }) => [line, group, key, value.q].join(' '));

test.each([
  ['keyed by id, in the file’s order', '{\n"20": {"q": "a"},\n"3": {"q": "b"}}', ['2  20 a', '3  3 b']],
  ['one record keyed by id', '{"20": {"q": "a"}}', ['1  20 a']],
  ['keyed under a name', '{"version": 1, "data": {"x": {"q": "a"},\n"y": {"q": "b"}}}', ['1  x a', '2  y b']],
  [
    'grouped',
    '{"title": "t", "2022": [{"q": "a"},\n{"q": "b"}], "none": [],\n"2021": [{"q": "c"}]}',
    ['1 2022  a', '2 2022  b', '3 2021  c'],
  ],
  ['grouped and keyed', '{"heart": {"1": {"q": "a"}},\n"lung": {"2": {"q": "b"}}}', ['1 heart 1 a', '2 lung 2 b']],
  [
    'grouped in named lists',
    '{"heart": {"questions": [{"q": "a"}]}, "lung": {"questions": [\n{"q": "b"}]}}',
    ['1 heart  a', '2 lung  b'],
  ],
  ['one record with two lists', '{"prompt": [{"role": "user"}], "rubrics": [{"criterion": "c"}]}', ['1   ']],
  ['one record with two like lists', '{"q": "a", "must": [{"claim": "c"}], "nice": [{"claim": "d"}]}', ['1   a']],
])('records %s', (_, source, records) => expect(read(source)).toEqual(records));

test('a table takes ids and categories from the names, unless a record has its own', async () => {
  const path = inputFile('a.json', '{"heart": {"a": {"q": "1"}}, "lung": {"b": {"q": "2", "id": "own"}}}');
  const { columns, rows } = await readTable(path);
  expect([columns, ...rows.map(({ cells }) => cells)]).toEqual([
    ['q', 'id', 'category'],
    ['1', 'a', 'heart'],
    ['2', 'own', 'lung'],
  ]);
});
