import type { ReviewInfo, WaitingDrafts } from '../../../shared/api/review';
import type { Assessed, Assessment, Item, QueueId } from '../../../shared/assessment';
import type { HandRule } from '../../../shared/by-hand';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';
import type { Answer, AnswerRecord, Claim, Detail, Notice, Panel, RoleId } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import type { JobContext } from '../jobs/contract';
import type { Database } from '../store/database';
import type { ReviewDraft } from '../store/draft';
import type { Store } from '../store/store';
import type { NeedsWords } from '../store/vote-digests';

/** The item that an added claim would repeat, or else those that it replaces, each with the value that sets it aside. */
export type Overlap = { same: Item } | { replaced: { item: Item; value: string }[] };

/** What a review needs of its method: how claims are decided and scored. Slow or large parts load lazily. */
export interface ReviewMethod {
  id: string;
  roles: RoleId[];
  /** Its own queues, in the order shown. */
  queues: QueueId[];
  /** The role that votes on each kind of claim, where it is not `judge`. */
  votingRoles?: Record<string, RoleId>;
  /** Fills in defaults. Throws a `UserError` for a wrong value. `replaced` are the settings that stood before. */
  settings(stored: Detail, replaced?: Detail): Detail;
  /** Settings that are allowed but probably not meant. */
  cautions?(settings: Detail): Text[];
  /** Pure, and quick: it runs on every write. */
  assessor(settings: Detail, panel: Panel): (record: AnswerRecord) => Assessment;
  /** The votes whose reasons and quotes its figures need. With this, Results reads the others briefly and keeps its work. */
  needsWords?: NeedsWords;
  /** The roles that bear on an assessment only through their votes. Naming them before any vote then rescores nothing. */
  mereVoters?: readonly RoleId[];
  /** Reads the setting `byHand`. A method without this cannot be graded by hand. */
  handRule?(settings: Detail): HandRule | null;
  /** Replaces `basisOf`, where a judge is told more than the answer and the claim. */
  basis?(answer: Answer, claim: Claim, settings: Detail): string;
  /** A claim's detail once a reviewer has given it another level. */
  detailAtLevel?(claim: Claim, level: string, settings: Detail): Detail;
  /** Whether a reviewer may decide the claim so. */
  allows(record: AnswerRecord, claim: Claim, value: string): boolean;
  /** The kinds of claim that a reviewer may add, edit and retire, and whom each applies to. */
  editableKinds: Record<string, 'case' | 'answer'>;
  /** How a claim that a reviewer adds stands to those that the answer has, where two would count the same thing twice. */
  overlapOf?(assessed: Assessed, added: Pick<Claim, 'kind' | 'text' | 'detail'>): Overlap;
  /** Whether the settings have since mended what a notice of the import complains of. */
  hasMended?(notice: Notice, settings: Detail): boolean;
  /** The ids of the cases that wait for a rubric. Quick: it runs after every write. */
  waitingCases?(db: Database, settings: Detail): number[];
  /** The review's notices, with what has become of its cases since the import. */
  currentNotices?(notices: Notice[], db: Database, settings: Detail): Notice[];
  /** Null where no draft waits for approval. Quick: it runs after every write. */
  waitingDrafts?(store: Store): WaitingDrafts | null;
  /** Whether a file is this method's input. The first method to say yes imports it. */
  recognises(path: string): Promise<boolean>;
  sample(assetsFolder: string, dataFolder: string): Promise<ReviewDraft>;
  /** Fields of a case's detail that could give away a model or the right answer. Blind reviewers do not get them. */
  revealingFields?: string[];
  /** What can be sent to colleagues, beside a copy of the review. */
  packets: ReviewInfo['packets'];
}

/** The methods that this engine has. Each floor names only the part of a method that it uses. */
export interface Methods<Method = ReviewMethod> {
  /** In the order in which they are offered a file. */
  all: readonly [Method, ...Method[]];
  /** `path` is the review that names the method: one that we lack can only come from a newer version. */
  byId(id: string, path: string): Method;
}

export function methodTable<Method extends ReviewMethod>(all: Methods<Method>['all']): Methods<Method> {
  return {
    all,
    byId(id, path) {
      const method = all.find((it) => it.id === id);
      if (!method) throw new UserError(fileMessages.newer(path));
      return method;
    },
  };
}

/** The context of a job that reads or writes a review. */
export interface ReviewJob<Method extends ReviewMethod = ReviewMethod> extends JobContext {
  methods: Methods<Method>;
  /** What a job starts to have cases read ahead. */
  workerFile?: string;
}
