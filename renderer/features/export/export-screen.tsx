import { Braces, FileSpreadsheet, FileText, Image, type LucideIcon, Send, Table2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { exportMessages as m } from '../../../shared/messages/export';
import { resultMessages } from '../../../shared/messages/results';
import { type Text, verbatim } from '../../../shared/text';
import { openQueue, toast, useAction, useApp, useCall, useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, Loaded, Notice, Page, ProblemNotice, Row, Section } from '../../ui';
import { Warnings } from '../../ui/notice-lists';
import { FinishRunButton } from '../run/finish-run-button';
import './export.css';

interface Offer {
  extension: string;
  icon: LucideIcon;
  title: Text;
  hint: Text;
  action: Text;
}

function offerFor(extension: string, method: string): Offer {
  const format = extension.toUpperCase();
  const known: Record<string, Partial<Offer>> = {
    xlsx: {
      icon: FileSpreadsheet,
      title: m.xlsx,
      hint: method === 'rubric' ? m.xlsxRubricHint : m.xlsxHint,
      action: m.xlsxAction,
    },
    html: { icon: FileText, title: m.html, hint: m.htmlHint, action: m.htmlAction },
    png: { icon: Image, title: m.png, hint: m.pngHint, action: m.pngAction },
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
  };
}

async function write(review: string, extension: string, output: string): Promise<Text[]> {
  if (extension === 'png') return (await client.call('results.analyse', { review, output, part: 'charts' })).warnings;
  await client.call('results.export', { review, output });
  return [];
}

function OfferRow({ extension }: { extension: string }): ReactNode {
  const t = useT();
  const { review, title, method } = useReview();
  const offer = offerFor(extension, method);
  const [warnings, setWarnings] = useState<Text[]>([]);
  const save = useAction(
    async () => {
      const name = `${title} ${extension === 'review' ? 'copy' : 'results'}.${extension}`;
      const saved = await client.saveAs(name, async (output) => setWarnings(await write(review, extension, output)));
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
        <Button variant={extension === 'xlsx' ? 'primary' : 'default'} busy={save.busy} onClick={() => save.run()}>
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
  const { review, method, path } = useReview();
  const formats = useCall('results.formats', { review }, { live: false });
  const queues = useCall('review.progress', { review }).data?.queues;
  const unresolved = queues?.find(({ queue }) => queue === 'unresolved')?.open ?? 0;
  const unfinished = useApp(({ run }) => run !== null && run.state !== 'finished');
  const resolve = (
    <Row>
      {unfinished && <FinishRunButton />}
      <Button size="small" onClick={() => openQueue('unresolved')}>
        {t(resultMessages.resolve)}
      </Button>
    </Row>
  );
  return (
    <Page title={t(m.title)} description={t(m.description)} width="narrow">
      {method === 'rubric' && unresolved > 0 && (
        <Notice tone="warning" action={resolve}>
          {t(m.unresolved(unresolved))}
        </Notice>
      )}
      <Loaded state={formats}>
        {(all) => (
          <>
            <Offers
              title={m.toRead}
              extensions={[...READABLE.filter((each) => all.includes(each)), ...(method === 'rubric' ? ['png'] : [])]}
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
