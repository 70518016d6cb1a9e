import type { z } from 'zod';
import { appCalls, type JobEvent } from './api/app';
import { batchCalls } from './api/batches';
import type { OutputOf } from './api/call';
import { encodingCalls } from './api/encodings';
import { evidenceCalls } from './api/evidence';
import { handCalls } from './api/hand';
import { homeCalls } from './api/home';
import { identifierListCalls } from './api/identifiers';
import { type JudgeEvent, judgeCalls } from './api/judges';
import { resultCalls } from './api/results';
import { type ChangeEvent, type RecoveryEvent, reviewCalls, sampleCalls } from './api/review';
import { type RunEvent, runCalls } from './api/runs';
import { scoringCalls } from './api/scoring';
import { teamCalls } from './api/team';
import type { MethodReport } from './methods/table';
import { defaultMethod, methodCalls } from './methods/table';

/** Every call that the window, the command line and the library can make. */
export const calls = {
  ...appCalls,
  ...homeCalls,
  ...reviewCalls,
  ...sampleCalls(defaultMethod),
  ...runCalls,
  ...batchCalls,
  ...scoringCalls,
  ...judgeCalls,
  ...resultCalls<MethodReport>(),
  ...teamCalls,
  ...handCalls,
  ...evidenceCalls,
  ...encodingCalls,
  ...identifierListCalls,
  ...methodCalls,
};

export type CallName = keyof typeof calls;
export type Input<Name extends CallName> = z.input<(typeof calls)[Name]['input']>;
export type Output<Name extends CallName> = OutputOf<(typeof calls)[Name]>;

/** Rejects with a `UserError`. */
export type Caller = <Name extends CallName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

export type ApiEvent = JobEvent | ChangeEvent | RecoveryEvent | RunEvent | JudgeEvent;
