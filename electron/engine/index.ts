export type { ApiEvent, Caller, CallName, Input, Output } from '../../shared/api';
export type { ModelReport, Report } from '../../shared/api/results';
export type { RunOptions, RunStatus } from '../../shared/api/runs';
export { type Problem, type Result, UserError } from '../../shared/errors';
export type { Notice } from '../../shared/model';
export { combineGrades } from '../../shared/rubric/grading';
export type { GapsScore, Grade, VotingStrategy } from '../../shared/rubric/model';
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
