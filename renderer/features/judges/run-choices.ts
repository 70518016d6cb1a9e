import { create } from 'zustand';
import type { JudgeSetup } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import { isUnfinished, type LatestRun, type RunOptions, runOptionsSchema } from '../../../shared/api/runs';
import type { RoleId } from '../../../shared/model';
import { latestRun, useApp } from '../../app/store';
import type { RunChoices } from '../method-view';

interface Changes {
  /** The panel on which the ticks were changed. */
  panel: string;
  options: Partial<RunOptions>;
}

/** What has been changed on the Judge screen, by review, so that it survives a visit to another screen. */
const useChanges = create<Record<string, Changes | undefined>>(() => ({}));

/** A run or an exam's setup gives the review a new panel, and changes to the old one's ticks then lapse. */
function changesOf({ review, panel }: ReviewInfo): Partial<RunOptions> {
  const changes = useChanges.getState()[review];
  return changes?.panel === JSON.stringify(panel) ? changes.options : { ...changes?.options, roles: undefined };
}

export function changeChoices(info: ReviewInfo, next: Partial<RunOptions>): void {
  useChanges.setState({
    [info.review]: { panel: JSON.stringify(info.panel), options: { ...changesOf(info), ...next } },
  });
}

/** The options of the next run: those of the last one, with the review's panel, and then the user's changes. */
export function chosenOptions(info: ReviewInfo, setup: JudgeSetup, latest: LatestRun | undefined): RunOptions {
  const last = latest?.options;
  const changes = changesOf(info);
  const known = new Set(setup.judges.map((judge) => judge.id));
  const chosenFor = (role: RoleId): string[] => {
    // An extractor and graders that nobody chose follow the judges, so only the last run's own choice of them is kept.
    const before = role === 'judge' || role === 'candidate' ? info.panel[role]?.map(({ id }) => id) : last?.roles[role];
    return (changes.roles?.[role] ?? before ?? []).filter((id) => known.has(id));
  };
  const roles = Object.fromEntries(info.roles.map((role) => [role, chosenFor(role)]));
  // Asking again holds for one run alone, so that a later change is never paid for unasked.
  const askAgain = isUnfinished(latest?.status ?? null) && last?.askAgain === true;
  return { ...(last ?? runOptionsSchema.parse({})), askAgain, ...changes, roles };
}

/** Once `start` has succeeded the changes are the run's options. Any that she made meanwhile stay, except asking again. */
export async function handOverChanges({ review }: ReviewInfo, start: () => Promise<void>): Promise<void> {
  const before = useChanges.getState()[review];
  await start();
  const now = useChanges.getState()[review];
  const { askAgain: _, ...options } = now?.options ?? {};
  useChanges.setState({ [review]: now && now !== before ? { ...now, options } : undefined });
}

export function useRunChoices(info: ReviewInfo | null, setup: JudgeSetup): RunChoices | null {
  const latest = useApp(latestRun);
  // `chosenOptions` reads the changes, so the screen must follow them.
  useChanges((all) => info && all[info.review]);
  if (!info) return null;
  const change = (next: Partial<RunOptions>): void => changeChoices(info, next);
  return {
    options: chosenOptions(info, setup, latest),
    mainRole: info.roles.includes('judge') ? 'judge' : 'candidate',
    answered: info.roles.includes('judge') ? (info.panel.candidate ?? []).map(({ id }) => id) : [],
    change,
    setRole: (role, ids) => change({ roles: { ...changesOf(info).roles, [role]: ids } }),
  };
}
