import { useEffect } from 'react';
import { builtinId, type JudgeInfo, type JudgeSetup } from '../../../shared/api/judges';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { type Text, verbatim } from '../../../shared/text';
import { useCall } from '../../app';
import type { Loadable } from '../../app/use-call';
import { client } from '../../client';

/** The judges and providers that are set up, following other tabs and the built-in judge's download. */
export function useJudgeSetup(): Loadable<JudgeSetup> {
  const setup = useCall('judges.list', {});
  const { reload } = setup;
  useEffect(
    () => client.subscribe((event) => ['judges-changed', 'model-download'].includes(event.type) && reload()),
    [reload],
  );
  return setup;
}

export function judgeName(id: string): Text {
  return id === builtinId ? m.builtinName : verbatim(id);
}

export function whereItRuns({ id, model, host }: JudgeInfo): string {
  if (id === builtinId) return model;
  return model === id ? host : `${model} · ${host}`;
}

/** Keeps the order of choosing, since the last judge is the one that breaks ties. */
export function toggled(ids: string[], id: string, chosen: boolean): string[] {
  const others = ids.filter((other) => other !== id);
  return chosen ? [...others, id] : others;
}
