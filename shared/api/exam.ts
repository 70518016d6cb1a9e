export const examCalls = {};
