import { wordingOf } from '../../../../../shared/evidence/terms';
import { checkClaim, checkVariant, citationFlags, flagOf } from '../../../../../shared/methods/rubric/drafting/checks';
import type {
  DraftCounts,
  DraftedCase,
  DraftedClaim,
  DraftList,
  DraftState,
  Flag,
  RubricOutcome,
} from '../../../../../shared/methods/rubric/drafting/model';
import { gistOf, overlapFlags } from '../../../../../shared/methods/rubric/drafting/overlaps';
import { flagMessages } from '../../../../../shared/methods/rubric/messages/drafting';
import { isNegative, type RubricSettings } from '../../../../../shared/methods/rubric/model';
import { idsOf } from '../../../evidence/library';
import type { Store } from '../../../store/store';
import { readChanges, type StoredChange, standingChanges } from '../cases/change-log';
import { type ClaimDraft, type Entry, hasOwnClaims, liveEntries, readEntries } from './entries';
import { lostDocument } from './stored';

const changed = flagOf('questionChanged', flagMessages.questionChanged);
const outdated = flagOf('guidelineChanged', flagMessages.guidelineChanged);

/** The checks of a drafted claim, in these words and at this level. */
export function claimChecks(entry: Entry, { drafted }: ClaimDraft, { text, level } = drafted): Flag[] {
  const correctsPremise = entry.perturbation?.level === 'P3';
  const question = entry.rubric?.question ?? entry.question;
  return checkClaim({ text, level, citation: drafted.citation, question, correctsPremise });
}

/** A variant is held against its parent as that now reads, since it gets the rubric that the parent now has. */
export function questionChecks({ draft, question }: Entry, parent: Entry | undefined): Flag[] {
  if (!draft) return [];
  return draft.perturbation
    ? checkVariant(question, parent?.question ?? draft.parentQuestion)
    : citationFlags(draft.citation);
}

/** She has answered for what she accepted, so a failed check no longer stops it. One of numbers is still pointed out. */
const standing = (flags: Flag[], state: DraftState): Flag[] =>
  state === 'accepted'
    ? flags
        .filter(({ blocks, kind }) => !blocks || kind === 'numbers' || kind === 'variant')
        .map((flag) => ({ ...flag, blocks: false }))
    : flags;

function claimsOf(entry: Entry, settings: RubricSettings): DraftedClaim[] {
  if (entry.drafts.length === 0) return [];
  const isOutdated = entry.rubric !== undefined && lostDocument(entry.rubric, idsOf(settings.guideline ?? []));
  const shown = entry.drafts.map((draft) => {
    const { text, level } = draft.state === 'accepted' && draft.row ? draft.row : draft.drafted;
    return { draft, text, level, gist: gistOf(text, isNegative({ level, detail: {} }, settings)) };
  });
  const hers = entry.claims
    .filter(({ key }) => !entry.drafts.some(({ id }) => id === key))
    .map((claim) => gistOf(claim.text, isNegative(claim, settings)));
  return shown.map(({ draft, text, level, gist }) => {
    const { id, state, drafted, misquote } = draft;
    const isAsDrafted = text === drafted.text && level === drafted.level;
    // A defect that only restates its quote would cost an answer points for agreeing with the guideline.
    const quoted = gist.negative && drafted.citation?.quote ? [gistOf(drafted.citation.quote, false)] : [];
    const others = shown.flatMap((it) => (it.draft === draft || it.draft.state === 'rejected' ? [] : [it.gist]));
    const flags = [
      ...standing(isAsDrafted ? draft.checks : claimChecks(entry, draft, { ...drafted, text, level }), state),
      ...overlapFlags(gist, [...hers, ...others, ...quoted]),
      ...(state === 'waiting' && entry.rubric?.question !== entry.question ? [changed] : []),
      ...(state !== 'rejected' && isOutdated ? [outdated] : []),
    ];
    return { id, state, text, level, drafted, misquote, flags };
  });
}

function outcomeOf({ rubric, perturbation, question }: Entry): RubricOutcome {
  if (perturbation) return 'inherited';
  return rubric && (rubric.outcome === 'drafted' || rubric.question === question) ? rubric.outcome : 'none';
}

function countsOf(drafts: readonly { state: DraftState; flags: Flag[] }[]): DraftCounts {
  const count = (state: DraftState): number => drafts.filter((draft) => draft.state === state).length;
  const blocked = drafts.filter(({ state, flags }) => state === 'waiting' && flags.some(({ blocks }) => blocks));
  return {
    waiting: count('waiting'),
    blocked: blocked.length,
    accepted: count('accepted'),
    rejected: count('rejected'),
  };
}

/** The last acceptance or rejection that stands, with the id of its draft. */
export function lastDecision(store: Store): { change: StoredChange; id: string } | null {
  for (const change of standingChanges(readChanges(store)).toReversed())
    for (const step of change.steps)
      if (step.type === 'attachment' && step.kind === 'draft-decision') return { change, id: step.key };
  return null;
}

export function listDrafts(store: Store, settings: RubricSettings): DraftList {
  const entries = readEntries(store);
  const live = new Set(liveEntries(entries));
  const sources = idsOf(settings.guideline ?? []);
  const wordings = new Map<string, Entry>();
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));

  const cases = entries.map((entry): DraftedCase => {
    const { key, row, question, depth, perturbation, draft, rubric } = entry;
    const twin = wordings.get(wordingOf(question));
    if (live.has(entry) && !twin) wordings.set(wordingOf(question), entry);
    const parent = byKey.get(perturbation?.parent ?? '');
    // What belongs to a rejected question goes with it, and comes back with it.
    const state = live.has(entry) ? entry.state : 'rejected';
    const section = state === 'rejected' ? undefined : draft?.slot?.section;
    const flags = [
      ...standing(questionChecks(entry, parent), state),
      ...(section && !sources.some((id) => section.startsWith(`${id}-`)) ? [outdated] : []),
      ...(twin && twin !== parent ? [flagOf('repeated', flagMessages.repeated(twin.question))] : []),
      ...(parent && parent.question !== draft?.parentQuestion ? [changed] : []),
    ];
    const outcome = outcomeOf(entry);
    const claims = claimsOf(entry, settings);
    return {
      ...{ key, question, depth, perturbation, outcome },
      caseId: row?.included ? row.id : null,
      position: row?.included ? row.position : null,
      draft: draft
        ? { state, model: draft.model, text: draft.text, citation: draft.citation, premise: draft.premise, flags }
        : null,
      reason: outcome === 'silent' || outcome === 'failed' ? (rubric?.reason ?? null) : null,
      claims: live.has(entry) ? claims : claims.map((claim) => ({ ...claim, state: 'rejected' })),
      rubricSize: row?.included ? entry.claims.length : 0,
    };
  });
  const lacking = [...live].filter((entry) => !hasOwnClaims(entry)).map(outcomeOf);
  return {
    cases,
    claims: countsOf(cases.flatMap(({ claims }) => claims)),
    questions: countsOf(cases.flatMap(({ draft }) => draft ?? [])),
    silent: lacking.filter((outcome) => outcome === 'silent').length,
    failed: lacking.filter((outcome) => outcome === 'failed').length,
    canUndo: lastDecision(store) !== null,
  };
}
