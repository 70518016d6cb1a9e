import { expect, test } from 'vitest';
import type { QueueCount, StudyFacts } from './api/review';
import type { RunFacts } from './api/runs';
import { stepIds, stepsOf } from './steps';

const queues = (open: Record<string, number>) =>
  Object.entries(open).map(([queue, count]) => ({ queue, open: count, total: 20 })) as QueueCount[];
const answers = (scored: number, unscored = 0, unasked = unscored) => ({ scored, unscored, unasked });
const run = (state: RunFacts['state']): RunFacts => ({ state, done: 199, total: 200 });
const judged: StudyFacts = {
  blind: null,
  byHand: false,
  cases: 2,
  judgesChosen: true,
  queues: [],
  answers: answers(4),
};

test.each<[string, Partial<StudyFacts>, RunFacts | null, string]>([
  [
    'just imported',
    { judgesChosen: false, answers: answers(0, 4), queues: queues({ unresolved: 20, all: 20 }) },
    null,
    '2 cases | Not started | Waits for judging | Waits for judging | Waits for judging → Choose who grades',
  ],
  [
    'running',
    { answers: answers(3, 1), queues: queues({ unresolved: 5, all: 20 }) },
    run('running'),
    '2 cases | 99% done | Waits for judging | Not final | Not final → nothing',
  ],
  [
    'stopped',
    { answers: answers(3, 1), queues: queues({ unresolved: 5, all: 20 }) },
    run('stopped'),
    '2 cases | Unfinished | 5 to decide | Not final | Not final → Go on with the run',
  ],
  [
    'with answers added after the run',
    { answers: answers(4, 2), queues: queues({ unresolved: 10, all: 20 }) },
    run('finished'),
    '2 cases | 2 answers left | 10 to decide | Not final | Not final → Score what is left',
  ],
  [
    'with dangers to check',
    { queues: queues({ harm: 3, all: 20 }) },
    run('finished'),
    '2 cases | Done | 3 to check | Ready | Ready → Check the dangers',
  ],
  [
    'audited',
    { queues: queues({ audit: 0, all: 9 }) },
    null,
    '2 cases | Done | Nothing pressing | Ready | Ready → See the results',
  ],
  [
    'half graded by hand',
    { byHand: true, judgesChosen: false, answers: answers(2, 2), queues: queues({ all: 10 }) },
    null,
    '2 cases | By hand | 10 to go | Not final | Not final → Grade what is left',
  ],
  [
    'in a blind audit, whatever else is known',
    { blind: 'audit', queues: queues({ audit: 7, harm: 3 }) },
    run('stopped'),
    'Hidden for now | Hidden for now | 7 to go | Hidden for now | Hidden for now → Go on deciding',
  ],
])('a study that is %s', (_, facts, last, expected) => {
  const { states, next } = stepsOf({ ...judged, ...facts }, last, true);
  expect(`${stepIds.map((id) => states[id].words.en).join(' | ')} → ${next?.label.en ?? 'nothing'}`).toBe(expected);
});
