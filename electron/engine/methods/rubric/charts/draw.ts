import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Element, Window } from 'happy-dom';
import type { ChartProps } from '../../../../../shared/methods/rubric/charts/parts';
import { escapeMarkup } from '../../../export/markup';

const MOST_TURNS = 200;
/** Recharts lays out in several passes, so a chart is done once this many turns have changed nothing. */
const QUIET_TURNS = 3;

/** Lends React and Recharts the globals of a browser, and takes them back, since a worker does other jobs too. */
async function withWindow<T>(work: (window: Window) => Promise<T>): Promise<T> {
  const window = new (await import('happy-dom')).Window();
  const browser = {
    window,
    navigator: window.navigator,
    document: window.document,
    SVGElement: window.SVGElement,
    getComputedStyle: window.getComputedStyle.bind(window),
    requestAnimationFrame: window.requestAnimationFrame.bind(window),
    cancelAnimationFrame: window.cancelAnimationFrame.bind(window),
  };
  const lent = Object.fromEntries(Object.entries(browser).filter(([name]) => !(name in globalThis)));
  Object.assign(globalThis, lent);
  try {
    return await work(window);
  } finally {
    for (let turn = 0; turn < QUIET_TURNS; turn++) await nextTurn();
    await window.happyDOM.close();
    for (const name of Object.keys(lent)) Reflect.deleteProperty(globalThis, name);
  }
}

async function settled(container: Element): Promise<Element> {
  let before = '';
  for (let turn = 0, quiet = 0; turn < MOST_TURNS; turn++) {
    await nextTurn();
    const now = container.innerHTML;
    quiet = now === before ? quiet + 1 : 0;
    before = now;
    const svg = container.querySelector('svg');
    if (svg && quiet >= QUIET_TURNS) return svg;
  }
  throw new Error('A chart could not be drawn');
}

/** The DOM's own serialiser writes HTML, which an SVG reader refuses. Recharts' bookkeeping is left out. */
function contentOf(element: Element): string {
  const content = [...element.childNodes].map((node) => {
    if (node.nodeType === node.TEXT_NODE) return escapeMarkup(node.textContent);
    const child = node as Element;
    const inner = contentOf(child);
    if (inner === '' && ['g', 'title', 'desc'].includes(child.localName)) return '';
    const attributes = [...child.attributes]
      .filter(({ name }) => !/^(class|style|tabindex|name|data-.*)$/.test(name))
      .map(({ name, value }) => ` ${name}="${escapeMarkup(value ?? '')}"`);
    return `<${child.localName}${attributes.join('')}>${inner}</${child.localName}>`;
  });
  return content.join('');
}

/** Draws the app's own charts with no window. Each result is the content of an SVG of that chart's size. */
export function drawCharts(charts: readonly ChartProps[]): Promise<string[]> {
  return withWindow(async ({ document }) => {
    const [{ createElement }, { createRoot }, { Chart }] = await Promise.all([
      import('react'),
      import('react-dom/client'),
      import('../../../../../shared/methods/rubric/charts/chart'),
    ]);
    const drawn: string[] = [];
    for (const chart of charts) {
      const container = document.createElement('div');
      document.body.append(container);
      const root = createRoot(container as unknown as Parameters<typeof createRoot>[0]);
      root.render(createElement(Chart, chart));
      try {
        drawn.push(contentOf(await settled(container)));
      } finally {
        root.unmount();
      }
    }
    return drawn;
  });
}
