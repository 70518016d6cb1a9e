import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import { PAGE } from '../../../../shared/methods/rubric/brief/blocks';
import type { BriefFacts } from '../../../../shared/methods/rubric/brief/model';
import { chartSize, type Outline, PIXELS_PER_POINT } from '../../../../shared/methods/rubric/brief/outline';
import { SHEET_STYLE, Sheet } from '../../../../shared/methods/rubric/brief/page';
import { Chart } from '../../../../shared/methods/rubric/charts/chart';
import { briefScreenMessages as m } from '../../../../shared/methods/rubric/messages/brief-screen';
import { useLanguage, useT } from '../../../app';

/** The page as it will print. A shadow root keeps the app's styles and the page's apart. */
export function Preview({ outline, facts }: { outline: Outline; facts: BriefFacts }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [frame, setFrame] = useState<{ root: ShadowRoot; width: number } | null>(null);
  const attach = useCallback((host: HTMLDivElement) => {
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
    const observer = new ResizeObserver(() => setFrame({ root, width: host.clientWidth }));
    observer.observe(host);
    return () => observer.disconnect();
  }, []);
  const chart = useMemo(
    () => facts.chart && <Chart {...facts.chart} {...chartSize(facts)} language={language} />,
    [facts, language],
  );
  const page = frame && (
    <div style={{ zoom: frame.width / (PAGE.width * PIXELS_PER_POINT) }}>
      <style>{SHEET_STYLE}</style>
      <Sheet blocks={outline.page} language={language} chart={chart} nested />
    </div>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="brief-preview" aria-label={t(m.preview)} tabIndex={0}>
      <div ref={attach}>{frame && createPortal(page, frame.root)}</div>
    </section>
  );
}
