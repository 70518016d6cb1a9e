import { entry } from '../../../../../shared/collections';
import type { LevelReading, Mapping } from '../../../../../shared/methods/rubric/import-calls';
import { layoutMessages as messages } from '../../../../../shared/methods/rubric/messages/import-layouts';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { Text } from '../../../../../shared/text';
import type { ReadCase } from './cases';
import { carriesOwnPoints } from './claims';
import { usualLevel, valueKey } from './written-values';

/** Where no claim has a level, all weigh the same. At these levels a miss is not taken for a danger. */
const EVEN_LEVELS = { merit: 'A2', defect: 'S2' };

interface LevelRules {
  chosen: Mapping['levels'];
  points: RubricSettings['points'];
  /** Whether a level that has no points may be read by its usual meaning. */
  guess: boolean;
}

/** Points that cannot be read are still a weight, and may be a defect's. */
function isUnweighted({ level, detail }: ReadCase['claims'][number]['draft']): boolean {
  return level === '' && String(detail.points ?? '').trim() === '';
}

/** Gives each claim the level that its written one stands for, and says how each was read. Changes the cases. */
export function readLevels(cases: ReadCase[], rules: LevelRules, warn: (text: Text) => void): LevelReading[] {
  const { points, guess } = rules;
  const all = cases.flatMap(({ claims }) => claims.map(({ draft }) => draft));
  const claims = all.filter((claim) => !carriesOwnPoints(claim));
  const unlevelled = claims.length === all.length && claims.every(isUnweighted);
  const known = (level: string): string =>
    Object.keys(points).find((name) => valueKey(name) === valueKey(level)) ?? level;
  const chosen = new Map(
    Object.entries(rules.chosen ?? {}).map(([written, level]) => [valueKey(written), known(level)]),
  );
  const readings = new Map<string, LevelReading>();
  const guessed: LevelReading[] = [];
  for (const claim of claims) {
    const written = unlevelled && claim.detail.type === 'negative' && guess ? 'negative' : claim.level;
    const reading = entry(readings, valueKey(written), () => {
      const given = chosen.get(valueKey(written));
      const even = written === '' ? EVEN_LEVELS.merit : EVEN_LEVELS.defect;
      const usual = guess && !Object.hasOwn(points, written) ? (unlevelled ? even : usualLevel(written)) : undefined;
      const found = { written, level: given ?? usual ?? written, claims: 0 };
      if (given === undefined && usual !== undefined) guessed.push(found);
      return found;
    });
    reading.claims++;
    if (reading.level === reading.written) continue;
    if (claim.level !== '') claim.detail.written_level = claim.level;
    claim.level = reading.level;
  }
  if (guessed.length > 0) {
    const pairs = guessed.map(({ written, level }) => ({ written, level, points: points[level] ?? 0 }));
    warn(
      unlevelled
        ? messages.noLevels(
            pairs
              .map(({ level }) => level)
              .sort()
              .join(' / '),
          )
        : messages.levelsRead(pairs),
    );
  }
  const unused = Object.keys(rules.chosen ?? {}).filter((written) => !readings.has(valueKey(written)));
  if (unused.length > 0 && cases.length > 0) warn(messages.notInFile(unused));
  return [...readings.values()];
}
