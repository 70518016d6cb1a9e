import type { Assessment, QueueId } from '../../../shared/assessment';
import type { Answer, AnswerRecord, Claim, Detail, Notice, Panel, RoleId } from '../../../shared/model';
import type { Context } from '../context';
import type { ReviewReader } from '../review/reader';
import type { Planner } from '../runs/contract';
import type { ReviewDraft } from '../store/draft';

export interface Exporter {
  /** By file extension, without the dot. Each writes `path` itself, which the caller then moves into place. */
  formats: Record<string, (reader: ReviewReader, path: string) => Promise<void>>;
}

/** How claims arise and how they are scored. Slow or large parts load lazily, and run in a worker. */
export interface Method {
  id: string;
  roles: RoleId[];
  /** Its own queues, in the order shown. */
  queues: QueueId[];
  /** Fills in defaults. Throws a `UserError` for a wrong value. */
  settings(stored: Detail): Detail;
  /** Pure, and quick: it runs on every write. */
  assessor(settings: Detail, panel: Panel): (record: AnswerRecord) => Assessment;
  /** Replaces `basisOf`, where a judge is told more than the answer and the claim. */
  basis?(answer: Answer, claim: Claim, settings: Detail): string;
  /** A claim's detail once a reviewer has given it another level. */
  detailAtLevel?(claim: Claim, level: string, settings: Detail): Detail;
  /** Whether a reviewer may decide the claim so. */
  allows(record: AnswerRecord, claim: Claim, value: string): boolean;
  /** The kinds of claim that a reviewer may add, edit and retire, and whom each applies to. */
  editableKinds: Record<string, 'case' | 'answer'>;
  /** Whether the settings have since mended what a notice of the import complains of. */
  hasMended?(notice: Notice, settings: Detail): boolean;
  /** Whether a file is this method's input. The first method to say yes imports it. */
  recognises(path: string): Promise<boolean>;
  sample(assetsFolder: string, dataFolder: string): Promise<ReviewDraft>;
  planner(context: Context): Promise<Planner>;
  exporter(): Promise<Exporter>;
}
