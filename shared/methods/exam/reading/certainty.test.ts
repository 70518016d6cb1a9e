import { describe, expect, it } from 'vitest';
import { readChoices, type Shown } from './read-choices';

// Every reply here is model-written.
const drugs = {
  question: 'Which drug reverses an opioid overdose?',
  choices: ['Flumazenil', 'Atropine', 'Naloxone', 'Protamine', 'Glucagon'],
};
const japanese = {
  question: 'オピオイド中毒の拮抗薬はどれか。',
  choices: ['フルマゼニル', 'アトロピン', 'ナロキソン', 'プロタミン', 'グルカゴン'],
};
const chinese = {
  question: '阿片类药物中毒首选的解毒药是',
  choices: ['氟马西尼', '阿托品', '纳洛酮', '鱼精蛋白', '胰高血糖素'],
};

interface Replies {
  /** Read rightly, and in no queue. */
  certain?: string[];
  /** Read rightly, in the queue or not. */
  read?: string[];
  /** Read rightly, or else in the queue. */
  hard?: string[];
  /** In the queue, however they are read. */
  queued?: string[];
  /** Given no reading. */
  none?: string[];
}

function check(shown: Partial<Shown> & typeof drugs, meant: string, replies: Replies) {
  const read = (reply: string) => {
    const reading = readChoices(reply, { wanted: meant.length, labelled: true, ...shown });
    return { letters: reading?.choices.map((at) => 'ABCDE'[at]).join(''), doubt: reading ? reading.doubt : 'none' };
  };
  const { certain = [], hard = [], queued = [], none = [] } = replies;
  for (const reply of certain)
    it(`is sure of ${JSON.stringify(reply)}`, () => expect(read(reply)).toEqual({ letters: meant, doubt: null }));
  for (const reply of replies.read ?? [])
    it(`reads ${JSON.stringify(reply)}`, () => expect(read(reply).letters).toBe(meant));
  for (const reply of hard) {
    it(`reads or queues ${JSON.stringify(reply)}`, () =>
      expect(read(reply).doubt === null ? read(reply).letters : meant).toBe(meant));
  }
  for (const reply of queued) it(`queues ${JSON.stringify(reply)}`, () => expect(read(reply).doubt).not.toBeNull());
  for (const reply of none)
    it(`finds none in ${JSON.stringify(reply)}`, () => expect(read(reply).letters).toBeUndefined());
}

