import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readChoices } from '../../../../shared/methods/exam/reading/read-choices';
import { readNumber } from '../../../../shared/methods/exam/reading/read-number';

const data = '../shared/data/exams';
const records = (file) =>
  readFileSync(`${data}/${file}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function questionOf(heading) {
  const [id, question, ...choices] = heading.split(' | ');
  const [set, place] = id.split(':');
  if (set === 'own') return { question, choices };
  if (set === 'medqa') {
    const record = records('medqa/us_4options_test_first40.jsonl')[place];
    return { question: record.question, choices: Object.values<string>(record.options) };
  }
  if (set === 'medmcqa') {
    const record = records('medmcqa/dev_sample50_cop0based.jsonl')[place];
    return { question: record.question, choices: [record.opa, record.opb, record.opc, record.opd] };
  }
  const record = records(`IgakuQA/data/2022/116-${id[3]}.jsonl`).find((each) => each.problem_id === id);
  return { question: record.problem_text, choices: record.choices };
}

function readAll() {
  const [, ...groups] = readFileSync('e2e/fixtures/exam-replies.txt', 'utf8').split(/^# /m);
  return groups.flatMap((group) => {
    const [heading, ...lines] = group.trim().split('\n');
    const asked = questionOf(heading);
    const wanted = asked.choices.length > 0 ? lines[0].indexOf(' ') : 1;
    return lines.map((line) => {
      const [, right, text] = /^(\S+) (.*)$/.exec(line) ?? [];
      const reply = text.replaceAll('\\n', '\n');
      const numeric = asked.choices.length === 0;
      const number = numeric ? readNumber(reply) : null;
      const chosen = numeric ? null : readChoices(reply, { ...asked, wanted, labelled: true });
      const read = number?.digits ?? chosen?.choices.map((at) => 'ABCDE'[at]).join('') ?? '-';
      const doubt = (number ?? chosen ?? { doubt: 'no answer' }).doubt;
      return { text, right, read, doubt };
    });
  });
}

describe.skipIf(!existsSync(data))('model-written replies (skipped without the shared data sets)', () => {
  test('no wrong reading is outside the queue', () => {
    expect(readAll().filter(({ read, right, doubt }) => read !== right && doubt === null)).toEqual([]);
  });

  test('the figures in the manual hold', () => {
    const all = readAll();
    expect(all).toHaveLength(175);
    expect(all.filter(({ doubt }) => doubt === null)).toHaveLength(107);
    expect(all.filter(({ read, right }) => read !== right)).toHaveLength(22);
  });
});
