import { Braces, FileSpreadsheet, FileText, Send, Table2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isUnfinished } from '../../../shared/api/runs';
import { exportMessages as m } from '../../../shared/messages/export';
import { reviewScreenMessages } from '../../../shared/messages/review-screen';
import { type Text, verbatim } from '../../../shared/text';
import { goTo, openQueue, toast, useAction, useCall, useReview, useRun, useT } from '../../app';
import { client } from '../../client';
import { Button, Loaded, Notice, Page, ProblemNotice, Row, Section } from '../../ui';
import { Warnings } from '../../ui/notice-lists';
import { WaitingCases } from '../cases/waiting-cases';
import { FinishRunButton } from '../judges/finish-run-button';
import type { ExportOffer, ExtraExport, MethodView } from '../method-view';
import { useMethodView } from '../method-views';
import './export.css';

function offerFor(extension: string, { exports }: MethodView): ExtraExport {
  const format = extension.toUpperCase();
  const known: Record<string, Partial<ExportOffer>> = {
    xlsx: {
      icon: FileSpreadsheet,
      title: m.xlsx,
      hint: m.xlsxHint,
      action: m.xlsxAction,
    },
    html: { icon: FileText, title: m.html, hint: m.htmlHint, action: m.htmlAction },
    md: { icon: FileText, title: verbatim('Markdown'), hint: m.markdownHint, action: m.exportAs('Markdown') },
    csv: { icon: Table2, title: m.csv, hint: m.csvHint },
    review: { icon: Send, title: m.copy, hint: m.copyHint, action: m.copyAction },
  };
  return {
    extension,
    icon: Braces,
    title: m.data(format),
    hint: m.dataHint,
    action: m.exportAs(format),
    ...known[extension],
    ...(exports?.hints?.[extension] && { hint: exports.hints[extension] }),
    async write(review, output) {
      await client.call('results.export', { review, output });
      return [];
    },
    ...exports?.extra?.find((extra) => extra.extension === extension),
  };
}

function OfferRow({ extension }: { extension: string }): ReactNode {
  const t = useT();
  const { review, title, method } = useReview();
  const view = useMethodView(method);
  const offer = offerFor(extension, view);
  const [warnings, setWarnings] = useState<Text[]>([]);
  const save = useAction(
    async () => {
      const name = `${title} ${extension === 'review' ? 'copy' : 'results'}.${extension}`;
      const saved = await client.saveAs(name, async (output) => setWarnings(await offer.write(review, output)));
      if (saved !== null) toast(m.saved(saved), 'good');
    },
    { inline: true },
  );
  return (
    <li>
      <div className="export-offer">
        <offer.icon aria-hidden />
        <div className="grow">
          <strong>{t(offer.title)}</strong>
          <p className="muted">{t(offer.hint)}</p>
        </div>
        <Button
          variant={extension === 'xlsx' && !view.exports?.Lead ? 'primary' : 'default'}
          busy={save.busy}
          onClick={() => save.run()}
        >
          {t(offer.action)}
        </Button>
      </div>
      <ProblemNotice problem={save.error} />
      <Warnings warnings={warnings} />
    </li>
  );
}

function Offers({
  title,
  extensions,
  children,
}: {
  title: Text;
  extensions: string[];
  children?: ReactNode;
}): ReactNode {
  const t = useT();
  if (extensions.length === 0) return null;
  return (
    <Section title={t(title)}>
      <ul className="export-offers">
        {extensions.map((extension) => (
          <OfferRow key={extension} extension={extension} />
        ))}
      </ul>
      {children}
    </Section>
  );
}

const READABLE = ['xlsx', 'html', 'md'];

export function ExportScreen(): ReactNode {
  const t = useT();
  const { review, method, path, byHand } = useReview();
  const { exports } = useMethodView(method);
  const formats = useCall('results.formats', { review }, { live: false });
  const queues = useCall('review.progress', { review }).data?.queues;
  // Without votes, every claim that is still open is unresolved.
  const waiting = byHand ? 'all' : 'unresolved';
  const unresolved = queues?.find(({ queue }) => queue === waiting)?.open ?? 0;
  const unfinished = isUnfinished(useRun());
  const resolve = (
    <Row>
      {unfinished && <FinishRunButton />}
      <Button size="small" onClick={() => (byHand ? goTo('judges') : openQueue('unresolved'))}>
        {t(reviewScreenMessages.resolve)}
      </Button>
    </Row>
  );
  return (
    <Page title={t(m.title)} description={t(m.description)} width={exports?.Lead ? 'normal' : 'narrow'}>
      {exports?.provisional && unresolved > 0 && (
        <Notice tone="warning" action={resolve}>
          {t(m.unresolved(unresolved))}
        </Notice>
      )}
      <WaitingCases />
      {exports?.Cautions && <exports.Cautions />}
      {exports?.Lead && <exports.Lead />}
      <Loaded state={formats}>
        {(all) => (
          <>
            <Offers
              title={m.toRead}
              extensions={[
                ...READABLE.filter((each) => all.includes(each)),
                ...(exports?.extra ?? []).map(({ extension }) => extension),
              ]}
            />
            <Offers title={m.forColleague} extensions={['review']}>
              <p className="muted small export-path">
                {t(m.livePath)} {path}
              </p>
            </Offers>
            <Offers title={m.forAnalysis} extensions={all.filter((each) => ![...READABLE, 'review'].includes(each))} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
