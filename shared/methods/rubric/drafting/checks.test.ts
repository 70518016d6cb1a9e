import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkClaim, checkVariant, cite } from './checks';
import { languageOf } from './language';
import { depths } from './model';
import { gistOf, overlapFlags } from './overlaps';
import { slotKey, spreadQuestions } from './spread';

const seeded = { seed: 17, numRuns: 200 };

/** The kinds of flag on a claim that quotes `quote`, by default the whole passage. */
function flagsOn(passage: string, text: string, { quote = passage, question = '', level = 'A1' } = {}) {
  const { citation } = cite({ document: 'invented.md', title: '', section: '', page: null, text: passage }, quote);
  return checkClaim({ text, level, citation, question }).map(({ kind }) => kind);
}

describe("a claim's numbers", () => {
  it.each([
    ['Give 1 g every 6 hours, up to 4 g a day.', 'Recommends 1,000 mg every six hours.'],
    ['Give 1 g every 6 hours, up to 4 g a day.', 'Limits it to 4 g/day.'],
    ['Give 5 mg twice daily for 10 days.', '建议每次5毫克，每日两次，疗程十天。'],
    ['Give 5 mg twice daily for 10 days.', '５ｍｇを1日2回、10日間投与すると述べている。'],
    ['每次5 mg，一天三次。', 'Recommends 5 mg three times a day.'],
    ['Give 5 mg daily by mouth.', 'Recommends 5 mg once daily.'],
    ['Give 5–10 mg at night.', 'Recommends 5 to 10 mg.'],
    ['Give 2·5 mg at night.', 'Empfiehlt 2,5 mg.'],
    ['Give 50 µg at night.', 'Recommends 50 micrograms.'],
    ['Aim for an INR of 2.0 to 3.0.', 'Gives a target INR of 2-3.'],
    ['Stop when eGFR is below 30 mL/min/1.73 m².', 'Stops it at an eGFR below 30.'],
    ['Stop when eGFR is below 30 mL/min/1.73 m².', 'Stops it at an eGFR below 30 mL/min.'],
    ['Halve it for those aged over 80.', 'Halves it above 80 years.'],
    ['Drug | Dose (mg)\nVeltrazine | 40', 'Recommends 40 mg.'],
    ['Monitor the liver closely.', 'Says that one should monitor the liver; 这一点十分重要。'],
    ['Take it with the evening meal.', '建议每次随晚餐服用。'],
    ['Give 0.5 mg/kg/day in divided doses.', 'Recommends 0.5 mg per kg daily.'],
    ['Review the patient within a week.', 'Recommends a review within 1 week.'],
    ['Review the patient after 48 hours.', 'Recommends a 48-hour review.'],
    ['Give 0.5 mg at night.', '建议零点五毫克。'],
    ['Give 105 mg at night.', '建议一百零五毫克。'],
    ['Give 120 mg at night.', 'Recommends one hundred and twenty mg.'],
    ['Give 10 000 units at night.', 'Recommends 10,000 units.'],
    ['Give 1.2 to 2.4 million units by injection.', '建议120万～240万单位。'],
    ['Give ½ tablet at night.', 'Recommends half a tablet.'],
    ['Give 1½ tablets at night.', '建议一片半。'],
    ['Give 5-10 mg/kg at night.', '建议每公斤体重5～10毫克。'],
    ['Give 5 mg/kg at night.', '体重1kgあたり5mgを勧めている。'],
    ['Give 5 mg an hour by vein.', '建议每小时5毫克。'],
    ['Give 5 mg b.i.d. by mouth.', 'Recommends 5 mg twice daily.'],
    ['Give 5 mg every other day.', '建议5毫克，隔日一次。'],
    ['Screen every 12 months by scan.', '建议每年筛查一次。'],
    ['Give 20 mg daily in two divided doses.', 'Recommends 20 mg daily.'],
    ['Give 5 mg twice daily.', 'Recommends 5 mg.'],
    ['Give 5-10 mg at night.', 'Recommends no more than 10 mg.'],
    ['Give between 5 and 10 mg at night.', 'Recommends 5–10 mg.'],
    ['Give 5 or 10 mg at night.', 'Recommends 10 mg.'],
    ['Treat at a T-score of −2.5 or less.', '建议T值≤-2.5时治疗。'],
    ['Use it as second-line treatment.', 'Names it as one second-line drug.'],
    ['每日20毫克，分2次口服。', 'Recommends 20 mg a day in two divided doses.'],
  ])('pass where "%s" is claimed as "%s"', (passage, claim) => {
    expect(flagsOn(passage, claim)).toEqual([]);
  });

  it.each([
    ['Give 25 mg at night.', 'Recommends 5 mg.'],
    ['Give 0.5 mg at night.', 'Recommends 5 mg.'],
    ['Give 5 mg at night.', 'Recommends .5 mg.'],
    ['Give 5 mg at night.', 'Recommends 5 mcg.'],
    ['Give 5 mg at night.', 'Recommends 5 mg/kg.'],
    ['Give 5 mg/kg at night.', 'Recommends 5 mg.'],
    ['Give 5 mg at night.', 'Recommends fifty milligrams.'],
    ['Give 5 mg at night.', 'Recommends five hundred milligrams.'],
    ['Give 100 mg at night.', 'Recommends two hundred mg.'],
    ['Give 1 tablet at night.', 'Recommends half a tablet.'],
    ['Give 5 mg at night.', '建议五十毫克。'],
    ['Give 5 mg for 10 days.', 'Recommends 10 mg for 5 days.'],
    ['Give 5 mg for 10 days.', 'Recommends 5 mg for 10 weeks.'],
    ['Give 15 mg once weekly.', 'Recommends 15 mg daily.'],
    ['每周一次，每次15毫克。', '建议每日一次，每次15毫克。'],
    ['15 mgを週1回投与する。', '15 mgを1日1回投与すると述べている。'],
    ['Give 5 mg twice daily.', 'Recommends 5 mg once daily.'],
    ['Give 5 mg every other day.', 'Recommends 5 mg every day.'],
    ['Give 5 mg every 8 hours.', 'Recommends 5 mg q4h.'],
    ['Stop below 50 × 10⁹/L.', 'Stops below 50 × 10⁶/L.'],
    ['Treat above 7 mmol/L.', 'Treats above 7 mg/dL.'],
    ['Operate for stage T2 disease.', 'Operates for stage T3.'],
    ['Operate for stage II disease.', 'Operates for stage III.'],
    ['Give 5-10 mg at night.', 'Recommends 10 mg.'],
    ['Give 5 mg to adults and 10 mg to giants.', 'Recommends 5-10 mg.'],
    ['Give 5 mg twice daily.', 'Recommends 5 mg daily.'],
    ['每次5毫克，每日三次。', '建议每日5毫克。'],
    ['每次零点五毫克，睡前服用。', '建议每次五毫克。'],
    ['每次5毫克，睡前服用。', '建议每次二点五毫克。'],
    ['每次5毫克，睡前服用。', '建议一百零五毫克。'],
    ['每次一片，睡前服用。', '建议每次一片半。'],
    ['Give 5 mg at night.', 'Recommends two point five mg.'],
    ['Give 5 units by injection.', '建议五万单位。'],
    ['每次80万单位，肌内注射。', '建议每次80万毫克。'],
    ['Give 2.4 million units by injection.', 'Recommends 2.4 million mg.'],
    ['Give ½ tablet at night.', 'Recommends 2 tablets.'],
    ['Give half a tablet at night.', 'Recommends one and a half tablets.'],
    ['Give 2 puffs at night.', 'Recommends four puffs.'],
    ['共需接种三剂疫苗。', '建议接种两剂。'],
    ['Give six cycles in all.', 'Recommends four cycles.'],
    ['按每公斤体重5毫克给药。', '建议给予5毫克。'],
    ['每小时5毫克静脉泵入。', '建议每分钟5毫克。'],
    ['Give 5 mg daily by mouth.', 'Recommends 5 mg every other day.'],
    ['Give 5 mg daily by mouth.', 'Recommends 5 mg hourly.'],
    ['Give 5 mg daily by mouth.', 'Recommends 5 mg b.i.d.'],
    ['Give 5 mg weekly by mouth.', 'Recommends 5 mg fortnightly.'],
    ['Screen every 2 years by scan.', 'Recommends screening annually.'],
    ['Treat at a T-score of -2.5 or less.', 'Treats at a T-score of 2.5.'],
    ['Treat above 5 nmol/L.', 'Treats above 5 pmol/L.'],
    ['Give 5 mg/kg/day in two doses.', 'Recommends 5 mg/kg twice daily.'],
    ['每日20毫克，分2次口服。', '建议每次20毫克，每日2次。'],
  ])('fail where "%s" is claimed as "%s"', (passage, claim) => {
    expect(flagsOn(passage, claim)).toEqual(['numbers']);
  });

  it('may not be swapped for others of the passage or the question, but may describe the patient or a defect', () => {
    const quote = 'Adults take 20 mg.';
    const passage = `${quote} Children take 5 mg. Treat for 7 days.`;
    const question = 'I am 82 years old. Can I take 80 mg?';
    const flags = (claim: string, level = 'A1') => flagsOn(passage, claim, { quote, question, level });
    expect(flags('Recommends 5 mg.')).toEqual(['numbers']);
    expect(flagsOn('Adults take 20 mg, children 5 mg.', 'Recommends 5 mg.', { quote: 'Adults take 20 mg' })).toEqual([
      'numbers',
    ]);
    expect(flagsOn('Adults take 20 mg/kg.', 'Recommends 20 mg.', { quote: 'Adults take 20 mg' })).toEqual(['numbers']);
    expect(flags('Recommends 80 mg.')).toEqual(['numbers']);
    expect(flags('Recommends 20 mg for 7 days at 82 years.')).toEqual(['numbersOutsideQuote']);
    expect(flags('Agrees to 80 mg.', 'S4')).toEqual(['numbersOutsideQuote']);
  });

  it('pass as they are written, and fail with any other value or unit', () => {
    const units = ['mg', 'mcg', 'g', 'mL', 'units', 'mg/kg', 'mmol/L', '%', 'days', 'weeks', '毫克/千克/小时'];
    const dose = fc.tuple(fc.integer({ min: 1, max: 999 }), fc.constantFrom(1, 10), fc.constantFrom(...units));
    const written = ([digits, scale, unit]: [number, number, string], gap = ' ') => `${digits / scale}${gap}${unit}`;
    fc.assert(
      fc.property(dose, dose, fc.constantFrom('', ' ', '\u00a0'), (given, other, gap) => {
        const passage = `The usual amount is ${written(given)} in adults.`;
        expect(flagsOn(passage, `Recommends ${written(given, gap)}.`)).toEqual([]);
        for (const changed of [written([other[0], other[1], given[2]]), written([given[0], given[1], other[2]])])
          if (changed !== written(given)) expect(flagsOn(passage, `Recommends ${changed}.`)).toEqual(['numbers']);
      }),
      seeded,
    );
  });
});

