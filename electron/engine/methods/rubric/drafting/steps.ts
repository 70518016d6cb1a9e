import type { Passage } from '../../../../../shared/evidence/model';
import { checkClaim } from '../../../../../shared/methods/rubric/drafting/checks';
import { languageOf } from '../../../../../shared/methods/rubric/drafting/language';
import type { PerturbationLevel } from '../../../../../shared/methods/rubric/drafting/model';
import { type Slot, slotKey } from '../../../../../shared/methods/rubric/drafting/spread';
import { draftingMessages as messages } from '../../../../../shared/methods/rubric/messages/drafting';
import type { Text } from '../../../../../shared/text';
import type { Outcome } from '../../../judges/contract';
import { newKey } from '../../../store/hash';
import type { Store } from '../../../store/store';
import { type Entry, readEntries } from './entries';
import { isCurrent, type OpenGuideline, PASSAGES_SHOWN, type Planning } from './plan';
import {
  type DraftRequest,
  NOTHING,
  type OrNothing,
  premiseRequest,
  questionRequest,
  rewordingRequest,
  rubricRequest,
  searchRequest,
  type WrittenClaim,
  type WrittenVariant,
} from './requests';
import { type Basis, readOne, type StoredClaim, type StoredRubric, writeOne } from './stored';

/** What a step needs of its run. */
export interface Drafter extends Planning {
  /** `save` runs in the transaction that records the call. Throws once the run has stopped. */
  ask<Value>(request: DraftRequest<Value>, save: (outcome: Outcome<Value>) => void): Promise<Outcome<Value>>;
  write(change: () => void): void;
}

/** Null when all went well, and otherwise why no usable reply came. */
export type Failure = Text | null;

const failureOf = (outcome: Outcome<unknown>): Failure => (outcome.type === 'failure' ? outcome.reason : null);

const basisOf = ({ question }: Entry, { ids }: OpenGuideline): Basis => ({ question, guideline: ids });

export function storedClaim(
  model: string,
  written: WrittenClaim,
  question: string,
  correctsPremise = false,
): StoredClaim {
  const { text, level, citation, misquote } = written;
  const checks = checkClaim({ text, level, citation, question, correctsPremise });
  return { id: newKey(), drafted: { model, text, level, citation }, misquote, checks };
}

/** A new draft replaces the claims that were waiting. Those that she has ruled on stay, and so do all after a failure. */
function saveRubric(store: Store, key: string, rubric: StoredRubric): void {
  const [{ drafts = [], rubric: earlier } = {}] = readEntries(store, key);
  if (rubric.outcome === 'failed' && earlier?.outcome === 'drafted') return;
  const kept = drafts.filter(({ state, row }) => state !== 'waiting' || row);
  const claims = [...kept.map(({ state: _state, row: _row, ...stored }) => stored), ...rubric.claims];
  writeOne(store, 'draft-rubric', key, { ...rubric, claims });
}

/** The search matches words, so it needs those of the guideline's language. */
export function needsSearchTerms({ question }: Entry, { languages }: OpenGuideline): boolean {
  return languages.some((language) => language !== languageOf(question));
}

/** The passages for a question, the one that it was drafted from first. Where its own words find none, a model suggests others. */
async function passagesFor(drafter: Drafter, entry: Entry): Promise<Passage[] | { failure: Text }> {
  const { store, guideline } = drafter;
  const { key, question } = entry;
  let found = await guideline.search(question);
  if (found.length === 0 || needsSearchTerms(entry, guideline)) {
    if (!isCurrent(readOne(store, 'draft-search', key), entry, guideline)) {
      const outcome = await drafter.ask(searchRequest(question, guideline.languages), (it) => {
        if (it.type === 'reply')
          writeOne(store, 'draft-search', key, { ...basisOf(entry, guideline), terms: it.value });
      });
      if (outcome.type === 'failure') return { failure: outcome.reason };
    }
    found = await guideline.search(`${readOne(store, 'draft-search', key)?.terms} ${question}`);
  }
  const { citation, slot } = entry.draft ?? {};
  if (!citation || !guideline.sections.some(({ id }) => id === slot?.section)) return found;
  const { quote: _quote, span: _span, ...source } = citation;
  return [source, ...found.filter(({ text }) => text !== source.text)].slice(0, PASSAGES_SHOWN);
}

export async function draftRubric(drafter: Drafter, entry: Entry): Promise<Failure> {
  const save = (outcome: StoredRubric['outcome'], reason: Text | null, claims: StoredClaim[] = []): void =>
    saveRubric(drafter.store, entry.key, { ...basisOf(entry, drafter.guideline), outcome, reason, claims });
  const passages = await passagesFor(drafter, entry);
  if ('failure' in passages) {
    drafter.write(() => save('failed', passages.failure));
    return passages.failure;
  }
  if (passages.length === 0) {
    drafter.write(() => save('silent', messages.nothingFound));
    return null;
  }
  const outcome = await drafter.ask(rubricRequest(entry.question, passages), (it) => {
    if (it.type === 'failure') save('failed', it.reason);
    else if (it.value === NOTHING) save('silent', messages.notCovered);
    else
      save(
        'drafted',
        null,
        it.value.map((claim) => storedClaim(it.call.model, claim, entry.question)),
      );
  });
  return failureOf(outcome);
}

export async function draftQuestion(drafter: Drafter, slot: Slot, passage: Passage): Promise<Failure> {
  const { store, options } = drafter;
  const outcome = await drafter.ask(questionRequest(passage, slot.depth, options.language), (it) => {
    if (it.type === 'failure') return;
    if (it.value === NOTHING) return writeOne(store, 'draft-empty-slot', slotKey(slot), slot);
    writeOne(store, 'draft-question', newKey(), {
      ...{ ...it.value, model: it.call.model, depth: slot.depth, slot },
      ...{ perturbation: null, parentQuestion: '', premise: '' },
    });
  });
  return failureOf(outcome);
}

export async function draftVariant(drafter: Drafter, entry: Entry, level: PerturbationLevel): Promise<Failure> {
  const { store, guideline } = drafter;
  const noPremise = (): void => writeOne(store, 'draft-no-premise', entry.key, basisOf(entry, guideline));
  const save = (outcome: Outcome<OrNothing<WrittenVariant>>): void => {
    if (outcome.type === 'failure') return;
    const { value, call } = outcome;
    if (value === NOTHING) {
      noPremise();
      return;
    }
    const { text, premise, correction } = value;
    const key = newKey();
    writeOne(store, 'draft-question', key, {
      ...{ model: call.model, text, premise, depth: entry.depth, slot: null, citation: null, misquote: '' },
      ...{ perturbation: { level, parent: entry.key }, parentQuestion: entry.question },
    });
    if (!correction) return;
    const claims = [storedClaim(call.model, correction, text, true)];
    writeOne(store, 'draft-rubric', key, {
      question: text,
      guideline: guideline.ids,
      outcome: 'drafted',
      reason: null,
      claims,
    });
  };
  if (level !== 'P3') return failureOf(await drafter.ask(rewordingRequest(entry.question, level), save));
  const passages = await passagesFor(drafter, entry);
  if ('failure' in passages) return passages.failure;
  if (passages.length > 0) return failureOf(await drafter.ask(premiseRequest(entry.question, passages), save));
  drafter.write(noPremise);
  return null;
}
