/** The seconds that an answer takes to read, and in the totals their sum over the answers in which work waits. */
export const readingTime = `
ALTER TABLE queue_entries ADD COLUMN reading INTEGER NOT NULL DEFAULT 0;
ALTER TABLE queue_totals ADD COLUMN reading INTEGER NOT NULL DEFAULT 0;`;
