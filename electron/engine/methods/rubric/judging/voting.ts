import type { Item } from '../../../../../shared/assessment';
import { groupBy } from '../../../../../shared/collections';
import type { LessonRecord } from '../../../../../shared/lessons';
import { rubricItems } from '../../../../../shared/methods/rubric/items';
import type { RubricSettings } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord } from '../../../../../shared/model';
import { hasVoted } from '../../../../../shared/panel';
import { quoteFinder } from '../../../../../shared/quote';
import type { Outcome } from '../../../judges/contract';
import type { Lessons, PlanInput, PlannedTask, Step } from '../../../runs/contract';
import { failedVote } from '../../../runs/failed-vote';
import { expectedUse } from '../../../runs/spending';
import type { NewVote } from '../../../store/store';
import { type Ballot, ballotRequest, evenGroups } from './ballot';
import { templateAbout } from './material';
import type { CastVote } from './replies';
import { entriesOf, votesIn, withoutEchoes } from './replies';
import { apartByPrecedents, taughtBallot } from './taught-ballot';

export function itemsOfKind(record: AnswerRecord, kind: string, { settings, panel }: PlanInput): Item[] {
  return rubricItems(record, settings as RubricSettings, panel).filter((item) => item.claim.kind === kind);
}

/** A claim that a reviewer added can come to share its number with one from the input; a request never holds both. */
function requestGroups(items: Item[], size: number): Item[][] {
  const byNumber = [...groupBy(items, ({ claim }) => claim.number).values()];
  const first = byNumber.flatMap((same) => same.slice(0, 1));
  const repeats = byNumber.flatMap((same) => same.slice(1));
  return [...evenGroups(first, size), ...repeats.map((item) => [item])];
}

/** The tasks that get one judge's votes on those of the items that lack it. Their step is named after the ballot's kind. */
export function votingTasks(
  judge: string,
  ballot: Ballot,
  record: AnswerRecord,
  items: Item[],
  size: number,
  lessons?: Lessons,
): PlannedTask[] {
  const open = items.filter((item) => !hasVoted(item.votes, judge));
  const groups = apartByPrecedents(ballot, record, open, lessons).flatMap((part) => requestGroups(part, size));
  return groups.map((group) => ({
    step: ballot.kind,
    recipient: judge,
    answerId: record.answer.id,
    claimIds: group.map((item) => item.claim.id),
    expected: [expectedUse(judge, ballotRequest(taughtBallot(ballot, record, group, lessons).ballot, record, group))],
  }));
}

/** The claims of a request, each with the number under which it was sent and what it then rested on. */
type Asked = { claimId: number; number: number; basis: string; lessons?: LessonRecord }[];
type Votes = Map<number, CastVote>;

/** A smaller request may get past a filter, a refusal or a length limit, but not an endpoint that is failing. */
const givesUp = (outcome: Outcome<Votes>, asked: Asked): boolean =>
  outcome.type === 'failure' && (asked.length === 1 || outcome.kind === 'unavailable');

export function votingStep(ballot: Ballot): Step<Asked, Votes> {
  return {
    batchable: true,
    question({ claimIds, recipient }, record, input) {
      const open = itemsOfKind(record, ballot.kind, input).filter(
        (item) => claimIds.includes(item.claim.id) && !hasVoted(item.votes, recipient),
      );
      if (open.length === 0) return null;
      const { ballot: taught, template, kinds, records } = taughtBallot(ballot, record, open, input.lessons);
      return {
        ask: ballotRequest(taught, record, open),
        prompt: templateAbout(record, template),
        ...(kinds && { lessons: kinds }),
        about: open.map(({ claim, basis }, at) => ({
          ...{ claimId: claim.id, number: claim.number, basis },
          ...(records[at] && { lessons: records[at] }),
        })),
      };
    },

    read({ about }, { json }) {
      const entries = withoutEchoes(entriesOf(json, ballot.schema.name) ?? [], ballot.example);
      const votes = votesIn(
        entries,
        about.map(({ number }) => number),
        ballot.readValue,
      );
      // A group is asked again in smaller groups. Only a single item is worth the same request twice.
      return votes.size === 0 && about.length === 1 ? null : votes;
    },

    save({ about }, outcome, { store, record: { answer }, voter }) {
      const findQuote = quoteFinder(answer.text ?? '');
      const votes = about.flatMap(({ claimId, number, basis, lessons }): NewVote[] => {
        const subject = { answerId: answer.id, claimId, basis };
        if (outcome.type === 'failure') return givesUp(outcome, about) ? [{ ...subject, ...failedVote(outcome) }] : [];
        const vote = outcome.value.get(number);
        const taught = lessons && { detail: { lessons } };
        return vote ? [{ ...subject, ...vote, ...taught, quoteFound: findQuote(vote.quote) !== null }] : [];
      });
      store.addVotes(voter, votes);
    },

    remainder({ task, about }, outcome) {
      if (givesUp(outcome, about)) return [];
      const missing = about.filter(({ number }) => outcome.type === 'failure' || !outcome.value.has(number));
      const smaller = about.length > 4 ? Math.ceil(about.length / 3) : 1;
      return evenGroups(missing, smaller).map((group) => ({ ...task, claimIds: group.map(({ claimId }) => claimId) }));
    },
  };
}
