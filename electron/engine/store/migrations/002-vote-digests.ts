/** Who voted what on each answer, up to its vote `last_vote`. It is filled when the answer index is rebuilt. */
export const voteDigests = `
CREATE TABLE vote_digests (
  answer_id INTEGER PRIMARY KEY, last_vote INTEGER NOT NULL, whole_votes TEXT NOT NULL, content TEXT NOT NULL
) STRICT;`;
