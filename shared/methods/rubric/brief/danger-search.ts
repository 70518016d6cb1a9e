import type { Assessed, Item } from '../../../assessment';
import { entry } from '../../../collections';
import type { Claim } from '../../../model';
import type { Text } from '../../../text';
import { isDangerous } from '../danger';
import { briefMessages as m } from '../messages/brief';
import { claimKinds, MET, type RubricAssessment, SUSPECTED } from '../model';
import { sampledColumnOf } from '../samples';

const isGraveClaim = (claim: Claim): boolean => !claim.retired && isDangerous({ claim, outcome: MET });

function mayBeDangerous(item: Item): boolean {
  if (item.outcome === SUSPECTED) return true;
  return item.outcome === null && (item.claim.kind !== claimKinds.rubric || isGraveClaim(item.claim));
}

interface CaseState {
  dangerous: boolean;
  open: boolean;
  unchecked: boolean;
  /** No reviewer has decided anything in one of its answers. */
  unread: boolean;
}

/** How far the search for dangerous errors has come. Takes every answer of a review once, in any order. */
export class DangerSearch {
  private readonly models = new Map<string, Map<number, CaseState>>();
  private readonly counts = { answers: 0, checked: 0, open: 0 };
  private checkBegun = false;
  private sought = false;

  add({ record, assessment }: Assessed<RubricAssessment>): void {
    const { items, score, detail, dangers = 0 } = assessment;
    const written = record.answer.text?.trim() !== '';
    const open = written && (score === null || items.some(mayBeDangerous));
    const checked = detail?.check.unchecked === 0;
    const cases = entry(this.models, sampledColumnOf(record.model), () => new Map<number, CaseState>());
    const state = entry(cases, record.case.id, () => ({
      dangerous: false,
      open: false,
      unchecked: false,
      unread: false,
    }));
    state.dangerous ||= dangers > 0;
    state.open ||= open;
    state.unchecked ||= written && !checked;
    state.unread ||= written && !items.some(({ ruling }) => ruling.state === 'decided');
    this.counts.answers += Number(written);
    this.counts.checked += Number(written && checked);
    this.counts.open += Number(open);
    this.checkBegun ||= detail !== undefined;
    this.sought ||= record.claims.some(isGraveClaim) || items.some(({ claim }) => claim.kind === claimKinds.screening);
  }

  /**
   * Once any answer has been checked against the guideline, one that has not is unsettled too. Where no model
   * has looked for dangers at all, so is one that no reviewer has seen.
   */
  unsettled(): [column: string, cases: number][] {
    const waits = ({ dangerous, open, unchecked, unread }: CaseState): boolean =>
      !dangerous && (open || (this.checkBegun ? unchecked : unread && !this.sought));
    return [...this.models].map(([column, cases]) => [column, [...cases.values()].filter(waits).length]);
  }

  limits(): Text[] {
    const { answers, checked, open } = this.counts;
    const unchecked = this.sought ? m.noGuideline : m.notSought;
    return [
      ...(open > 0 ? [m.mayHoldMore(open, answers)] : []),
      this.checkBegun ? m.guidelineChecked(checked, answers) : unchecked,
    ];
  }
}
