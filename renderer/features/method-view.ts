import type { LucideIcon } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { Input } from '../../shared/api';
import type { JudgeInfo } from '../../shared/api/judges';
import type { AnswerView, ItemView, ReviewInfo } from '../../shared/api/review';
import type { RunOptions } from '../../shared/api/runs';
import type { EarlierModel } from '../../shared/api/scoring';
import type { QueueId } from '../../shared/assessment';
import type { RoleId } from '../../shared/model';
import type { Text } from '../../shared/text';
import type { Tone } from '../ui';

export interface SetupProps {
  /** The files that were dropped or chosen. Empty when the user starts the method from Home. */
  paths: string[];
}

export interface CaseBannersProps {
  /** Opens the first case that waits for its rubric. */
  onWrite(): void;
}

export interface CaseEditorProps {
  caseId: number;
  /** Opens the next case that waits for its rubric, where there is one. */
  onNext?(): void;
  onClose(): void;
}

/** Each action waits its turn behind earlier ones, shows its own error, and resolves to whether it was done. */
export interface ReviewActions {
  select(claimId: number): Promise<boolean>;
  /** Selects a claim out of turn. Once it is decided, the reviewer is back where she was. */
  visit(claimId: number): Promise<boolean>;
  toggleFlag(claimId: number): Promise<boolean>;
  /** Decides the claim and moves on. Null withdraws the decision and stays. */
  decide(claimId: number, value: string | null): Promise<boolean>;
  /** `said` reports it, where she would not call it a claim. */
  addClaim(claim: Omit<Input<'review.addClaim'>, 'review' | 'answerId'>, said?: Text): Promise<boolean>;
  editClaim(change: Omit<Input<'review.editClaim'>, 'review' | 'answerId'>): Promise<boolean>;
}

export interface ItemContext {
  info: ReviewInfo;
  view: AnswerView;
  item: ItemView;
}

export interface PaneProps {
  info: ReviewInfo;
  view: AnswerView;
  /** The current claim. Null when the answer has none. */
  item: ItemView | null;
  actions: ReviewActions;
}

export interface Wording {
  label: Text;
  tone: Tone;
  /** Two or three characters that stand for a vote in the list, in place of its tone's icon. */
  sign?: string;
}

/** A value that the reviewer can give with one press. */
export interface Choice {
  value: string;
  /** A capital letter or a digit. Review itself keeps J, K, C, F, H and U. */
  key?: string;
}

export interface RunChoices {
  options: RunOptions;
  /** The role that a run cannot do without. */
  mainRole: RoleId;
  /** Models that are not set up, and can be chosen for the votes or answers that the review holds of them. */
  earlier: EarlierModel[];
  change(change: Partial<RunOptions>): void;
  setRole(role: RoleId, ids: string[]): void;
}

export interface RunOptionsProps {
  choices: RunChoices;
  judges: JudgeInfo[];
}

export interface ExportOffer {
  extension: string;
  icon: LucideIcon;
  title: Text;
  hint: Text;
  action: Text;
}

export interface ExtraExport extends ExportOffer {
  /** Gives any warnings. */
  write(review: string, output: string): Promise<Text[]>;
}

/** What one method adds to the app's shared screens. */
export interface MethodView {
  id: string;
  /** Its card on Home. `Start` stands beside the button that opens its sample. */
  home: { icon: LucideIcon; title: Text; description: Text; sample: Text; Start: ComponentType };
  Setup: ComponentType<SetupProps>;
  /** Shown above any method's set-up, to offer another use of the files. */
  Offer?: ComponentType<SetupProps>;
  /** More buttons in the bar of Cases. */
  CaseTools?: ComponentType<{ empty: boolean }>;
  /** What stands between that bar and the table. */
  CaseBanners?: ComponentType<CaseBannersProps>;
  /** Stands in for the table while the review has no cases. */
  NoCases?: ComponentType;
  /** A dialog in which to change one case. */
  CaseEditor?: ComponentType<CaseEditorProps>;
  /** A second screen under Cases, on which cases are drafted and approved. */
  Drafts?: ComponentType;
  Results: ComponentType;
  /** Review's middle column: the question and the answer. */
  Reading: ComponentType<PaneProps>;
  /** Replaces Review's list of claims. It should show `ItemDetails` for the current one. */
  Claims?: ComponentType<PaneProps>;
  /** More about the current claim, shown in `ItemDetails` above the choices. */
  ItemExtra?: ComponentType<PaneProps & ItemContext>;
  /** More buttons beside the current claim's flag and history. */
  ItemTools?: ComponentType<PaneProps & ItemContext>;
  /** Its own options for a run, beside the budget. */
  RunOptions?: ComponentType<RunOptionsProps>;
  /** A further step of a run that it offers, below the models. */
  RunStep?: ComponentType<RunOptionsProps>;
  /** Measures judges against people's labels, on the Judge step. */
  Trials?: ComponentType;
  /** Patient identifiers can be masked on its Cases screen. */
  masks?: boolean;
  /** It asks one model, so ticking another unticks the one before. */
  oneJudge?: boolean;
  /** The screen for checking a random sample of its verdicts. */
  Audit?: ComponentType;
  /** Offers to settle its audit's disagreements blind. Where the audit has none, it shows its children. */
  SettleAudit?: ComponentType<{ children: ReactNode }>;
  /** A button that other methods show beside an answer, to start this method from it. */
  FromAnswer?: ComponentType<{ answerId: number }>;
  /** Its own keys in Review, for the list of keys. */
  keys?: [keys: string[], meaning: Text][];
  exports?: {
    /** Replaces the description of a format, by its extension. */
    hints?: Record<string, Text>;
    /** Files to read that it writes itself. */
    extra?: ExtraExport[];
    /** Whether an unresolved claim makes an exported score provisional. */
    provisional?: boolean;
    /** Its own warnings about what would be exported. */
    Cautions?: ComponentType;
    /** What Report leads with, above the files. */
    Lead?: ComponentType;
  };
  /** The method's own sections of Settings. */
  Settings?: ComponentType;
  /** The claims to show, in the order in which J and K go through them. By default, all, as the engine gives them. */
  arrange?(view: AnswerView): ItemView[];
  /** The method's own names for the queues that it uses in another sense. */
  queueNames?: Partial<Record<QueueId, Text>>;
  /** Queues that only programs use, since another holds all their items. */
  unlistedQueues?: QueueId[];
  /** Explains a queue whose meaning is the method's own. */
  queueHints?: Partial<Record<QueueId, Text>>;
  /** What the list shows in place of a claim's level and its text, what that level means, and its points. */
  caption?(context: ItemContext): { tag?: Text; meaning?: Text; title?: Text; points?: number };
  choices(context: ItemContext): Choice[];
  /** The label and tone for the value of a vote, a verdict or a decision. */
  word(value: string, context: ItemContext): Wording;
}
