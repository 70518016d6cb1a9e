import type { Assessed } from '../../../shared/assessment';
import type { Answer, AnswerRecord, Claim, Detail, Notice, Panel } from '../../../shared/model';
import { basisOf } from '../../../shared/panel';
import type { Method } from '../methods/method';
import { methodById } from '../methods/registry';
import type { Store } from '../store/store';

export interface RuleChange {
  settings?: Detail;
  panel?: Panel;
}

/** A review's method, with the settings and the panel by which it is scored. */
export interface Rules {
  method: Method;
  settings: Detail;
  panel: Panel;
  assess(record: AnswerRecord): Assessed;
  basis(answer: Answer, claim: Claim): string;
}

/** The stored rules, or what they would be after a change. */
export function rulesOf(store: Store, change: RuleChange = {}): Rules {
  const method = methodById(store.meta('method'), store.db.path);
  const settings = method.settings({ ...store.meta('settings'), ...change.settings });
  const panel = change.panel ?? store.meta('panel');
  const assessor = method.assessor(settings, panel);
  return {
    method,
    settings,
    panel,
    assess: (record) => ({ record, assessment: assessor(record) }),
    basis: (answer, claim) => method.basis?.(answer, claim, settings) ?? basisOf(answer, claim),
  };
}

/** What was found when the input was read, and is still so. */
export function noticesOf(store: Store, { method, settings }: Rules): Notice[] {
  return store.meta('notices').filter((notice) => !method.hasMended?.(notice, settings));
}
