import type { Doubt, Doubts } from '../../typography/doubts';
import { type Look, type Run, textOfRuns } from '../../typography/runs';
import { UNREADABLE } from '../../typography/symbol-fonts';
import { allNamed, childOf, settingOf, textWithin, type XmlElement } from '../../xml-tree';
import { equationText } from './equations';
import type { Numbering } from './numbering';
import type { Styles } from './styles';

const SOFT_HYPHEN = '\u00ad';
const OPENING_LENGTH = 40;
const marks = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-', softHyphen: SOFT_HYPHEN }),
);

/** What is gathered while one paragraph is read. */
interface Paragraph {
  style: string | undefined;
  runs: Run[];
  /** The size of the last text on the baseline. */
  lineSize?: number;
  /** Text boxes, which follow the paragraph so that they split none of its numbers. */
  boxes: XmlElement[];
  doubts: Set<Doubt>;
}

/** Word writes newer content twice, the second time for older programs. */
function contentOf(element: XmlElement): XmlElement[] {
  if (element.name !== 'AlternateContent') return element.children;
  const versions = element.children.filter(({ name }) => name !== '');
  const withText = versions.find((version) => allNamed(version, 't').length > 0);
  return (withText ?? versions.at(-1))?.children ?? [];
}

/** Reads a Word document's paragraphs and tables as they would print with every tracked change accepted. */
export class BodyReader {
  /** The notes that the text has referred to, in order. */
  private readonly cited: (XmlElement | undefined)[] = [];
  private lastOpening = '';

  constructor(
    private readonly styles: Styles,
    private readonly numbering: Numbering,
    /** By "footnote 2" or "endnote 2". */
    private readonly notes: Map<string, XmlElement>,
    private readonly doubts: Doubts<string>,
  ) {}

  read(body: XmlElement): string {
    const lines = this.blocks(body, true);
    const notes = [...this.cited].map((note, at) => `[${at + 1}] ${note ? this.blocks(note).join(' ').trim() : ''}`);
    return [...lines, ...notes].join('\n');
  }

  private blocks(parent: XmlElement, withHeadings = false): string[] {
    return contentOf(parent).flatMap((child) => {
      if (child.name === 'p') return this.paragraph(child, withHeadings);
      if (child.name === 'tbl') return this.table(child);
      if (child.name === 'altChunk') this.doubts.add('embedded', this.lastOpening);
      return this.blocks(child, withHeadings);
    });
  }

  /** A row stays on one line, so a dose stays beside its drug, and a merged cell counts in each row that it spans. */
  private table(table: XmlElement): string[] {
    const above = new Map<number, string>();
    return allNamed(table, 'tr').flatMap((row) => {
      if (childOf(row, 'trPr', 'del')) {
        this.doubts.add('struck', this.lastOpening);
        return [];
      }
      let column = Number(settingOf(row, 'trPr', 'gridBefore') ?? 0);
      const cells = allNamed(row, 'tc').map((cell) => {
        const merge = childOf(cell, 'tcPr', 'vMerge');
        const own = this.blocks(cell)
          .join('\n')
          .trim()
          .replace(/\s+/g, (space) => (/[\n\t]/.test(space) ? '\n' : space))
          .replace(/(?<=\p{N})\n(?=[-−–]?\p{N})/gu, '; ')
          .replaceAll('\n', ' ');
        const text = merge && merge.attributes.val !== 'restart' ? (above.get(column) ?? own) : own;
        above.set(column, text);
        column += Number(settingOf(cell, 'tcPr', 'gridSpan') ?? 1);
        return text;
      });
      return [cells.join(' | ')];
    });
  }

  private paragraph(element: XmlElement, withHeadings: boolean): string[] {
    const style = settingOf(element, 'pPr', 'pStyle');
    const paragraph: Paragraph = { style, runs: [], boxes: [], doubts: new Set() };
    this.gather(element, paragraph, {});
    const written = textOfRuns(paragraph.runs, (doubt) => paragraph.doubts.add(doubt));
    // Between digits it was meant as a range, though Word shows it only at a line's end.
    if (/\d\u00ad\d/.test(written)) paragraph.doubts.add('position');
    const text = written.replace(/(?<=\d)\u00ad(?=\d)/g, '-').replaceAll(SOFT_HYPHEN, '');
    const isEmpty = text.trim() === '';
    if (!isEmpty) this.lastOpening = [...text.trim().replace(/\s+/g, ' ')].slice(0, OPENING_LENGTH).join('');
    for (const doubt of paragraph.doubts) this.doubts.add(doubt, this.lastOpening);

    const label = isEmpty && childOf(element, 'pPr', 'rPr', 'del') ? '' : this.numbering.next(element);
    // A bare "1" before "200 mg" would read as 1 200 mg.
    const labelled = label === '' ? text : `${label}${/\d$/.test(label) && /^\s*\d/.test(text) ? ')' : ''} ${text}`;
    const level = withHeadings && !isEmpty ? this.styles.headingLevel(element) : 0;
    const line = level > 0 ? `${'#'.repeat(level)} ${labelled}` : labelled;
    const lines = isEmpty && (label === '' || label === '•') ? [] : [line];
    return [...lines, ...paragraph.boxes.flatMap((box) => this.blocks(box))];
  }

