import fc from 'fast-check';
import { Window } from 'happy-dom';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { locateQuote } from '../../../../shared/quote';
import { type Mark, Markdown } from './markdown';

const { document } = new Window();

function render(text: string, marks: Mark[] = []) {
  const root = document.createElement('div');
  root.innerHTML = renderToStaticMarkup(<Markdown text={text} marks={marks} />);
  return root;
}

const markedWords = (text: string, marks: Mark[]) =>
  [...render(text, marks).querySelectorAll('mark')].map((mark) => mark.textContent);

describe('evidence', () => {
  test.each([
    ['emphasis', 'Give **5 mg** at _once_, then wait.', 'Give 5 mg at once', ['Give ', '5 mg', ' at ', 'once']],
    ['CRLF', 'One.\r\n\r\n- first\r\n  goes on\r\n- second\r\n', 'goes on second', ['goes on', 'second']],
    ['emoji', '👩‍⚕️ ⚠️ **Stop** 💊 now, 😀 please', '💊 now', ['💊 now']],
    ['Chinese emphasis', '建议**“增强CT”**检查，随后**活检。**再评估', '“增强CT”检查', ['“增强CT”', '检查']],
    ['a table', '| drug | dose |\n|---|---|\n| a \\| b | 5 mg |', '5 mg', ['5 mg']],
    ['escapes and entities', 'a \\* b &amp; amp &#x1F600; then amp', 'then amp', ['then amp']],
    ['a quotation', '> one\n> two three', 'two', ['two']],
    ['code', 'Use `5 mg`:\n\n```text\ntext 9 mg\n```', 'text 9 mg', ['text 9 mg']],
    [
      'a bare address',
      'See www.example.org, or mail a@example.org, and see a doctor',
      'see a doctor',
      ['see a doctor'],
    ],
    ['a byte order mark', '\uFEFFFirst **bold** last', 'last', ['last']],
  ])('is marked across %s', (_, text, quote, words) => {
    expect(markedWords(text, locateQuote(text, quote) ?? [])).toEqual(words);
  });

  test('a label follows the last marked word, once', () => {
    const root = render('One **two** three **four**.', [{ start: 0, end: 26, tone: 'bad', label: 'S4' }]);
    expect([...root.querySelectorAll('[data-label]')].map((mark) => mark.textContent)).toEqual(['four']);
  });

  test('any one word, amid any Markdown, is shown and can be marked', () => {
    const marks = [
      ' ',
      '\n',
      '\r\n',
      '\n\n',
      '**',
      '*',
      '_',
      '`',
      '\n```\n',
      '\n- ',
      '\n> ',
      '\n# ',
      '\n    ',
      '|',
      '\n|-|-|\n',
      '[',
      ']',
      '](',
      ')',
      ']: ',
      '![',
      '[^',
      '<',
      '>',
      '<!--',
      '-->',
      '\\',
      '~~',
      '😀',
      '肺',
      '&amp;',
      ' www.a.org ',
    ];
    const markdown = fc.array(fc.constantFrom(...marks), { maxLength: 8 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(markdown, markdown, (before, after) => {
        const word = { start: before.length, end: before.length + 3 };
        expect(markedWords(`${before}QZX${after}`, [word]).join('')).toBe('QZX');
      }),
      { seed: 7, numRuns: 400 },
    );
  });
});

describe('a long answer', () => {
  test.each(['*a_', 'a]', '[a](', '-\t', '> a\n\n', '|a|\n|-|\n'])(
    'of 50 KB of %j is shown whole and marked',
    (unit) => {
      const text = `${unit.repeat(50_000 / unit.length)}QZX`;
      const root = render(text, [{ start: text.length - 3, end: text.length }]);
      expect(root.textContent).toBe(text);
      expect(root.querySelector('mark')?.textContent).toBe('QZX');
      // A selection finds its place in the source by these.
      expect(root.querySelectorAll(`[data-start="0"][data-end="${text.length}"]`)).toHaveLength(1);
    },
  );

  test('with a long list and a long table is still formatted', () => {
    const root = render(`${'- **Dose:** 5 mg [1]\n'.repeat(200)}\n|a|b|\n|-|-|\n${'|**a**|b|\n'.repeat(100)}`);
    expect(root.querySelectorAll('strong')).toHaveLength(300);
  });
});

describe('an untrusted answer', () => {
  test.each([
    '<script>alert(1)</script>',
    'Before <img src=x onerror=alert(1)> after',
    '<!-- give 50 mg -->',
    '![give 50 mg](http://127.0.0.1/pixel.png)',
    '[unused]: http://127.0.0.1 "give 50 mg"',
    '[^1]: give 50 mg',
    '2*5 mg and 3*10 mg',
    '5~10 mg or 20~40 mg',
    `${'>'.repeat(20_000)} deep`,
  ])('appears as written: %#', (text) => {
    const root = render(text);
    expect(root.textContent).toBe(text);
    expect(root.querySelectorAll('script, img, a, em, del')).toHaveLength(0);
  });

  test('shows where a link leads, and does not go there', () => {
    const root = render('[guide](javascript:alert(1) "title") and <http://127.0.0.1>');
    expect(root.textContent).toBe('guide(javascript:alert(1) "title") and http://127.0.0.1');
    expect(root.querySelectorAll('[href]')).toHaveLength(0);
  });

  test("keeps cells beyond a table's header, and a list's own numbers", () => {
    expect(render('| a |\n|---|\n| 1 | hidden |').textContent).toContain('hidden');
    expect([...render('1. a\n5. b').querySelectorAll('li')].map((item) => item.getAttribute('value'))).toEqual([
      '1',
      '5',
    ]);
  });
});
