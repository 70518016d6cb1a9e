export const judgeCalls = {};

export type JudgeEvent = never;
