import type { RunOptions } from '../../../shared/api/runs';
import type { LessonKinds } from '../../../shared/lessons';
import type { AnswerRecord, Model, Panel, PanelMember, Vote } from '../../../shared/model';
import type { Prompt, Setup } from '../../../shared/setup';
import type { Text } from '../../../shared/text';
import type { Host } from '../host';
import type { Jobs } from '../jobs/jobs';
import type { JudgeDescription, ModelReply, ModelRequest, Outcome } from '../judges/contract';
import type { ReviewMethod } from '../review/method';
import type { Store, Voter } from '../store/store';

/** Something to ask about one answer. It holds only ids, so a large plan stays small. */
export interface Task {
  /** The name of its step in the method's planner. */
  step: string;
  /** The id of whom to ask: a judge, or a model under test. */
  recipient: string;
  answerId: number;
  claimIds: number[];
}

export interface ExpectedUse {
  recipient: string;
  requests: number;
  inputTokens: number;
  outputTokens: number;
}

export interface PlannedTask extends Task {
  /** For the estimate. Includes the tasks that are expected to follow from this one. */
  expected: ExpectedUse[];
}

/** What a step makes of a task. `about` holds all that reading and saving the reply will need, as plain data. */
export interface Question<About> {
  ask: ModelRequest;
  prompt: Prompt;
  lessons?: LessonKinds;
  about: About;
}

/** One request, whole. It can be written down as JSON, and its reply read and saved after a restart. */
export interface WrittenRequest<About = unknown> extends Question<About> {
  task: Task;
  setup: Setup;
  /** A reply is saved only while the question and the answer are still those that were sent. */
  answerHash: string;
}

/** Where a reply is saved. It is inside the transaction that records the call. */
export interface Destination {
  store: Store;
  record: AnswerRecord;
  voter: Voter;
}

/** One kind of request. It keeps no state: each function has only the review's rows and the request's own data. */
export interface Step<About = unknown, Value = unknown> {
  /** Its requests depend on no claims but the task's own, so its records hold only those. An answer may have hundreds. */
  needsOnlyItsClaims?: boolean;
  /** Its reply can be read without the prompt, and its `about` holds none of the case's words. So it can go in a batch. */
  batchable?: boolean;
  /** Null when nothing is missing any more. A vote is an earlier reply to the very same question, to be repeated. */
  question(task: Task, record: AnswerRecord, input: PlanInput): Awaitable<Question<About> | { repeat: Vote } | null>;
  /** Null rejects the reply. */
  read(request: WrittenRequest<About>, reply: ModelReply): Value | null;
  save(request: WrittenRequest<About>, outcome: Outcome<Value>, destination: Destination): void;
  /** What the reply left open, to be asked at once in smaller requests. With none, a failure is final. */
  remainder?(request: WrittenRequest<About>, outcome: Outcome<Value>): Task[];
  /** Tasks that this one has made possible, such as grading what was just extracted. */
  next?(task: Task, state: AnswerState, input: PlanInput): PlannedTask[];
}

type Awaitable<Value> = Value | Promise<Value>;

export interface AnswerState {
  /** The answer as it is stored now. */
  read(): AnswerRecord;
  /** The run's other tasks on this answer that are not done yet. */
  pending: readonly Task[];
}

/** What a run shows its judges of the reviewers' work. */
export interface Lessons {
  /** Whether the vote was given with other lessons than the run has for its claim. */
  differs(vote: Vote): boolean;
  /** For the estimate, once every task is planned. `judges` will be asked, and those `absent` cannot be. */
  warnings(judges: readonly JudgeDescription[], absent: readonly string[]): Text[];
}

export interface PlanInput {
  /** Absent unless the run uses precedents or guidance. */
  lessons?: Lessons;
  options: RunOptions;
  /** The panel that the run will have, which is not yet the stored one during an estimate. */
  panel: Panel;
  settings: unknown;
  /** Members whose earlier votes count, and who cannot be asked. The run leaves out any task for them. */
  unavailable: ReadonlySet<string>;
  describe(id: string): JudgeDescription;
  /** Whether the run asks anew for this vote. A planner sees such a vote as a failed one. */
  isAskedAgain(vote: Vote): boolean;
}

/** A prompt with which a run asks for votes. */
export interface VotingPrompt {
  version: string;
  claimsPerRequest?: number;
}

/** What is known of a possible member of the panel. */
export interface MemberFacts {
  /** Whether it is set up on this computer. */
  canAsk(member: PanelMember): boolean;
  hasVoted(member: PanelMember, claimKind: string): boolean;
}

/** Decides what is still to be asked. It only reads, since an estimate uses it too. */
export interface Planner {
  steps: Record<string, Step>;
  /** The panel for a run: the chosen roles over the stored ones, with the method's defaults. Throws if it cannot run. */
  panel(chosen: Panel, stored: Panel, options: RunOptions, facts: MemberFacts): Panel;
  lessons?(store: Store, settings: unknown, options: RunOptions): Lessons | undefined;
  /** Earlier votes are compared with these, to find those of another set-up. */
  votingPrompts(options: RunOptions): VotingPrompt[];
  /** Claims whose votes are never asked again, since a new vote could take a reviewer's ruling out of the review. */
  heldClaims?(record: AnswerRecord, input: PlanInput): Set<number>;
  /** Models under test that are to answer every case. Their missing answers are added, with null text. */
  generatedModels?(panel: Panel): Pick<Model, 'name' | 'detail'>[];
  /** Whether a model of the review is set aside when this model under test is withdrawn. */
  leavesWith?(candidate: PanelMember, model: Model, hasAnswers: () => boolean): boolean;
  warnings?(panel: Panel, models: Pick<Model, 'name' | 'detail'>[]): Text[];
  tasksFor(record: AnswerRecord, input: PlanInput): PlannedTask[];
}

export interface RunMethod extends ReviewMethod {
  planner(services: { host: Host; jobs: Jobs }): Promise<Planner>;
}
