import { writeWorkbook } from '../../electron/engine/export/workbook';
import { rulesOf } from '../../electron/engine/review/rules';
import { rebuildAnswerIndex } from '../../electron/engine/review/save-draft';
import { openDatabase } from '../../electron/engine/store/format';
import { Store } from '../../electron/engine/store/store';
import { seededRandom } from '../../shared/statistics/random';
import { runCommand } from '../support/command';
import { job } from '../support/engine';
import { realWorkbook, scriptedJudges } from '../support/scripted-judge';

const REASON = '回答明确给出了该评分点要求的内容，阈值与单位均与评分标准一致，且后文没有与之矛盾的表述。';

/** The real workbook's cases `times` over. Every text is made different, so that nothing is stored once for many. */
export async function writeScaledWorkbook(path: string, times: number, cwd: string): Promise<void> {
  const { cases } = JSON.parse((await runCommand(['inspect', realWorkbook, '--json'], { cwd })).stdout);
  const headers = ['question', 'category', 'rubrics', ...Object.keys(cases[0].answers)];
  function* rows() {
    for (let copy = 1; copy <= times; copy++) {
      for (const { question, category, claims, answers } of cases) {
        const rubric = claims.map(({ claim, level }, at) => ({ id: at + 1, claim: `${claim}（${copy}）`, level }));
        yield [
          `${question}（${copy}）`,
          category,
          JSON.stringify(rubric),
          ...Object.values(answers).map((text) => `${text}\n（${copy}）`),
        ];
      }
    }
  }
  await writeWorkbook(path, [{ name: 'Cases', columns: headers.map((header) => ({ header })), rows: rows() }]);
}

/** Stores three seeded votes on every claim, each with a reason and, where Met, a quote. Returns how many. */
export function fillWithVotes(path: string): number {
  const store = new Store(openDatabase(path));
  const random = seededRandom(1);
  store.db.transaction(() => {
    store.setMeta({ panel: { judge: scriptedJudges.map((id) => ({ id, model: id })) } });
    const rules = rulesOf(store, job.methods);
    for (const { id } of store.db.all<{ id: number }>('SELECT id FROM answers')) {
      const { record, assessment } = rules.assess(store.record(id));
      const lines = record.answer.text.split('\n').filter((line) => line.trim());
      const truths = assessment.items.map((item) => random() < (item.points < 0 ? 0.1 : 0.65));
      for (const judge of scriptedJudges) {
        const votes = assessment.items.map(({ claim, basis }, at) => {
          const met = truths[at] !== random() < 0.08;
          const quote = met ? lines[at % lines.length].slice(0, 60) : '';
          return {
            answerId: id,
            claimId: claim.id,
            basis,
            value: met ? 'met' : 'not_met',
            reason: REASON,
            quote,
            quoteFound: met,
          };
        });
        store.addVotes({ judge, model: judge, latencyMs: 1000, at: new Date().toISOString(), callId: null }, votes);
      }
    }
    rebuildAnswerIndex(store, job);
  });
  const votes = store.db.value<number>('SELECT count(*) FROM votes');
  store.db.close();
  return votes;
}
