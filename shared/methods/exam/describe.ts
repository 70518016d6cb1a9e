import { percent } from '../../statistics/format';
import type { Interval } from '../../statistics/intervals';
import type { Text } from '../../text';
import { examFileMessages } from './messages/files';
import { type Dropped, dropReasons, type Sitting } from './model';

/** One line for each reason for which the filter left questions out. Unreadable records have notices of their own. */
export function describeDropped(dropped: Dropped): Text[] {
  return dropReasons.flatMap((reason) => {
    const count = dropped[reason];
    return count && reason !== 'unreadable' ? [examFileMessages.dropped(count, reason)] : [];
  });
}

export function modelName({ model, variant }: Pick<Sitting, 'model' | 'variant'>): string {
  return variant ? `${model} (${variant})` : model;
}

export function promptName({ asking }: Pick<Sitting, 'asking'>): string {
  if (!asking) return 'predictions';
  return asking.completions ? `${asking.prompt}, base` : asking.prompt;
}

export function sittingName(sitting: Omit<Sitting, 'identity'>): string {
  const seed = sitting.asking?.seed ?? null;
  const parts = [modelName(sitting), sitting.dataset, sitting.language, promptName(sitting)];
  return [...parts, ...(seed === null ? [] : [`seed ${seed}`])].join(' · ');
}

/** The model, with the "(2)" that tells apart two sittings whose conditions have the same names. */
export function shownName({ name, sitting }: { name: string; sitting: Sitting }): string {
  return modelName(sitting) + name.slice(sittingName(sitting).length);
}

/** Named after the whole sitting, since the harness's own names let one run overwrite another. */
export function resultFileName(sittingName: string): string {
  const name = sittingName.replaceAll(' · ', '-').replace(/[^\p{L}\p{N}._+-]+/gu, '_');
  return `${[...name].slice(-120).join('')}_eval.jsonl`;
}

export function percentRange(interval: Interval | null): string {
  return interval ? `${percent(interval.low)}–${percent(interval.high)}` : '–';
}

/** A change of accuracy in percentage points, with its sign. */
export function pointsChange(change: number): string {
  return `${change < 0 ? '−' : '+'}${Math.abs(change * 100).toFixed(1)}`;
}