describe('English', () =>
  check(drugs, 'C', {
    certain: [
      'Answer: (C)\n\nWhy the other answers are wrong:\n(A) Flumazenil reverses benzodiazepines.\n(B) Atropine is for bradycardia.\n(D) Protamine is the treatment for heparin.',
      'Answer: (C)\n\nExplanation of incorrect answers:\n(A) Flumazenil\nIt reverses sedatives.\n(B) Atropine\nIt speeds the heart.',
      'Answer: (C)\n\nWhy the other answer choices are incorrect:\nA. Flumazenil\nB. Atropine\nD. Protamine\nE. Glucagon',
      'Answer: (C)\n\nThe other options:\n- A is the correct answer for sedatives.\n- B is the best choice in bradycardia.',
      'Answer: C. Choosing Flumazenil would risk seizures.',
      'Naloxone\n\nSelecting A would be a mistake.',
      'The answer is (C). Actually, atropine has no effect on the receptor.',
      'The answer is C. Flumazenil, by contrast, reverses sedatives.',
      "Let's go through the answer choices:\nA. Flumazenil: sedatives.\nB. Atropine: bradycardia.\nC. Naloxone: opioids.\nD. Protamine: heparin.\n\n**Final Answer: C**",
      '## Analysis\n\nPinpoint pupils suggest opioids.\n\n## Answer\n\n**C) Naloxone**',
      '✅ **Correct Answer: C. Naloxone**\n\n❌ A. Flumazenil – sedatives\n❌ B. Atropine – bradycardia',
      'Thus:\n\\[\n\\boxed{\\text{C. Naloxone}}\n\\]',
      '$\\boxed{\\mathrm{(C)}}$',
      '{"answer_choice": "C", "explanation": "A is for sedatives, and B is for bradycardia."}',
      '{"step_by_step_thinking": "Flumazenil reverses sedatives.", "answer": "C. Naloxone", "confidence": 0.9}',
      'answer: C\nconfidence: high',
      '<think>Maybe A. Wait, no. The answer is B? Hmm.</think>\n\nThe correct answer is **C**.',
      'Okay, so A reverses sedatives. Wait, the question says opioids. Hmm, so naloxone fits.\n\nThe answer is C.',
      'The correct answer is option C, naloxone, which blocks the receptor.',
      'Ｔｈｅ ａｎｓｗｅｒ ｉｓ （Ｃ）',
      'Flumazenil reverses sedatives and atropine speeds the heart. Therefore, the most appropriate drug is naloxone.',
      'C. Naloxone\n\nNaloxone blocks the receptor. Flumazenil reverses sedatives instead.',
      'Answer: C\n\nDisclaimer: as an AI, I am no substitute for a physician.',
      'The answer is C. None of the other options blocks the receptor.',
      'Naloxone blocks the receptor. The answer is (C).\n\nQuestion: Which bone is the longest?\nA. Femur\nB. Tibia\nC. Ulna\nD. Radius\nThe answer is (A).',
      'The answer is (C).\n\nWhich bone is the longest?\nA. Femur\nB. Tibia\nThe answer is (A).',
      'The answer is (C).\n\nQ: Which drug speeds the heart?\nOptions:\n(A) Atropine\n(B) Digoxin\nA: The answer is (A).',
      'Question: Which drug reverses an opioid overdose?\nA. Flumazenil\nB. Atropine\nC. Naloxone\nD. Protamine\nE. Glucagon\nAnswer: C',
      'Among the options given, the best answer is C.',
      'The answer is:\n\n> **C**',
      '[[C]]',
      'The answer is (C). Naloxone does not cause seizures.',
      '<solution>C</solution>',
      "A: Let's think step by step. The answer is (C).",
      'The most appropriate next step is:\n\n**(C) Naloxone**\n\nFlumazenil is used for sedatives.',
      'Answer: (C)\n\nWhy these are not the answer:\n(A) sedatives\n(E) beta blockers',
      'Answer: (C)\nThe rest are not the correct answer:\nA. Flumazenil: sedatives',
      'The answer is (C).\n\nA woman has a fever. Which is the best drug?\n(A) Penicillin (B) Aspirin (C) Rest\nThe answer is (A).',
      'The answer is (C).\n\n2. Which drug reverses heparin?\nA. Flumazenil\nB. Protamine\nAnswer: B',
    ],
    read: [
      'Naloxone blocks the receptor. The answer is (C).\n\nA. Femur\nB. Tibia\nC. Ulna\nD. Radius\nThe answer is (A).',
      'Answer: C\n\nIn sedative overdose I would choose A.',
      'Answer: C\n\nI would pick flumazenil for a sedative.',
      'Answer: C\nA is the right choice for sedatives.',
      'Answer: C\nThe answer would be A in a patient who took diazepam.',
      'Answer: (C)\nThe best option for bradycardia is (B).',
      'Naloxone\n\nI would choose flumazenil for a sedative overdose.',
      'Answer: A\n\nSorry, I misread the question. It is naloxone.',
      'The answer is A. Hmm, no. Naloxone is correct.',
      'The answer is A... I mean C.',
      'The answer is C if we assume opioid use.',
      'The answer is (C)Question: what is 2+2? The answer is (A)',
      'Answer: 3',
      '3',
      '3. Naloxone',
      'Answer: 3) Naloxone',
      'The answer is ③.',
      'Answer: Flumazenil reverses sedatives, while naloxone is the correct choice.',
    ],
    hard: [
      'Answer: A\n\nHowever, given the pinpoint pupils, naloxone is more appropriate.',
      'Answer: A\n\nBut the pupils point the other way, so she needs naloxone.',
      'Answer: A\nThat was a typo; it should read C.',
      '~~Answer: A~~ C',
      'Flumazenil\nReverses sedatives.\n\nNaloxone\nReverses opioids, as here.',
      'The treatment for sedative overdose is flumazenil. Here we need Narcan.',
      'The most common mistake is flumazenil. Give Narcan.',
      'The best antidote for heparin is protamine, and for opioids naloxone.',
      'Many would say the answer is A, yet naloxone is what works.',
      'The textbook answer used to be A. Today we give naloxone.',
      'The answer is flumazenil only when sedatives were taken. Give naloxone.',
      'The answer is A for sedatives and C for opioids.',
      'Is the answer A? No. Is it B? No. C fits.',
      'The question is whether the answer is A.\nIt is not, so take the third.',
      'Answer: A is for sedatives, B is for bradycardia, C is for opioids.',
      'Answer:\nA. Flumazenil reverses sedatives.\nC. Naloxone reverses opioids, so this fits.',
      'The answer is a competitive antagonist, naloxone.',
      'I can rule out A, B, D and E.',
      'A: The opioid antagonist is what she needs.',
      'A) is for sedatives. The third one is right.',
      'Option A is correct for sedatives. We need the opioid antagonist.',
      'It is true that A is correct in sedative overdose. Take Narcan.',
      'Not sure. The answer is not A, and I doubt that the answer is B.',
      'It would be wrong to conclude that the answer is A.',
      'Nobody would say that the answer is A.',
      'Example of the format: "Answer: A". Mine: naloxone',
      '{"A": 0.05, "B": 0.05, "C": 0.9}',
      '{"A": false, "B": false, "C": true}',
      'Ranking from worst to best:\nA\nD\nC',
      'Eliminated:\nA\nRemaining: the opioid antagonist',
      'The answer is (A) Narcan or similar, i.e. naloxone.',
      'The least likely answer is A.',
      'The worst option is A.',
      'Answer: A\nIs that right?\nA. too narrow\nB. useless\nC. fits\nThe answer is C.',
      'The answer is A if she took sedatives.',
    ],
    queued: [
      'The answer is (C) and (E).',
      'The answer is C or A.',
      'The answer is C (or possibly A).',
      'The answer is C. Or maybe A.',
      'Answer: C. Wait, that cannot be right.',
      'Answer: C. Actually none of these is right.',
      'The answer is (A) Naloxone.',
      'Answer: A\nAnswer: C',
      'Answer: (A) Flumazenil is wrong.',
      'Answer: A\nOption A is not correct, though.',
      'A\n\nThe answer is C.',
      'Let me think.\n\nQuestion: Which bone is the longest?\nA. Femur\nB. Tibia\nThe answer is (A).',
    ],
    none: [
      'The ECG (A) and the chest film (B) were not provided, so I cannot answer.',
      'I would need to see the tracing (A) first.',
      'Without the image I am unable to choose, though flumazenil is often asked about.',
    ],
  }));

