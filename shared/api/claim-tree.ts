export const claimTreeCalls = {};
