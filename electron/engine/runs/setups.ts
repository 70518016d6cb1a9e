import { entry, groupBy } from '../../../shared/collections';
import { UserError } from '../../../shared/errors';
import type { AnswerRecord, Panel, Vote } from '../../../shared/model';
import type { Setup, SetupChange } from '../../../shared/setup';
import { changesBetween, promptName } from '../../../shared/setup';
import { chosenSettings } from '../judges/chosen-settings';
import type { JudgeDescription, ModelRequest } from '../judges/contract';
import type { Database } from '../store/database';
import { readSetups } from '../store/setups';
import type { VotingPrompt } from './contract';

/** The set-up of a request, or without one, that of any request for a vote with this prompt. */
export function setupFor(recipient: JudgeDescription, prompt: VotingPrompt, request?: ModelRequest): Setup {
  const { host, route, model } = recipient;
  const settings = chosenSettings(recipient, { ...request, wantsJson: !request || request.schema !== undefined });
  return { host, route, model, settings, prompt: prompt.version, claimsPerRequest: prompt.claimsPerRequest ?? null };
}

/** Compares the set-ups of stored votes with those that one run would use. */
export class SetupCheck {
  private readonly known = new Map<string, SetupChange[]>();
  private readonly stored: Map<string, Setup>;

  constructor(
    db: Database,
    private readonly panel: Panel,
    private readonly prompts: readonly VotingPrompt[],
    private readonly describe: (id: string) => JudgeDescription,
  ) {
    this.stored = readSetups(db);
  }

  /** None for a vote that this run would not ask for, and for one whose set-up is not known. */
  changesOf({ setup, judge }: Vote): SetupChange[] {
    // A set-up that is not among those stored before the run is the run's own.
    const then = setup === null ? undefined : this.stored.get(setup);
    return then ? entry(this.known, `${setup} ${judge}`, () => this.compare(then, judge)) : [];
  }

  differs(vote: Vote): boolean {
    return this.changesOf(vote).length > 0;
  }

  /** The record as a run that asks again sees it: a vote of another set-up looks like a failed one. */
  withoutOthers(record: AnswerRecord, held: ReadonlySet<number>): AnswerRecord {
    const isOther = (vote: Vote): boolean => this.differs(vote) && !held.has(vote.claimId);
    return { ...record, votes: record.votes.map((vote) => (isOther(vote) ? { ...vote, value: null } : vote)) };
  }

  /** Votes of the present set-up that one of another set-up has since replaced. Going back to them costs no request. */
  replacedVotes({ votes }: AnswerRecord): Vote[] {
    const subjectOf = ({ judge, model, claimId, basis, setup }: Vote): string =>
      [judge, model, claimId, basis, promptName(this.stored.get(setup ?? '')?.prompt ?? '')].join('\n');
    return [
      ...groupBy(
        votes.filter(({ value, setup }) => value !== null && setup !== null),
        subjectOf,
      ).values(),
    ]
      .flatMap((given) => {
        const own = given.findLast((vote) => !this.differs(vote));
        return own && own !== given.at(-1) ? [own] : [];
      })
      .sort((a, b) => a.id - b.id);
  }

  private compare(then: Setup, judge: string): SetupChange[] {
    const prompt = this.prompts.find(({ version }) => promptName(version) === promptName(then.prompt));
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
