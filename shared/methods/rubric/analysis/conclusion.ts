import { type Estimate, FEWEST_PAIRS } from '../../../statistics/intervals';
import type { Text } from '../../../text';
import { conclusionMessages as m } from '../messages/conclusion';
import type { ModelResult, Overview } from './overview';
import type { Pair } from './pairs';

/**
 * `ahead`: on the cases that both have, by more than chance, and any audit bears it out. `forNow`: the same, but what is
 * unresolved could undo it. `unconfirmed`: one is ahead until the audit corrects both. `audited`: only the audit shows it, so it
 * is known of these cases alone.
 */
type Reading = 'ahead' | 'forNow' | 'unconfirmed' | 'audited' | 'behind' | 'level' | 'tooFew';

/** How one model stands against another. */
interface Contest {
  other: ModelResult;
  pair: Pair;
  reading: Reading;
  /** The model minus the other, and whether that is between the corrected scores. */
  gap: Estimate | null;
  corrected: boolean;
}

const reversed = ({ estimate, low, high }: Estimate): Estimate => ({ estimate: -estimate, low: -high, high: -low });

function readingOf(pair: Pair, side: 'first' | 'second'): Reading {
  const { overCases, corrected, correctedLead } = pair;
  if (!overCases || pair.cases < FEWEST_PAIRS) return 'tooFew';
  const leader = overCases.distinguishable ? (overCases.estimate > 0 ? 'first' : 'second') : null;
  if (correctedLead && correctedLead !== leader) return correctedLead === side ? 'audited' : 'behind';
  if (!leader) return 'level';
  if (corrected && !correctedLead) return 'unconfirmed';
  if (leader !== side) return 'behind';
  return pair.provisional ? 'forNow' : 'ahead';
}

function contestsOf(model: ModelResult, { models, pairs }: Overview): Contest[] {
  return models.flatMap((other) => {
    const columns = [model.column, other.column];
    const pair = pairs.find(({ first, second }) => columns.includes(first) && columns.includes(second));
    if (!pair) return [];
    const side = pair.first === model.column ? 'first' : 'second';
    const gap = pair.corrected ?? pair.overCases;
    const corrected = pair.corrected !== null;
    return {
      other,
      pair,
      corrected,
      reading: readingOf(pair, side),
      gap: gap && (side === 'first' ? gap : reversed(gap)),
    };
  });
}

const namesOf = (contests: readonly Contest[]): string[] => contests.map(({ other }) => other.displayName);

function leadOf(name: string, contests: readonly Contest[]): Text | null {
  const leads = (...readings: Reading[]): boolean => contests.every(({ reading }) => readings.includes(reading));
  const [closest] = contests.toSorted((a, b) => (a.gap?.estimate ?? 0) - (b.gap?.estimate ?? 0));
  if (!closest?.gap || !leads('ahead', 'forNow', 'audited')) return null;
  const { other, gap, pair, corrected } = closest;
  const margin = m.margin(gap, corrected, m.onCases(pair.cases, pair.sameCases));
  const lead =
    contests.length === 1
      ? m.leads(name, other.displayName, margin)
      : m.leadsAll(name, contests.length, other.displayName, margin);
  if (leads('ahead')) return lead;
  return leads('ahead', 'audited') ? m.onlyHere(lead) : m.forNow(lead);
}

function noLeadOf(top: ModelResult, contests: readonly Contest[]): Text {
  const having = (...readings: Reading[]): Contest[] => contests.filter(({ reading }) => readings.includes(reading));
  const [level, tooFew, beaten] = [having('level', 'unconfirmed'), having('tooFew'), having('ahead')];
  const rivals = [...level, ...tooFew];
  const names = [top.displayName, ...namesOf(rivals)];
  const counts = new Set(rivals.map(({ pair }) => pair.cases));
  const [cases = 0] = counts;
  const same = rivals.every(({ pair }) => pair.sameCases);
  let clause: Text;
  if (level.length === 0) clause = m.tooFew(top.displayName, names.slice(1), Math.max(...counts), same);
  else {
    const where = counts.size === 1 ? m.onCases(cases, same) : m.onSharedCases;
    clause = m.notApart(top.displayName, names.slice(1), where, having('unconfirmed').length > 0);
  }
  if (beaten.length > 0) clause = m.thoughLeads(clause, top.displayName, namesOf(beaten));
  return [top, ...rivals.map(({ other }) => other)].some(({ open }) => open) ? m.unfinished(clause) : clause;
}

/** The main clause, and the models that it puts first. */
function standingOf(overview: Overview): { clause: Text; front: ModelResult[] } {
  const scored = overview.models.filter(({ best }) => best !== null);
  const [only] = scored;
  if (!only?.best) return { clause: m.noScores, front: [] };
  if (scored.length === 1) {
    const clause = m.alone(only.displayName, only.best, overview.audited, m.onCases(only.n, true));
    return { clause: only.open ? m.unfinished(clause) : clause, front: [only] };
  }
  // Means over different cases can rank models otherwise than their shared cases do, so the pairs decide.
  const all = scored.map((model) => ({ model, contests: contestsOf(model, overview) }));
  for (const { model, contests } of all) {
    const clause = leadOf(model.displayName, contests);
    if (clause) return { clause, front: [model] };
  }
  const top = all.find(({ contests }) => contests.every(({ reading }) => reading !== 'behind'));
  if (!top) return { clause: m.noOrder, front: scored };
  const rivals = top.contests.filter(({ reading }) => reading !== 'ahead').map(({ other }) => other);
  return { clause: noLeadOf(top.model, top.contests), front: [top.model, ...rivals] };
}

function newDangersOf({ displayName, modelIds }: ModelResult, overview: Overview): Text | null {
  const own = overview.dangers.filter(({ isNew, modelId }) => isNew && modelIds.includes(modelId));
  if (own.length === 0) return null;
  const sure = own.filter(({ caveat }) => caveat === null).length;
  return sure > 0 ? m.newDangers(displayName, sure, sure < own.length) : m.perhapsNew(displayName, own.length);
}

/**
 * One sentence on which model leads, or that they cannot be told apart. It names every model that has a new dangerous
 * error, and every model in front that has any, so that a score never hides one.
 */
export function conclusionOf(overview: Overview): Text {
  const { clause, front } = standingOf(overview);
  const renewed = overview.models.map((model) => newDangersOf(model, overview));
  const known = overview.models
    .filter((model, place) => !renewed[place] && model.dangers.n > 0 && (front.length === 0 || front.includes(model)))
    .map(({ displayName, dangers, modelIds }) => m.dangers(displayName, dangers.n, dangers.of, modelIds.length > 1));
  const waiting = front.length > 0 ? overview.models.filter(({ best }) => best === null) : [];
  const unscored = waiting.length > 0 ? [m.unscored(waiting.map(({ displayName }) => displayName))] : [];
  // Beside the others' dangers, a model that is half judged would look safe.
  const halfJudged = overview.models
    .filter(({ best, open, unjudged }) => best !== null && open && unjudged > 0)
    .map(({ displayName, unjudged }) => ({ name: displayName, answers: unjudged }));
  const unseen = halfJudged.length > 0 ? [m.unjudged(halfJudged)] : [];
  return m.sentence(clause, [...renewed.filter((harm) => harm !== null), ...known, ...unscored, ...unseen]);
}