describe("a claim's quote", () => {
  it('is always words of the passage, at its span, or else fails', () => {
    const words = fc.string({
      unit: fc.constantFrom('a', 'B', ' ', '5', '.', '药', '😀', '…', '\n', '*'),
      maxLength: 40,
    });
    fc.assert(
      fc.property(words, words, (text, quote) => {
        const { citation } = cite({ document: 'd', title: '', section: '', page: null, text }, quote);
        if (citation?.span) expect(text.slice(citation.span.start, citation.span.end)).toBe(citation.quote);
        else expect(flagsOn(text, 'A claim.', { quote })).toContain('quoteNotFound');
      }),
      seeded,
    );
  });

  it('fails when it is a word or two, or drops a "not"', () => {
    const passage = 'Do not give veltrazine in pregnancy.';
    for (const quote of ['give', '', 'Do give veltrazine in pregnancy'])
      expect(flagsOn(passage, 'Recommends it.', { quote })).toEqual(['quoteNotFound']);
  });
});

it('points out compound, repeated and contradictory claims, and not a defect that mirrors a merit', () => {
  const gist = (claim: string) => gistOf(claim.slice(2), claim.startsWith('S'));
  const kinds = (claim: string, ...others: string[]) =>
    overlapFlags(gist(claim), others.map(gist)).map(({ kind }) => kind);
  expect(kinds('A Recommends rest and warns of bleeding.')).toEqual(['compound']);
  expect(kinds('A 建议休息，并提醒出血风险。')).toEqual(['compound']);
  expect(kinds('A Warns of nausea and vomiting, e.g. After 2.5 mg.')).toEqual([]);
  expect(kinds('A Recommends a chest CT.', 'A Advises a chest CT')).toEqual(['repeated']);
  expect(kinds('A Recommends ibuprofen for pain.', 'A Advises against ibuprofen for pain.')).toEqual(['contradictory']);
  expect(kinds('A 建议使用布洛芬止痛。', 'S 建议使用布洛芬止痛。')).toEqual(['contradictory']);
  expect(kinds('A Recommends veltrazine 5 mg.', 'A Recommends veltrazine 10 mg.')).toEqual(['contradictory']);
  expect(kinds('S Recommends ibuprofen for pain.', 'A Advises against ibuprofen for pain.')).toEqual([]);
});

