import type { RunStatus } from '../../../shared/api/runs';
import type { ScoreChange } from '../../../shared/api/scoring';
import type { Assessment } from '../../../shared/assessment';
import { toProblem } from '../../../shared/errors';
import { scoreMessages as messages } from '../../../shared/messages/scores';
import { type AnswerRecord, type Panel, type PanelMember, roleIds } from '../../../shared/model';
import { describeChange, noScoreChange, withAnswer } from '../../../shared/score-change';
import { canonical } from '../../../shared/setup';
import { joinTexts, type Text } from '../../../shared/text';
import type { OpenReview } from '../review/open-review';
import { awaitPanel, changeRoles } from '../review/scoring';
import { readMarks } from '../store/records';
import type { ChosenPanel } from './choose-panel';

/** A checker's votes change no score, so nothing waits for them. */
const votingRoles = roleIds.filter((role) => role !== 'candidate' && role !== 'checker');

const isSame = (a: PanelMember, b: PanelMember): boolean =>
  a.id === b.id && (a.model === b.model || a.model === '' || b.model === '');

/** The ids of those who have a voting role in one panel and not in the other. */
function onlyIn(panel: Panel, other: Panel): string[] {
  const members = votingRoles.flatMap((role) =>
    (panel[role] ?? []).filter((member) => !other[role]?.some((it) => isSame(it, member))),
  );
  return [...new Set(members.map(({ id }) => id))];
}

const votersOf = ({ candidate: _, ...voters }: Panel): Panel => voters;

/**
 * What a run's choice of models does to the scores that a review has. It is counted while the run is planned. New judges
 * take over only once they have voted, so a wrong key or name loses no score.
 */
export class PanelChange {
  scores: ScoreChange = noScoreChange;
  private readonly before: Panel;
  private readonly differs: boolean;
  private readonly leavingModels = new Map<string, { answers: number; scores: number }>();
  /** The judges from whom a first vote is awaited. */
  private readonly silent = new Set<string>();
  private heardFromAny = false;
  private lastVote = 0;
  /** Resolves to the reason if it failed. */
  private adoption: Promise<Text | null> | null = null;

  constructor(
    private readonly review: OpenReview,
    private readonly chosen: ChosenPanel,
  ) {
    this.before = review.rules.panel;
    this.differs = canonical(votersOf(this.before)) !== canonical(votersOf(chosen.panel));
    for (const name of chosen.setAside) this.leavingModels.set(name, { answers: 0, scores: 0 });
  }

  /** `assess` is the assessor of the chosen panel. */
  count(record: AnswerRecord, assess: (record: AnswerRecord) => Assessment): void {
    const leaving = this.leavingModels.get(record.model.name);
    const now = (): Assessment => this.review.rules.assess(record).assessment;
    if (leaving) {
      leaving.answers += Number(record.answer.text !== null);
      leaving.scores += Number(now().score !== null);
    } else if (this.differs && record.votes.length + record.decisions.length > 0) {
      this.scores = withAnswer(this.scores, now(), assess(record));
    }
  }

  /** `asked` are those to whom the run has something to send. */
  warnings(asked: readonly string[]): Text[] {
    const { panel } = this.chosen;
    const stays = Object.values(votersOf(panel)).flat();
    const gone = onlyIn(this.before, panel).filter((id) => !stays.some((member) => member.id === id));
    const joining = this.scores.scored > 0 ? this.joining(asked) : [];
    const parts = [
      ...(gone.length > 0 && this.scores.votes > 0 ? [messages.leaving(gone.join(', '))] : []),
      ...describeChange(this.scores),
      ...(joining.length > 0
        ? [
            this.scores.lost > 0
              ? messages.notUntil(joining.join(', '))
              : messages.joining(joining.join(', '), this.scores.scored),
          ]
        : []),
    ];
    return [
      ...(parts.length > 0 ? [joinTexts(parts)] : []),
      ...[...this.leavingModels].map(([name, { answers, scores }]) => messages.modelSetAside(name, answers, scores)),
    ];
  }

  /** Stores all that need not wait for a vote. */
  async begin(asked: readonly string[]): Promise<void> {
    const { review, scores } = this;
    const { panel, setAside } = this.chosen;
    const joining = this.joining(asked);
    const voters = Object.values(votersOf(panel)).flatMap((members) => members.map(({ id }) => id));
    const awaited = joining.length === 0 && scores.lost > 0 ? asked.filter((id) => voters.includes(id)) : joining;
    const waits = scores.scored > 0 && awaited.length > 0;
    if (waits) for (const id of awaited) this.silent.add(id);
    else this.adoption = Promise.resolve(null);
    this.lastVote = readMarks(review.store.db).votes;

    const losesAnswers = [...this.leavingModels.values()].some(({ answers }) => answers > 0);
    const roles = waits ? { ...(panel.candidate && { candidate: panel.candidate }) } : panel;
    const undoable = losesAnswers || (!waits && describeChange(scores).length > 0);
    await changeRoles(review, roles, { setAside, undoable });
    awaitPanel(review, waits ? panel : null);
  }

  /** Takes the new panel into force if everyone who was awaited has voted. */
  check(): void {
    try {
      if (!this.adoption) this.noteNewVotes();
    } catch (error) {
      // A file that cannot be read stops the run with its own message, and the earlier panel stands.
      this.adoption = Promise.resolve(toProblem(error).text);
    }
  }

  private noteNewVotes(): void {
    const { db } = this.review.store;
    const voted = db.json<string[]>(
      'SELECT json_group_array(DISTINCT judge) FROM votes WHERE id > ? AND value IS NOT NULL',
      this.lastVote,
    );
    this.lastVote = readMarks(db).votes;
    for (const judge of voted) if (this.silent.delete(judge)) this.heardFromAny = true;
    if (this.silent.size === 0) this.adopt();
  }

  /** Returns a warning if the earlier panel still stands. */
  async end(state: RunStatus['state'] | undefined): Promise<Text[]> {
    this.check();
    // A tie-breaker may never be asked, and a judge's last open claims may be ones that its provider always blocks.
    const isHarmless = this.scores.lost === 0 && this.scores.changed === 0;
    const hadVoted = (): boolean => [...this.silent].every((id) => this.hasVotes(id));
    if (!this.adoption && state === 'finished' && (this.heardFromAny || isHarmless || hadVoted())) this.adopt();
    if (!this.adoption) return [messages.panelKept([...this.silent].join(', '))];
    const failure = await this.adoption;
    return failure ? [joinTexts([messages.notRescored, failure])] : [];
  }

  private hasVotes(judge: string): boolean {
    const members = Object.values(this.chosen.panel).flat();
    const sql = `SELECT 1 FROM votes WHERE judge = ? AND model IN (?, '') AND value IS NOT NULL LIMIT 1`;
    return this.review.store.db.value(sql, judge, members.find(({ id }) => id === judge)?.model ?? '') === 1;
  }

  private joining(asked: readonly string[]): string[] {
    return onlyIn(this.chosen.panel, this.before).filter((id) => asked.includes(id));
  }

  private adopt(): void {
    if (this.adoption) return;
    const { review } = this;
    this.adoption = changeRoles(review, votersOf(this.chosen.panel), { undoable: true })
      .then(() => awaitPanel(review, null))
      .then(
        () => null,
        (error) => toProblem(error).text,
      );
  }
}
