import { create } from 'zustand';
import type { JudgeSetup } from '../../../shared/api/judges';
import type { ReviewInfo } from '../../../shared/api/review';
import { type RunOptions, runOptionsSchema } from '../../../shared/api/runs';
import type { RoleId } from '../../../shared/model';
import type { RunChoices } from '../method-view';

/** What has been changed on the Judges screen, so that it survives a visit to another screen. */
const useChanges = create<Record<string, Partial<RunOptions>>>(() => ({}));

/** A run or an exam's setup gives the review a new panel, and changes to the old one then lapse. */
const keyOf = ({ review, panel }: ReviewInfo): string => JSON.stringify([review, panel]);

/** The options of the next run: those of the last one, with the review's panel, and then the user's changes. */
export function chosenOptions(info: ReviewInfo, setup: JudgeSetup, last: RunOptions | null): RunOptions {
  const changes = useChanges.getState()[keyOf(info)];
  const known = new Set(setup.judges.map((judge) => judge.id));
  const chosenFor = (role: RoleId): string[] => {
    // An extractor and graders that nobody chose follow the judges, so only the last run's own choice of them is kept.
    const before = role === 'judge' || role === 'candidate' ? info.panel[role]?.map(({ id }) => id) : last?.roles[role];
    return (changes?.roles?.[role] ?? before ?? []).filter((id) => known.has(id));
  };
  const roles = Object.fromEntries(info.roles.map((role) => [role, chosenFor(role)]));
  return { ...(last ?? runOptionsSchema.parse({})), askAgain: false, ...changes, roles };
}

export function useRunChoices(info: ReviewInfo | null, setup: JudgeSetup, last: RunOptions | null): RunChoices | null {
  // `chosenOptions` reads the changes, so the screen must follow them.
  useChanges((all) => info && all[keyOf(info)]);
  if (!info) return null;
  const change = (next: Partial<RunOptions>): void =>
    useChanges.setState((all) => ({ [keyOf(info)]: { ...all[keyOf(info)], ...next } }));
  return {
    options: chosenOptions(info, setup, last),
    mainRole: info.roles.includes('judge') ? 'judge' : 'candidate',
    answered: info.roles.includes('judge') ? (info.panel.candidate ?? []).map(({ id }) => id) : [],
    change,
    setRole: (role, ids) => change({ roles: { ...useChanges.getState()[keyOf(info)]?.roles, [role]: ids } }),
  };
}
