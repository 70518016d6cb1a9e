import { type Shift, shifted } from '../../typography/runs';
import { childOf, settingOf, switchOf, type XmlElement } from '../../xml-tree';

function grouped(text: string): string {
  return /^(\d+(\.\d+)?|\p{L}+)$/u.test(text.trim()) ? text.trim() : `(${text})`;
}

/** A Word equation on one line, bracketed so that it means the same. `readRun` gives the text of one run. */
export function equationText(element: XmlElement, readRun: (run: XmlElement) => string): string {
  const read = (child: XmlElement | undefined): string => (child ? equationText(child, readRun) : '');
  const part = (name: string): string => read(childOf(element, name));
  const each = (name: string): string[] => element.children.filter((child) => child.name === name).map(read);
  const script = (name: string, shift: Shift): string => shifted(part(name), shift, '');
  const scripts = (): string => script('sub', 'lowered') + script('sup', 'raised');
  const settings = childOf(element, `${element.name}Pr`);
  const sign = (name: string, usual: string): string => settingOf(settings, name) ?? usual;
  switch (element.name) {
    case 'r':
    case 'del':
    case 'moveFrom':
      return readRun(element);
    case 'f':
      // The outer brackets keep the half of 1½ from making 11/2.
      return `(${grouped(part('num'))}${sign('type', 'bar') === 'noBar' ? ', ' : '/'}${grouped(part('den'))})`;
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return part('e') + scripts();
    case 'sPre':
      return ` ${scripts()}${part('e')}`;
    case 'rad':
      return `${switchOf(settings, 'degHide') || part('deg') === '' ? '' : ` ${script('deg', 'raised')}`}√(${part('e')})`;
    case 'd':
      return sign('begChr', '(') + each('e').join(sign('sepChr', '|')) + sign('endChr', ')');
    case 'nary':
      return `${sign('chr', '∫')}${scripts()} ${part('e')}`;
    case 'func':
      return `${part('fName')} ${part('e')}`;
    case 'limLow':
      return part('e') + script('lim', 'lowered');
    case 'limUpp':
      return part('e') + script('lim', 'raised');
    case 'acc':
      return part('e') + sign('chr', '\u0302');
    case 'bar':
      return `${part('e')}\u0305`;
    case 'm':
      return `[${each('mr').join('; ')}]`;
    case 'mr':
      return each('e').join(', ');
    case 'eqArr':
      return each('e').join('; ');
    case 'oMathPara':
      return each('oMath').join('\n');
    default:
      return element.name.endsWith('Pr') ? '' : element.children.map(read).join('');
  }
}