  private gather(parent: XmlElement, paragraph: Paragraph, look: Look): void {
    for (const child of contentOf(parent)) this.take(child, paragraph, look);
  }

  private take(element: XmlElement, paragraph: Paragraph, look: Look): void {
    const { name, attributes } = element;
    const add = (text: string, own: Look = look): void =>
      void paragraph.runs.push({ ...own, struck: look.struck, text });
    if (name.endsWith('Pr') || name === 'rt' || name === 'moveFrom') return;
    if (name === 't' || name === 'delText') add(textWithin(element));
    else if (marks.has(name)) add(marks.get(name) ?? '', name === 'noBreakHyphen' ? { shift: look.shift } : {});
    else if (name === 'del') this.gather(element, paragraph, { struck: true });
    else if (name === 'r') {
      const own = this.styles.lookOf(element, paragraph.style, paragraph.lineSize);
      if (!own.shift && childOf(element, 't')) paragraph.lineSize = own.size;
      this.gather(element, paragraph, { ...own, struck: own.struck || look.struck });
    } else if (name === 'sym') {
      const code = Number.parseInt(attributes.char ?? '', 16);
      add(code > 0 && code <= 0xffff ? String.fromCharCode(code) : '\ue000', { ...look, font: attributes.font });
    } else if (name === 'footnoteReference' || name === 'endnoteReference') {
      const note = this.notes.get(`${name.replace('Reference', '')} ${attributes.id}`);
      if (!look.struck) add(`[${this.cited.push(note)}]`, {});
    } else if (name === 'oMath' || name === 'oMathPara') {
      const readRun = (run: XmlElement): string => {
        const inner: Paragraph = { ...paragraph, runs: [] };
        this.take(run, inner, {});
        return textOfRuns(inner.runs, (doubt) => paragraph.doubts.add(doubt));
      };
      const afterNumber = /\d$/.test(paragraph.runs.at(-1)?.text ?? '');
      add((afterNumber ? ' ' : '') + equationText(element, readRun), {});
    } else if (name === 'instrText' || name === 'fldSimple') {
      this.field(attributes.instr ?? textWithin(element), paragraph, look);
      this.gather(element, paragraph, look);
    } else if (name === 'drawing' || name === 'pict' || name === 'object') {
      if (!look.struck) this.drawing(element, paragraph);
    } else this.gather(element, paragraph, look);
  }

  /** Two kinds of field store no result: the SYMBOL and the EQ of older documents. */
  private field(instruction: string, paragraph: Paragraph, look: Look): void {
    const [, code] = /^\s*SYMBOL\s+(\d{1,5}|0x[\da-f]{1,4})\b/i.exec(instruction) ?? [];
    const font = /\\f\s*"([^"]*)"/.exec(instruction)?.[1] ?? look.font;
    if (code) paragraph.runs.push({ ...look, font, text: String.fromCharCode(Number(code)) });
    else if (/^\s*(EQ|SYMBOL)\b/i.test(instruction)) {
      const [, over, under] = /\\f\s*\(([\d.]+)[,;]([\d.]+)\)\s*$/i.exec(instruction) ?? [];
      paragraph.runs.push({ text: over ? `(${over}/${under})` : UNREADABLE, struck: look.struck });
      if (!over) paragraph.doubts.add('embedded');
    }
  }

  private drawing(element: XmlElement, paragraph: Paragraph): void {
    const boxes = allNamed(element, 'txbxContent');
    for (const box of boxes) paragraph.boxes.push(box);
    if (boxes.length > 0) return;
    const has = (name: string): boolean => allNamed(element, name).length > 0;
    // A picture within a sentence may be a sign or a formula. One on its own line is a figure, and plainly not text.
    const inSentence = !has('anchor') && paragraph.runs.some(({ text }) => text.trim() !== '');
    if (inSentence || element.name === 'object') paragraph.runs.push({ text: UNREADABLE });
    if (inSentence || element.name === 'object' || has('chart') || has('relIds')) paragraph.doubts.add('embedded');
  }
}
