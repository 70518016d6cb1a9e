import { meanOf, sumOf } from '../../shared/collections';
import { assessRubric } from '../../shared/methods/rubric/assess';
import { AuditFrame } from '../../shared/methods/rubric/audit/draw';
import { itemKey, LearningTally } from '../../shared/methods/rubric/audit/learning-proof';
import { auditFigures } from '../../shared/methods/rubric/audit/statistics';
import { TimedFrame } from '../../shared/methods/rubric/audit/timed-draw';
import { rubricSettingsSchema } from '../../shared/methods/rubric/model';
import { seededRandom } from '../../shared/statistics/random';

/** The chance that one judge's vote is right. `luck` is the same for all of a case's claims, and drawn anew for lessons. */
type Skill = (luck: number) => number;

export const teachings: Record<string, { before: Skill; after: Skill }> = {
  'answers at random': { before: () => 0.5, after: () => 0.5 },
  'learns nothing, and errs by case': {
    before: (luck) => (luck < 0.25 ? 0.35 : 0.85),
    after: (luck) => (luck < 0.25 ? 0.35 : 0.85),
  },
  'learns a lot': { before: () => 0.65, after: () => 0.85 },
};

const settings = rubricSettingsSchema.parse({});
const panel = { judge: ['a', 'b', 'c'].map((id) => ({ id, model: '' })) };
const LEVELS = ['A1', 'A1', 'A2', 'A2', 'A3', 'A3'];
const MODELS = [1, 2, 3];
const SHARE = 0.25;
const TIMED_SHARE = 0.4;
const written = (met: boolean): string => (met ? 'met' : 'not_met');

function inventedRecords(cases: number, random: () => number) {
  return Array.from({ length: cases }, (_, at) => at + 1).flatMap((id) =>
    MODELS.map((modelId) => ({
      case: { id, key: `${id}`, position: id, question: 'Why?', category: '', detail: {} },
      model: { id: modelId, name: `${modelId}`, detail: {} },
      answer: { id: id * 10 + modelId, text: `Answer ${modelId}.`, hash: 'a', detail: {} },
      claims: LEVELS.map((level, at) => ({
        ...{ id: id * 10 + at, key: `${at}`, kind: 'rubric', number: at + 1, level, hash: 'c', detail: {} },
        truth: random() < 0.55,
      })),
      ...{ votes: [], decisions: [], drawn: [] },
    })),
  );
}

/**
 * An audit, lessons from its decisions, new votes and a second audit, through the app's own draws and tallies. As a
 * worst case, the judges afterwards get right every claim that was a lesson.
 */
export function simulatedLearning(name: string, seed: number, { timed = false, cases = 40 } = {}) {
  const random = seededRandom(`${name} ${seed}`);
  const records = inventedRecords(cases, random);
  const firstDecisions = new Map<string, number>();
  const assessed = () => records.map((record) => ({ record, assessment: assessRubric(record, settings, panel) }));

  function vote(skill: Skill, detail: object) {
    const lucks = Array.from({ length: cases + 1 }, random);
    for (const record of records)
      for (const { id: claimId, truth } of record.claims)
        for (const { id: judge } of panel.judge) {
          const right =
            firstDecisions.has(itemKey(record.answer.id, claimId)) || random() < skill(lucks[record.case.id]);
          record.votes.push({
            claimId,
            judge,
            model: '',
            value: written(truth === right),
            quote: '',
            basis: 'a.c',
            detail,
          });
        }
    return assessed();
  }

  function draw(answers) {
    if (!timed) return { ...new AuditFrame(answers).draw(SHARE, seed), at: '' };
    const audit = new TimedFrame(answers, settings).draw(seed, false);
    const steps = audit.timed.order.slice(0, Math.round(TIMED_SHARE * records.length));
    const drawn = steps.flatMap(({ answerId, claims }) =>
      claims.map(([claimId, chance]) => ({ answerId, claimId, chance, drawn: true })),
    );
    return { ...audit, items: [...audit.items, ...drawn], timed: { ...audit.timed, queued: steps.length } };
  }

  function decided(audit) {
    for (const { answerId, claimId } of audit.items.filter(({ drawn }) => drawn)) {
      const { claims, decisions } = records.find(({ answer }) => answer.id === answerId);
      const value = written(claims.find(({ id }) => id === claimId).truth);
      const uid = itemKey(answerId, claimId);
      decisions.push({ uid, claimId, value, basis: 'a.c', blind: true, settles: null, supersedes: [], reviewer: 'R' });
      firstDecisions.set(uid, firstDecisions.size + 1);
    }
    return audit;
  }

  function tallied<Tally extends { add(answer): void }>(tally: Tally, answers): Tally {
    for (const answer of answers) tally.add(answer);
    return tally;
  }

  /** For each model that has a corrected score, whether its interval holds the true one. */
  function covered(figures): boolean[] {
    return MODELS.flatMap((modelId) => {
      const score = ({ claims }) => sumOf(claims, ({ level, truth }) => settings.points[level] * Number(truth)) / 18;
      const truth = meanOf(records.filter(({ model }) => model.id === modelId).map(score));
      const { interval } = figures.corrected(modelId);
      return interval ? [interval.low <= truth && truth <= interval.high] : [];
    });
  }

  const { before, after } = teachings[name];
  const plain = vote(before, {});
  const first = decided(draw(plain));
  const lessons = { hash: 'h', precedents: [], guidance: 1, lastDecision: firstDecisions.size };
  const taught = vote(after, { lessons });
  const undecided = taught.flatMap(({ assessment }, answer) =>
    assessment.items.flatMap(({ claim, verdict, ruling }, at) => {
      const isRight = (given): number => Number(given === written(claim.truth));
      return ruling.state === 'none' ? [isRight(verdict) - isRight(plain[answer].assessment.items[at].verdict)] : [];
    }),
  );
  const second = draw(taught);
  const old = covered(tallied(auditFigures(first, settings), taught));
  const reused = covered(tallied(auditFigures({ ...first, populations: second.populations }, settings), taught));
  decided(second);
  const final = assessed();
  const figures = tallied(auditFigures(second, settings), final);
  const { change } = tallied(new LearningTally({ firstDecisions, comparable: true }, settings, panel), final).finish(
    figures.sampledClaims(),
  );
  const { low, high } = change?.difference ?? {};
  const gain = meanOf(undecided);
  return {
    old,
    reused,
    fresh: covered(figures),
    finding: change?.finding,
    gain,
    holdsGain: low <= gain && gain <= high,
  };
}

/** The share of so many simulated studies in which each thing held. */
export function learningSummary(name: string, seeds: number, options = {}) {
  const studies = Array.from({ length: seeds }, (_, seed) => simulatedLearning(name, seed, options));
  const share = (flags: boolean[]) => meanOf(flags.map(Number));
  return {
    trueGain: meanOf(studies.map(({ gain }) => gain)),
    gainClaimed: share(studies.map(({ finding }) => finding === 'gain')),
    gainCovered: share(studies.map(({ holdsGain }) => holdsGain)),
    scoresFromOldAudit: sumOf(studies, ({ old }) => old.length),
    coveredIfReused: share(studies.flatMap(({ reused }) => reused)),
    scoreCovered: share(studies.flatMap(({ fresh }) => fresh)),
  };
}
