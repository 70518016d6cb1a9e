import './evidence.css';
import { Fragment, type ReactNode } from 'react';
import type { Evidence } from '../../../shared/evidence/trees/model';
import { evidenceMessages as m } from '../../../shared/messages/evidence';
import { locateQuote } from '../../../shared/quote';
import { localeOf, useT } from '../../app';
import { Notice } from '../../ui';

function PassageCard({ evidence }: { evidence: Evidence }): ReactNode {
  const t = useT();
  const { document, title, section, page, text, quote } = evidence;
  const spans = locateQuote(text, quote);
  const where = [title, section.split(' › ').at(-1), page !== null && t(m.page(page))].filter(Boolean);
  return (
    <figure className="evidence-passage" lang={localeOf(text)}>
      <figcaption>
        <strong>{document}</strong>
        {where.map((part) => ` · ${part}`)}
      </figcaption>
      <blockquote>
        {spans?.map(({ start, end }, at) => (
          <Fragment key={start}>
            {text.slice(spans[at - 1]?.end ?? 0, start)}
            <mark>{text.slice(start, end)}</mark>
          </Fragment>
        ))}
        {text.slice(spans?.at(-1)?.end)}
      </blockquote>
      {quote !== '' && !spans && <Notice tone="warning">{t(m.notInPassage(quote))}</Notice>}
    </figure>
  );
}

/** Passages of the library, each with the words that a model quoted from it marked. */
export function Passages({ passages }: { passages: Evidence[] }): ReactNode {
  return passages.map((passage) => (
    <PassageCard key={`${passage.document} ${passage.page} ${passage.text}`} evidence={passage} />
  ));
}
