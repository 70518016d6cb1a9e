export const resultCalls = {};
