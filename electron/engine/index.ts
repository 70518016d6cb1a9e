export type { ApiEvent, Caller, CallName, Input, Output } from '../../shared/api';
export type { ModelReport } from '../../shared/api/results';
export type { RunOptions, RunStatus } from '../../shared/api/runs';
export { type Problem, type Result, UserError } from '../../shared/errors';
export { combineGrades } from '../../shared/methods/rubric/grading';
export type { GapsScore, Grade, VotingStrategy } from '../../shared/methods/rubric/model';
export type { MethodReport as Report } from '../../shared/methods/table';
export type { Notice } from '../../shared/model';
export { createEngine, type Engine } from './engine';
export type { Host, KeyStore } from './host';
export {
  type AnalyseRequest,
  analyse,
  type JudgeDefinition,
  type JudgedClaim,
  type JudgeRequest,
  judge,
  type ScoringSettings,
  score,
} from './library';