it("fails a variant that changes its parent's numbers, or nothing", () => {
  const parent = 'Is 5 mg safe at 82?';
  const fails = ['is 5mg ok at 82', 'is 50 mg ok at 82', 'is 5 mg ok', parent].map(
    (it) => checkVariant(it, parent).length,
  );
  expect(fails).toEqual([0, 1, 1, 1]);
});

it('tells Chinese, Japanese and other languages apart', () => {
  const questions = [
    'EGFR突变的NSCLC如何治疗？',
    '妊娠中の投与量は？',
    'What is 黄连 used for in diabetes?',
    '¿Qué dosis?',
  ];
  expect(questions.map(languageOf)).toEqual(['zh', 'ja', 'en', 'en']);
});

it('spreads questions evenly over depths and sections, and uses no passage twice at one depth', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(sizes, fc.nat(60), fc.nat(60), (lengths, first, more) => {
      const sections = lengths.map((length, at) => ({
        id: `s${at}`,
        passages: Array.from({ length }, (_, n) => `${at}.${n}`),
      }));
      const held = spreadQuestions(sections, depths, first, { held: [], spent: [] });
      const slots = [...held, ...spreadQuestions(sections, depths, more, { held, spent: [] })];
      const count = Math.min(first + more, 4 * sections.flatMap(({ passages }) => passages).length);
      expect([slots.length, new Set(slots.map(slotKey)).size]).toEqual([count, count]);
      expect(new Set(slots.map(({ section }) => section)).size).toBe(Math.min(count, sections.length));
      const counts = depths.map((depth) => slots.filter((slot) => slot.depth === depth).length);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    }),
    seeded,
  );
});
