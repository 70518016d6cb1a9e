import { importMessages as messages } from '../../../../../shared/methods/rubric/messages/import';
import {
  claimKinds,
  isNegative,
  pointsOf,
  type RubricSettings,
  SCREENING_KEY,
} from '../../../../../shared/methods/rubric/model';
import type { Detail } from '../../../../../shared/model';
import { writtenPoints } from '../../../import/numbers';
import type { TableRow } from '../../../import/table';
import type { ClaimDraft } from '../../../store/draft';
import { CaseProblem, type CellPlace, type Findings } from './findings';
import { keyMaker, tidy } from './keys';
import { isNamed } from './names';
import { stringOf } from './result-cell';
import type { WrittenClaim } from './rubric-cell';

export interface ReadClaim {
  draft: ClaimDraft;
  spot: CellPlace;
  /** Every row that gives the claim. */
  rows: TableRow[];
}

export const screeningClaim: ClaimDraft = {
  key: SCREENING_KEY,
  kind: claimKinds.screening,
  number: 1,
  text: '',
  level: '',
  detail: {},
};

const roles = ['claim', 'level', 'type', 'desc', 'points'] as const;
const types: [RegExp, string][] = [
  [/^(pos|\+|正向?|正面|加分|肯定|ポジティブ|加点)$/, 'positive'],
  [/^(neg|-|负向?|负面|扣分|否定|負|ネガティブ|減点)$/, 'negative'],
];

/** The fields under our own names, where they have another or are in another case. */
function renamed(fields: Record<string, unknown>): Detail {
  const taken = new Set(Object.keys(fields));
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => {
      if (key === 'id' || (roles as readonly string[]).includes(key)) return [key, value];
      const role = /^id$/i.test(key.trim()) ? 'id' : roles.find((candidate) => isNamed(candidate, key));
      if (!role || taken.has(role)) return [key, value];
      taken.add(role);
      return [role, value];
    }),
  );
}

function levelOf(written: unknown, points: RubricSettings['points']): string {
  if (typeof written !== 'string' && typeof written !== 'number') return '';
  const level = String(written).normalize('NFKC').replaceAll('\u200b', '').trim();
  if (Object.hasOwn(points, level)) return level;
  const plain = /^[a-z][\s-]?\d+[级級]?$/i.test(level) ? level.replace(/[\s级級-]/g, '').toUpperCase() : level;
  return Object.keys(points).find((known) => known.toUpperCase() === plain.toUpperCase()) ?? plain;
}

function normalise(detail: Detail): void {
  if (typeof detail.points === 'string') detail.points = writtenPoints(detail.points) ?? detail.points;
  if (typeof detail.type === 'string') {
    const type = detail.type.normalize('NFKC').trim().toLowerCase();
    detail.type = types.find(([pattern]) => pattern.test(type))?.[1] ?? detail.type;
  }
}

/** A claim's text, under whichever name its author gave it. Empty if it has none. */
export function wordingOf(fields: Record<string, unknown>): string {
  return tidy(stringOf(renamed(fields).claim));
}

export function readClaims(written: WrittenClaim[], points: RubricSettings['points']): ReadClaim[] {
  const keyOf = keyMaker();
  return written.map(({ fields, spot: cell, rows = [cell.row] }, index) => {
    const { claim, level, judge_results: _earlier, ...detail } = renamed(fields);
    // A grader's result is a vote on one answer, and no part of the rubric.
    if ('criteria_met' in detail) for (const field of ['criteria_met', 'explanation']) delete detail[field];
    const spot = { ...cell, claim: { number: index + 1, id: detail.id } };
    const text = tidy(stringOf(claim));
    if (text === '') throw new CaseProblem(spot, messages.claimWithoutText);
    normalise(detail);
    const { key } = keyOf(text);
    return {
      draft: { key, kind: claimKinds.rubric, number: index + 1, text, level: levelOf(level, points), detail },
      spot,
      rows,
    };
  });
}

/** HealthBench's claims have points in place of a level. */
export function carriesOwnPoints({ level, detail }: ClaimDraft): boolean {
  return level === '' && typeof detail.points === 'number';
}

/** Warns of every claim that will not count as its author may expect. */
export function checkClaims(claims: ReadClaim[], settings: RubricSettings, findings: Findings): void {
  const firstWith = new Map<string, number>();
  for (const { draft, spot } of claims) {
    const { level, detail } = draft;
    const points = pointsOf(draft, settings);
    const ownPoints = typeof detail.points === 'number';
    if (!(ownPoints && settings.scoring === 'healthbench') && !Object.hasOwn(settings.points, level)) {
      const unread = level === '' && typeof detail.points === 'string' ? detail.points.trim() : '';
      if (unread !== '') findings.warn(spot, messages.pointsUnread(unread), unread);
      else findings.warn(spot, level === '' ? messages.noLevel : messages.levelWithoutPoints(level), level);
    } else if (ownPoints && detail.points !== points) {
      findings.warnOnce('own points', spot, messages.pointsIgnored(Number(detail.points), level, points));
    }
    const type = String(detail.type ?? '')
      .trim()
      .toLowerCase();
    if (points !== 0 && isNegative(draft, settings) !== points < 0)
      findings.warn(spot, messages.typeConflict(type, level, points));
    if (!['', 'positive', 'negative'].includes(type)) findings.warnOnce('type', spot, messages.unknownType(type));
    const first = firstWith.get(draft.text);
    if (first === undefined) firstWith.set(draft.text, draft.number);
    else findings.warn(spot, messages.repeatedClaim(first));
  }
  const [first] = claims;
  if (first && !claims.some(({ draft }) => pointsOf(draft, settings) > 0)) {
    const warning = settings.scoring === 'gaps' ? messages.noPositivePoints : messages.notScorable;
    findings.warn({ ...first.spot, claim: undefined }, warning);
  }
}
