import type { Assessed } from '../../../shared/assessment';
import type { HandRule } from '../../../shared/by-hand';
import {
  type Answer,
  type AnswerRecord,
  type Claim,
  type Detail,
  type Notice,
  noticeOf,
  type Panel,
  roleIds,
} from '../../../shared/model';
import { basisOf } from '../../../shared/panel';
import { canonical } from '../../../shared/setup';
import { readModels } from '../store/records';
import type { Store } from '../store/store';
import type { Methods, ReviewMethod } from './method';

export interface RuleChange {
  settings?: Detail;
  panel?: Panel;
}

/** A review's method, with the settings and the panel by which it is scored. */
export interface Rules<Method extends ReviewMethod = ReviewMethod> {
  method: Method;
  settings: Detail;
  panel: Panel;
  byHand: HandRule | null;
  assess(record: AnswerRecord): Assessed;
  basis(answer: Answer, claim: Claim): string;
}

/** The stored rules, or what they would be after a change. */
export function rulesOf<Method extends ReviewMethod>(
  store: Store,
  methods: Methods<Method>,
  change: RuleChange = {},
): Rules<Method> {
  const method = methods.byId(store.meta('method'), store.db.shownPath);
  const stored = store.meta('settings');
  const settings = method.settings({ ...stored, ...change.settings }, stored);
  const panel = change.panel ?? store.meta('panel');
  const assessor = method.assessor(settings, panel);
  return {
    method,
    settings,
    panel,
    byHand: method.handRule?.(settings) ?? null,
    assess: (record) => ({ record, assessment: assessor(record) }),
    basis: (answer, claim) => method.basis?.(answer, claim, settings) ?? basisOf(answer, claim),
  };
}

/** Whether the two assess every answer alike for as long as no vote has been cast. */
export function differsOnlyInVoters(first: Rules, second: Rules): boolean {
  const rest = ({ method: { mereVoters = [] }, settings, panel }: Rules): string =>
    canonical([settings, roleIds.map((role) => (mereVoters.includes(role) ? [] : (panel[role] ?? [])))]);
  return rest(first) === rest(second);
}

/** What was found when the input was read, and is still so, and what is doubtful in the settings. */
export function noticesOf(store: Store, { method, settings }: Rules): Notice[] {
  const models = readModels(store.db).map(({ name }) => name);
  const notices = [
    ...store.meta('notices').filter((notice) => !method.hasMended?.(notice, settings)),
    ...store.meta('generatedNotices').filter(({ subject = '' }) => models.includes(subject)),
    ...(method.cautions?.(settings) ?? []).map((caution) => noticeOf('warning', caution)),
  ];
  return method.currentNotices?.(notices, store.db, settings) ?? notices;
}
