import { entry, groupBy } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import { lessonsOf } from '../../../shared/lessons';
import type { AnswerRecord, Panel, Vote } from '../../../shared/model';
import type { Setup, SetupChange } from '../../../shared/setup';
import { changesBetween, promptName } from '../../../shared/setup';
import { chosenSettings } from '../judges/chosen-settings';
import type { JudgeDescription, ModelRequest } from '../judges/contract';
import type { Database } from '../store/database';
import { readSetups } from '../store/setups';
import type { Lessons, VotingPrompt } from './contract';

/** The set-up of a request, or without one, that of any request for a vote with this prompt. */
export function setupFor(recipient: JudgeDescription, prompt: VotingPrompt, request?: ModelRequest): Setup {
  const { host, route, model } = recipient;
  const settings = chosenSettings(recipient, { ...request, wantsJson: !request || request.schema !== undefined });
  return { host, route, model, settings, prompt: prompt.version, claimsPerRequest: prompt.claimsPerRequest ?? null };
}

/** How one run asks for votes, and whether it replaces those that were asked for otherwise. */
interface Wanted {
  prompts: readonly VotingPrompt[];
  askAgain: boolean;
  lessons?: Lessons;
}

/** Compares the set-ups of stored votes with those that one run would use. */
export class SetupCheck {
  private readonly known = new Map<string, SetupChange[]>();
  private readonly models = new Map<string, string | null>();
  private readonly stored: Map<string, Setup>;

  constructor(
    db: Database,
    private readonly panel: Panel,
    private readonly wanted: Wanted,
    private readonly describe: (id: string) => JudgeDescription,
  ) {
    this.stored = readSetups(db);
  }

  get replacesVotes(): boolean {
    return this.wanted.askAgain || this.wanted.lessons !== undefined;
  }

  /** None for a vote that this run would not ask for, whose set-up is not known, or that its lessons replace anyway. */
  changesOf(vote: Vote): SetupChange[] {
    const { setup, judge } = vote;
    // A set-up that is not among those stored before the run is the run's own.
    const then = setup === null ? undefined : this.stored.get(setup);
    const changes = then ? entry(this.known, `${setup} ${judge}`, () => this.compare(then, judge)) : [];
    if (!this.hasOtherLessons(vote)) return changes;
    return this.wanted.lessons ? [] : [...changes, 'lessons'];
  }

  differs(vote: Vote): boolean {
    return this.changesOf(vote).length > 0;
  }

  /** A run with lessons replaces the votes that had others, whether or not it asks again for the rest. */
  isAskedAgain(vote: Vote): boolean {
    const { askAgain, lessons } = this.wanted;
    return (lessons !== undefined && this.hasOtherLessons(vote)) || (askAgain && this.differs(vote));
  }

  /** The record as a run that asks again sees it: a vote of another set-up looks like a failed one. */
  withoutOthers(record: AnswerRecord, held: ReadonlySet<number>): AnswerRecord {
    const isOther = (vote: Vote): boolean => this.isAskedAgain(vote) && !held.has(vote.claimId);
    return { ...record, votes: record.votes.map((vote) => (isOther(vote) ? { ...vote, value: null } : vote)) };
  }

  /** Votes of the present set-up that one of another set-up has since replaced. Going back to them costs no request. */
  replacedVotes({ votes }: AnswerRecord): Vote[] {
    const subjectOf = ({ judge, model, claimId, basis, setup }: Vote): string =>
      [judge, model, claimId, basis, promptName(this.stored.get(setup ?? '')?.prompt ?? '')].join('\n');
    const valued = votes.filter(({ value }) => value !== null);
    const known = valued.filter(({ setup }) => setup !== null);
    // A vote from another tool's file has no set-up, and comes back all the same once its claim has no lessons.
    const taught = [...groupBy(valued, ({ judge, claimId, basis }) => `${claimId} ${basis} ${judge}`).values()]
      .map((given) => given.filter(({ model }) => model === '' || model === given.at(-1)?.model))
      .filter((given) => given.slice(-1).some((last) => this.hasOtherLessons(last)));
    const groups = [...taught, ...groupBy(known, subjectOf).values()];
    const restored = groups.flatMap((given) => {
      const own = given.findLast((vote) => !this.isAskedAgain(vote));
      return own && own !== given.at(-1) ? [own] : [];
    });
    return [...new Set(restored)].sort((a, b) => a.id - b.id);
  }

  private hasOtherLessons(vote: Vote): boolean {
    const { lessons, prompts } = this.wanted;
    if (!lessons && !lessonsOf(vote)) return false;
    const model = entry(this.models, vote.judge, () => this.modelOf(vote.judge));
    const isAsked = model !== null && this.panel.judge?.some(({ id }) => id === vote.judge);
    if (!isAsked || (vote.model !== '' && vote.model !== model)) return false;
    if (lessons) return lessons.differs(vote);
    const asked = promptName(this.stored.get(vote.setup ?? '')?.prompt ?? '');
    return prompts.some(({ version }) => promptName(version) === asked);
  }

  /** Null for a judge that is not set up on this computer. */
  private modelOf(judge: string): string | null {
    try {
      return this.describe(judge).model;
    } catch (error) {
      if (error instanceof UserError) return null;
      throw error;
    }
  }

  private compare(then: Setup, judge: string): SetupChange[] {
    const prompt = this.wanted.prompts.find(({ version }) => promptName(version) === promptName(then.prompt));
    const isMember = Object.values(this.panel).some((members) => members.some(({ id }) => id === judge));
    if (!prompt || !isMember) return [];
    try {
      const now = this.describe(judge);
      return now.model === then.model ? changesBetween(then, setupFor(now, prompt)) : [];
    } catch (error) {
      // A judge of an earlier run need not be set up on this computer, as long as nothing is asked of it.
      if (error instanceof UserError) return [];
      throw error;
    }
  }
}
