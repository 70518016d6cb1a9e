import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Input } from '../../shared/api';
import type { ReviewInfo } from '../../shared/api/review';
import type { RunOptions, RunStatus } from '../../shared/api/runs';
import { isReviewPath } from '../../shared/file-names';
import type { RubricReport } from '../../shared/methods/rubric/calls';
import {
  type GapsScore,
  type Grade,
  pointsOf,
  type RubricSettings,
  rubricSettingsSchema,
} from '../../shared/methods/rubric/model';
import { scoreAnswer } from '../../shared/methods/rubric/score';
import type { Notice } from '../../shared/model';
import { validated } from '../../shared/validation';
import { createEngine, type Engine } from './engine';
import { makeTemporaryFolder } from './files/leftovers';
import type { Host } from './host';

export type JudgeDefinition = Input<'judges.define'>['judges'][number];
export type ScoringSettings = Partial<
  Pick<RubricSettings, 'points' | 'votingStrategy' | 'countIrrelevant' | 'minValidVotes'>
>;

export interface JudgeRequest {
  /** A workbook of questions, rubrics and answers. */
  input: string;
  /** Of a text file that does not state its own, such as "gbk". By default it is detected. */
  encoding?: string;
  /** The review file: made, or resumed if it exists. */
  review: string;
  /** They all vote, unless `options.roles` says otherwise. */
  judges: JudgeDefinition[];
  options?: Partial<RunOptions>;
  settings?: ScoringSettings;
  onProgress?(status: RunStatus): void;
  host?: Partial<Host>;
}

export interface AnalyseRequest {
  /** A review, or a workbook that is judged already. It is not changed. */
  input: string;
  /** Of a text file that does not state its own, such as "gbk". By default it is detected. */
  encoding?: string;
  settings?: ScoringSettings;
  /** Also exports to this file, in the format that its extension names. */
  output?: string;
  host?: Partial<Host>;
}

export interface JudgedClaim {
  level: string;
  /** For a negative claim, true means that the defect is present. Null is unresolved. */
  met: boolean | null;
}

async function withEngine<Result>(
  host: Partial<Host> | undefined,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const engine = createEngine(host);
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}

/** Has a panel judge a workbook. Each reply is saved as it arrives, so calling it again asks only for what is missing. */
export function judge(request: JudgeRequest): Promise<RunStatus & { notices: Notice[] }> {
  const { input, encoding, judges, options, settings, onProgress } = request;
  return withEngine(request.host, async ({ call, subscribe }) => {
    await call('judges.define', { judges });
    const { review, notices } = await call('import.create', {
      path: input,
      encoding,
      output: request.review,
      settings,
    });
    subscribe((event) => event.type === 'run' && onProgress?.(event.status));
    const roles = { judge: judges.map(({ id }) => id), ...options?.roles };
    const started = await call('run.start', { review, options: { ...options, roles } });
    return { ...((await call('run.wait', { review })) ?? started), notices };
  });
}

/** GAPS's score object for one answer. `passages` are the levels of its irrelevant passages. Pure. */
export function score(
  claims: readonly JudgedClaim[],
  passages: readonly (Grade | null)[] = [],
  settings: ScoringSettings = {},
): GapsScore {
  const rules = validated(rubricSettingsSchema, settings, 'settings');
  const scored = claims.map(({ level, met }) => ({ level, met, points: pointsOf({ level, detail: {} }, rules) }));
  return scoreAnswer(scored, { passages: [...passages], unscreened: false }, rules);
}

/** The leaderboard, the analysis and the statistics of judged work. Calls no model. */
export async function analyse({
  input,
  encoding,
  settings = {},
  output,
  host,
}: AnalyseRequest): Promise<RubricReport & { notices: Notice[] }> {
  const folder = makeTemporaryFolder();
  const open = async ({ call }: Engine): Promise<ReviewInfo> => {
    if (!isReviewPath(input))
      return call('import.create', { path: input, encoding, output: join(folder, 'analysed.review'), settings });
    const { review } = await call('review.open', { path: input, copy: true });
    return call('review.setSettings', { review, settings });
  };
  try {
    return await withEngine(host, async (engine) => {
      if (output) await engine.call('app.checkOutput', { output, paths: [input] });
      const { review, notices } = await open(engine);
      const report = output
        ? await engine.call('results.exportAndReport', { review, output })
        : await engine.call('results.report', { review });
      return { ...report, notices };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