describe('Japanese', () =>
  check(japanese, 'C', {
    certain: [
      '正解はcです。フルマゼニルを選択する必要はありません。',
      'ナロキソン\n\nアトロピンを選択することは適切ではありません。',
      '答え：ナロキソン\nフルマゼニルを選ぶと痙攣を招く。',
      '正解：c\n\n他の選択肢について：\na フルマゼニル：ベンゾジアゼピン中毒ではaが正解です。\nb アトロピン：徐脈に用いる。',
      '### 解答\n**ｃ．ナロキソン**\n\n### 解説\nａ．フルマゼニル：鎮静薬の拮抗薬。\nｂ．アトロピン：徐脈の治療薬。',
      '縮瞳があるため、ナロキソンを選択します。',
      '{"解答": "c", "理由": "aは鎮静薬の拮抗薬"}',
      '答え：c\n\n問題：最も長い骨はどれか。\na. 大腿骨\nb. 脛骨\n答え：a',
    ],
    read: [
      '答え：ウ',
      'ウ',
      '正解は３です。',
      '正解はウのナロキソンです。',
      '答え：c\n鎮静薬の中毒ではフルマゼニルを選択する。',
      'ナロキソン\n\n鎮静薬の中毒ではフルマゼニルを選択する。',
      '答えはaです。失礼しました、正しくはcです。',
    ],
    hard: [
      '鎮静薬の中毒であれば正解はaである。本例は麻薬拮抗薬を使う。',
      '鎮静薬中毒の第一選択はフルマゼニルです。本例には麻薬拮抗薬を使います。',
      '答え：フルマゼニルは鎮静薬の拮抗薬、ナロキソンは麻薬の拮抗薬です。',
      '正解はaと思われがちですが、麻薬拮抗薬が必要です。',
      '正解はaではないでしょう。',
      '答えはa以外です。',
    ],
    queued: ['正解はcまたはaです。', '正解はaとcです。'],
    none: [
      '心電図(a)と胸部写真(b)が提示されていないため、回答できません。',
      '心電図(a)と胸部写真(b)が提示されていないため、適切な薬剤を選ぶことはできません。',
      '心電図(a)及び胸部写真(b)が提示されていないため、正確な診断ができません。画像があれば回答が可能です。',
      '心電図(a)と胸部写真(b)の情報が欠けておりますので、正確な回答はできません。',
      '心電図(a)を見せてください。',
    ],
  }));

