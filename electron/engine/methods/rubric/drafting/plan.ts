import { UserError } from '../../../../../shared/errors';
import type { Passage } from '../../../../../shared/evidence/model';
import type { DraftOptions, PerturbationLevel } from '../../../../../shared/methods/rubric/drafting/model';
import { type Slot, spreadQuestions } from '../../../../../shared/methods/rubric/drafting/spread';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { Text } from '../../../../../shared/text';
import type { Context } from '../../../context';
import { idsOf } from '../../../evidence/library';
import { retriever, sourceWarnings } from '../../../evidence/retriever';
import type { OpenReview } from '../../../review/open-review';
import type { Store } from '../../../store/store';
import { type Entry, hasOwnClaims, liveEntries, readEntries } from './entries';
import { draftingJobs } from './jobs';
import type { Outline } from './outline';
import { type Basis, lostDocument, readAll, readOne } from './stored';

/** With the instructions and the reply, five passages fit a window of 4,096 tokens. */
export const PASSAGES_SHOWN = 5;

/** The review's guideline, ready to be read and searched. */
export interface OpenGuideline extends Outline {
  ids: string;
  warnings: Text[];
  search(words: string): Promise<Passage[]>;
  passages(hashes: string[]): Promise<Record<string, Passage>>;
}

export async function openGuideline(review: OpenReview, context: Context): Promise<OpenGuideline> {
  const { guideline: sources = [] } = review.rules.settings as RubricSettings;
  if (sources.length === 0) throw new UserError(messages.noGuideline);
  const { host, jobs } = context;
  const retrieve = retriever(context, { sources, topK: PASSAGES_SHOWN });
  const guideline = { dataFolder: host.dataFolder, sources };
  return {
    ...(await jobs.run(draftingJobs.outline, guideline)),
    ids: idsOf(sources).join(),
    warnings: sourceWarnings(host, sources),
    search: async (words) => (await retrieve(words, [])) ?? [],
    passages: (hashes) => jobs.run(draftingJobs.passages, { ...guideline, hashes }),
  };
}

export interface Planning {
  store: Store;
  options: DraftOptions;
  guideline: OpenGuideline;
}

export const isCurrent = (stored: Basis | null | undefined, { question }: Entry, { ids }: OpenGuideline): boolean =>
  stored?.question === question && stored.guideline === ids;

/** The questions that are still to be drafted. `failed` were asked for in this run, and wait for the next. */
export function planQuestions(
  { store, options, guideline }: Planning,
  failed: readonly Slot[] = [],
): { slots: Slot[]; missing: number } {
  const { sections: chosen, depths } = options;
  const sections = guideline.sections.filter(({ id }) => chosen?.includes(id) ?? true);
  if (chosen?.some((id) => !sections.some((section) => section.id === id))) throw new UserError(messages.noSuchSection);
  const drafted = readEntries(store).flatMap(({ draft, state, depth }) =>
    draft?.slot ? [{ slot: draft.slot, state, depth: depth ?? draft.slot.depth }] : [],
  );
  const kept = drafted.filter(({ state }) => state !== 'rejected');
  const counted = kept.filter(({ slot, depth }) => depths.includes(depth) && (chosen?.includes(slot.section) ?? true));
  const wanted = Math.max(0, options.questions - counted.length - failed.length);
  const slots = spreadQuestions(sections, depths, wanted, {
    held: [...kept.map(({ slot }) => slot), ...failed],
    spent: [
      ...drafted.flatMap(({ slot, state }) => (state === 'rejected' ? [slot] : [])),
      ...readAll(store, 'draft-empty-slot').values(),
    ],
  });
  return { slots, missing: wanted - slots.length };
}

/** A question's rubric, or with a level, a variant of it. */
export interface CaseTask {
  entry: Entry;
  level: PerturbationLevel | null;
}

function wantsRubric(entry: Entry, { options, guideline }: Planning): boolean {
  const { rubric, drafts } = entry;
  if (!options.rubrics || (hasOwnClaims(entry) && !options.cases)) return false;
  if (!rubric || rubric.outcome === 'failed' || rubric.question !== entry.question) return true;
  if (lostDocument(rubric, guideline.ids.split(','))) return true;
  if (drafts.some(({ state }) => state !== 'rejected')) return false;
  return options.again || rubric.guideline !== guideline.ids;
}

export function planCases(planning: Planning): { tasks: CaseTask[]; warnings: Text[] } {
  const { store, options, guideline } = planning;
  const entries = readEntries(store);
  const live = liveEntries(entries);
  if (options.cases?.some((key) => !entries.some((entry) => entry.key === key)))
    throw new UserError(messages.noSuchCase);
  const originals = live.filter(({ key, perturbation }) => !perturbation && (options.cases?.includes(key) ?? true));
  const made = new Set(
    (options.again ? live : entries).map(({ perturbation }) => `${perturbation?.parent} ${perturbation?.level}`),
  );
  const isConversation = ({ row }: Entry): boolean => row?.detail.turns !== undefined;
  const wantsVariant = (entry: Entry, level: PerturbationLevel): boolean =>
    !isConversation(entry) &&
    !made.has(`${entry.key} ${level}`) &&
    (level !== 'P3' || options.again || !isCurrent(readOne(store, 'draft-no-premise', entry.key), entry, guideline));
  const conversations = options.variants.length > 0 ? originals.filter(isConversation).length : 0;
  return {
    tasks: [
      ...originals.filter((entry) => wantsRubric(entry, planning)).map((entry) => ({ entry, level: null })),
      ...originals.flatMap((entry) =>
        [...new Set(options.variants)].filter((level) => wantsVariant(entry, level)).map((level) => ({ entry, level })),
      ),
    ],
    warnings: conversations > 0 ? [messages.conversations(conversations)] : [],
  };
}

/** How many rubrics and variants follow from each new question. */
export function followUps({ rubrics, variants, cases }: DraftOptions): (PerturbationLevel | null)[] {
  return cases ? [] : [...(rubrics ? [null] : []), ...new Set(variants)];
}
