import { basename } from 'node:path';
import { quantile } from '../../shared/statistics/intervals';
import { type Build, builds, givenWorkbook, rounds } from './settings';

/** By name. Less is better in each. */
export type Figures = Record<string, number>;

const shown = (value: number): number => Number(value.toFixed(value < 2 ? 3 : value < 100 ? 2 : 0));

/** Measures each build in each round, prints the medians side by side, and gives them, this clone's first. */
export async function measureEach(title: string, once: (build: Build) => Promise<Figures>): Promise<Figures[]> {
  const samples = new Map<Build, Figures[]>(builds.map((build) => [build, []]));
  for (let round = 0; round < rounds; round++) {
    // The builds take turns at going first, so that a warm cache or a drifting machine favours neither.
    for (const build of round % 2 ? builds.toReversed() : builds) samples.get(build)!.push(await once(build));
  }
  const sorted = (build: Build, figure: string): number[] =>
    samples
      .get(build)!
      .map((figures) => figures[figure]!)
      .sort((a, b) => a - b);
  const median = (build: Build, figure: string): number => quantile(sorted(build, figure), 0.5);

  const [ours, other] = builds as [Build, Build?];
  function row(figure: string): object {
    const cells = builds.flatMap((build) => {
      const values = sorted(build, figure).map(shown);
      const range = rounds > 1 ? [[`${build.name}'s range`, `${values[0]} to ${values.at(-1)}`]] : [];
      return [[build.name, shown(median(build, figure))], ...range];
    });
    if (other) cells.push(['this / other', shown(median(ours, figure) / median(other, figure))]);
    return Object.fromEntries(cells);
  }
  const names = Object.keys(samples.get(ours)![0]!);
  console.log(`\n${title}; ${givenWorkbook ? basename(givenWorkbook) : 'the generated workbook'}`);
  console.table(Object.fromEntries(names.map((figure) => [figure, row(figure)])));
  return builds.map((build) => Object.fromEntries(names.map((figure) => [figure, median(build, figure)])));
}

/** The same, where the targets are for this clone's build alone. */
export async function measure(title: string, once: (build: Build) => Promise<Figures>): Promise<Figures> {
  return (await measureEach(title, once))[0]!;
}
