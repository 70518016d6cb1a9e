import { expect, test } from 'vitest';
import { queueIds } from './assessment';
import { recommendedPath } from './recommended-path';

test.each([
  [{ unresolved: 2, split: 9, dangerous: 3, all: 50 }, {}, ['unresolved', 'dangerous', 'drawAudit']],
  [{ conflict: 1, dangerous: 3, audit: 5, all: 50 }, {}, ['conflict', 'dangerous', 'audit']],
  [{ harm: 1, suspected: 2, dangerous: 3, audit: 5, all: 50 }, {}, ['harm', 'suspected', 'audit']],
  [{ harm: 0, dangerous: 3, audit: 0, all: 50 }, {}, []],
  [{ split: 9, audit: 0, all: 50 }, {}, []],
  [{ all: 0 }, {}, []],
  [{ unresolved: 2, all: 50 }, { hasAudits: false }, ['unresolved']],
  [{ unresolved: 50, all: 50 }, { judging: 'none' }, ['judge']],
  [{ unresolved: 30, dangerous: 1, all: 50 }, { judging: 'running' }, ['dangerous']],
  [{ conflict: 2, all: 5 }, { byHand: true, judging: 'none' }, ['all', 'conflict']],
  [{ conflict: 2, all: 2 }, { byHand: true, judging: 'none' }, ['conflict']],
])('with %j left and %j, the path is %j', (left, facts: object, path) => {
  const queues = queueIds
    .filter((queue) => queue !== 'harm' || queue in left)
    .map((queue) => ({ queue, total: queue in left ? 50 : 0, open: left[queue] ?? 0 }));
  expect(recommendedPath({ queues, byHand: false, judging: 'done', hasAudits: true, ...facts })).toEqual(path);
});
