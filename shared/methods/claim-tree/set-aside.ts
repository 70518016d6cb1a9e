import type { Assessed, Item, SetAside } from '../../assessment';
import { groupBy } from '../../collections';
import type { OwnId } from '../../evidence/model';
import type { AnswerRecord, Claim, Decision } from '../../model';
import { byClaim } from '../../panel';
import type { Span } from '../../quote';
import { latestDecisions } from '../../ruling';
import { align } from './align';
import { asVerdict, caseDetailSchema, claimDetailSchema, claimKinds, type Verdict } from './model';

/** The records on claims that are in no tree now, as after a change of model or library, or a merge. */
export function setAsideIn(record: AnswerRecord, items: readonly Item[]): SetAside[] {
  if (record.decisions.length === 0) return [];
  const shown = new Set(items.map(({ claim }) => claim.id));
  const withWording = groupBy(items, ({ claim }) => claim.text);
  const decisionsOn = byClaim(record.decisions);
  const removed = new Set<number | null>();
  const ruledAgain = ({ text }: Claim, { reviewer }: Decision): boolean =>
    (withWording.get(text) ?? []).some(({ ruling }) =>
      ruling.current.some((now) => now.reviewer === reviewer && now.value !== null),
    );
  // A claim is stored after the one above it.
  return record.claims
    .toSorted((first, second) => first.id - second.id)
    .flatMap((claim) => {
      if (claim.retired || removed.has(claim.parentId)) removed.add(claim.id);
      if (shown.has(claim.id) || claim.kind === claimKinds.extraction) return [];
      const records = latestDecisions(decisionsOn(claim.id))
        .map((decision) => (ruledAgain(claim, decision) ? { ...decision, value: null } : decision))
        .filter(({ value, comment, flagged }) => value !== null || comment || flagged);
      return records.length > 0 ? [{ claim, records, removed: removed.has(claim.id) }] : [];
    });
}

/** The top-level claims that may say the same as this one: those drawn from the same words, or worded alike. */
export function possibleRewordings<Held extends Pick<Item, 'claim'>>(claim: Claim, items: readonly Held[]): Held[] {
  const spanOf = ({ detail }: Claim): Span | null => claimDetailSchema.parse(detail).span;
  const own = spanOf(claim);
  const stated = items.filter((item) => item.claim.kind === claimKinds.claim);
  const wordings = stated.map((item) => ({ text: item.claim.text, span: spanOf(item.claim) }));
  const [alike = []] = align('', [claim.text], wordings);
  const sharesWords = (span?: Span | null): boolean => !!own && !!span && span.start < own.end && own.start < span.end;
  return stated.filter((_, place) => alike.includes(place) || sharesWords(wordings[place]?.span));
}

export interface RulingSetAside {
  answerId: number;
  /** The text's id. */
  id: OwnId;
  claim: string;
  ruling: Verdict;
  reviewer: string;
  comment: string;
  at: string;
}

/** The rulings that stopped counting although nobody removed their claim. */
export function rulingsSetAside({ record, assessment: { setAside = [] } }: Assessed): RulingSetAside[] {
  return setAside.flatMap(({ claim, records, removed }) =>
    records.flatMap(({ value, reviewer, comment, at }) => {
      const ruling = asVerdict(value);
      if (removed || !ruling) return [];
      const { id } = caseDetailSchema.parse(record.case.detail);
      return [{ answerId: record.answer.id, id, claim: claim.text, ruling, reviewer, comment, at }];
    }),
  );
}