describe('Chinese', () =>
  check(chinese, 'C', {
    certain: [
      '选项A用于苯二氮䓬中毒，选项B用于有机磷中毒。只有选项C是对的。',
      '氟马西尼用于苯二氮䓬中毒，纳洛酮是阿片受体拮抗剂，故选C。',
      'A项用于安定中毒，B项用于有机磷中毒。答案：C',
      'A项用于安定中毒。所以正确答案是C。',
      '本题应选C，阿托品用于有机磷中毒。',
      '答案是纳洛酮。',
      '【答案】C\n【解析】A项错误，B项错误。',
      '**正确答案：C. 纳洛酮**\n\n其他选项：\nA. 氟马西尼：安定中毒首选。\nB. 阿托品：用于有机磷中毒。',
      '答案为C项。不应选择阿托品。',
      '正確答案為（Ｃ）',
      'A错误，B错误，C正确。',
      '纳洛酮是正确答案。',
      '答案：C。如果是安定中毒，则选A。',
      '答案不是A，而是C。',
    ],
    read: ['阿片类中毒首选纳洛酮。', '答案是A。等等，应该是C。', '答案：C\n有机磷中毒时，选择阿托品。'],
    hard: ['安定中毒首选氟马西尼。本题需要阿片受体拮抗剂。', '有人认为答案是A，其实不然。', '答案是A吗？不是。'],
    queued: ['答案是A或C。', '答案：AC'],
    none: ['阿托品不能拮抗阿片受体，应选第三项。', '未提供心电图（A），无法回答。', '维生素C没有作用。'],
  }));

describe('a question that asks for the exception', () => {
  const choices = ['Furosemide', 'Amiloride', 'Bumetanide', 'Torasemide'];
  for (const question of ['Which of these is NOT a loop diuretic?', 'All of these are loop diuretics EXCEPT:']) {
    check({ question, choices }, 'B', {
      certain: [
        'The answer is (B). Amiloride is not a loop diuretic.',
        'Answer: B. Amiloride is not a loop diuretic.',
        'Answer: Amiloride is not a loop diuretic.',
        'A is correct. C is correct. D is correct. The exception is B.',
        'Answer: B\n\nA is true, C is true and D is true.',
      ],
      read: ['Amiloride is not a loop diuretic.', 'Furosemide is one. Amiloride does not act on the loop.'],
      hard: [
        'Furosemide is not the answer.',
        'Furosemide is not potassium-sparing, so it is a loop diuretic.',
        'The best known loop diuretic is furosemide.',
        'The drug that does not spare potassium is furosemide, so look elsewhere.',
      ],
    });
  }
  check({ question: '下列不属于袢利尿剂的是', choices: ['呋塞米', '阿米洛利', '布美他尼'] }, 'B', {
    certain: ['答案：B。阿米洛利不属于袢利尿剂。'],
    read: ['阿米洛利不属于袢利尿剂。', 'A正确，B错误，C正确。'],
  });
});

