import type { z } from 'zod';
import { appCalls, type JobEvent } from './api/app';
import { auditCalls } from './api/audit';
import { claimTreeCalls } from './api/claim-tree';
import { examCalls } from './api/exam';
import { importCalls } from './api/import';
import { type JudgeEvent, judgeCalls } from './api/judges';
import { resultCalls } from './api/results';
import { type ChangeEvent, reviewCalls } from './api/review';
import { type RunEvent, runCalls } from './api/runs';

/** Every call that the window, the command line and the library can make. */
export const calls = {
  ...appCalls,
  ...reviewCalls,
  ...runCalls,
  ...judgeCalls,
  ...importCalls,
  ...resultCalls,
  ...auditCalls,
  ...examCalls,
  ...claimTreeCalls,
};

export type CallName = keyof typeof calls;
export type Input<Name extends CallName> = z.input<(typeof calls)[Name]['input']>;
export type ParsedInput<Name extends CallName> = z.output<(typeof calls)[Name]['input']>;
export type Output<Name extends CallName> = Exclude<(typeof calls)[Name]['output'], undefined>;

/** Rejects with a `UserError`. */
export type Caller = <Name extends CallName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

export type ApiEvent = JobEvent | ChangeEvent | RunEvent | JudgeEvent;
