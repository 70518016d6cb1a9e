export type { ApiEvent, Caller, CallName, Input, Output } from '../../shared/api';
export { type Problem, type Result, UserError } from '../../shared/errors';
export { createEngine, type Engine } from './engine';
export type { Host, KeyStore } from './host';