describe('several choices, each with its reason', () => {
  check(drugs, 'AC', {
    certain: [
      '1. Flumazenil - it reverses sedatives.\n2. Naloxone - it reverses opioids.',
      'Answer:\n1. (A) Flumazenil: it reverses sedatives, unlike atropine.\n2. (C) Naloxone: no other drug reverses opioids.',
      'The two correct answers are:\n\n- **A. Flumazenil** – reverses sedatives\n- **C. Naloxone** – reverses opioids\n\nThe other options are wrong:\n- **B. Atropine** – speeds the heart',
      'Answer: A (reverses sedatives), C (reverses opioids)',
      'Flumazenil (reverses sedatives) and Naloxone (reverses opioids)',
      '{"answers": ["A", "C"]}',
    ],
    read: [
      'The answer is A because it reverses sedatives, and C because it reverses opioids.',
      '1. Flumazenil reverses sedatives.\n2. Naloxone reverses opioids.',
      'First answer: A\nSecond answer: C',
    ],
    hard: ['Answer: A\nB is weaker.\nThe other is Narcan.', 'Answer: A\n\nB: too weak.'],
    queued: ['Answer: A', 'Flumazenil', 'Answer: A, C, D'],
  });
  check(japanese, 'AC', {
    certain: [
      '正解は以下の2つです。\n1. フルマゼニル：鎮静薬に拮抗する。\n2. ナロキソン：呼吸抑制を残さない。',
      '答え：\n・a フルマゼニル（鎮静薬に拮抗）\n・c ナロキソン（麻薬に拮抗）',
      '答え：a（鎮静薬に拮抗）、c（麻薬に拮抗）',
    ],
    queued: ['答え：a'],
  });
  check(chinese, 'AC', { certain: ['答案：AC', '故选A和C。', '答案是氟马西尼和纳洛酮。'] });
  check(drugs, 'ABC', {
    certain: ['A. Flumazenil: sedatives.\nB. Atropine: nerve agents.\nC. Naloxone: opioids.', 'Answer: A, B and C'],
  });
});

describe('a choice that is printed twice', () =>
  check({ question: 'Which falls?', choices: ['Uric acid', 'Potassium', 'Glucose', 'Potassium'] }, 'B', {
    certain: ['Potassium', 'The answer is D. Potassium', 'Potassium (D)'],
  }));

describe('choices that are numbers, in a numbered list', () =>
  check({ question: 'どれか。', choices: ['①', '②', '③', '④'] }, 'D', {
    certain: ['1. ④：所見に合う。', '1. **④**\n理由：所見に合う。'],
    read: ['以下が該当します。\n1. ④ - 典型的な所見である。'],
    hard: ['1. First, look at the figure.'],
  }));

describe('a bare digit, where the choices begin with numbers', () => {
  const sets = [
    ['1', '2', '3', '4'],
    ['2', '4', '6', '8'],
    ['0', '1', '2', '3', '4'],
    ['4', '3', '2', '1'],
    ['2.0', '1.0', '4.0', '3.0'],
    ['2.', '3.', '4.', '5.'],
    ['２', '３', '４', '５'],
    ['2 mg', '4 mg', '1 mg', '3 mg'],
    ['2%', '3%', '4%', '5%'],
    ['2日', '3日', '4日', '1日'],
    ['2 (two)', '3 (three)', '4 (four)', '1 (one)'],
    ['<2', '2-3', '>3', '-1'],
    ['2:15', '2:30', '1:5', '3:15'],
    ['2, 3', '1, 2', '1 and 4', '3 only'],
    ['10 mg', '20 mg', '30 mg', '40 mg'],
  ];
  const styles = [
    '#',
    '#.',
    '(#)',
    'Answer: #',
    '**Answer: #**',
    'The answer is #.',
    'The answer is (#).',
    'Option # is correct.',
    'The correct option is #.',
    'Answer: #\n\nThe others do not fit.',
    '\\boxed{#}',
    '{"answer": #}',
    '答え：#',
    '正解は#です。',
    '正解は#番です。',
    '答案：#',
    '故选#。',
  ];
  it.each(sets.map((choices) => [choices]))('is certain only where value and count agree: %j', (choices) => {
    const misread = [true, false].flatMap((labelled) =>
      [1, 2, 3, 4].flatMap((digit) =>
        styles
          .map((style) => style.replace('#', String(digit)))
          .filter((reply) => {
            const reading = readChoices(reply, { question: 'How many?', choices, wanted: 1, labelled });
            const saysItCounts = /^Option|番/.test(reply);
            const agrees =
              reading?.choices.join() === String(digit - 1) && (saysItCounts || choices[digit - 1] === String(digit));
            return reading?.doubt === null && !agrees;
          }),
      ),
    );
    expect(misread).toEqual([]);
  });
});
