// The library's types, with every call spelled out, for `readTypes`.
import type { CallName, Input, Output } from '../../electron/engine';

export * from '../../electron/engine';
export type Inputs = { [Name in CallName]: Input<Name> };
export type Outputs = { [Name in CallName]: Output<Name> };
