/** How many of a call's input tokens came from the provider's cache, and how many of its output tokens were thinking. */
export const tokenKinds = `
ALTER TABLE calls ADD COLUMN cached_tokens INTEGER NOT NULL DEFAULT 0;
ALTER TABLE calls ADD COLUMN reasoning_tokens INTEGER NOT NULL DEFAULT 0;`;
