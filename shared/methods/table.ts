import { claimTreeCalls } from './claim-tree/calls';
import { examCalls } from './exam/calls';
import { type RubricReport, rubricCalls } from './rubric/calls';
import { rubricId } from './rubric/model';

/** Every method's own calls. */
export const methodCalls = { ...rubricCalls, ...examCalls, ...claimTreeCalls };

/** The method of a call that names none. */
export const defaultMethod = rubricId;

/** What `results.report` gives, with the figures of every method that has its own. */
export type MethodReport = RubricReport;
