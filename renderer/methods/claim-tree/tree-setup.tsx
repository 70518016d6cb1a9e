import { FolderOpen } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { create } from 'zustand';
import { libraryExtensions, type Source } from '../../../shared/evidence/model';
import { fileNameOf } from '../../../shared/file-names';
import type { TextsPreview } from '../../../shared/methods/claim-tree/calls';
import { treeResultMessages } from '../../../shared/methods/claim-tree/messages/results';
import { treeSetupMessages as m } from '../../../shared/methods/claim-tree/messages/setup';
import { claimTreeId } from '../../../shared/methods/claim-tree/model';
import { localeOf, openSetup, showReview, useAction, useApp, useCall, useT } from '../../app';
import { client } from '../../client';
import { besidesEncoding, EncodingChoice } from '../../features/encoding/encoding-choice';
import { LibraryPicker } from '../../features/evidence/library-picker';
import type { SetupProps } from '../../features/method-view';
import { Button, Loaded, Page, ProblemNotice, Row, Section, Table, TextArea } from '../../ui';
import { NoticeList } from '../../ui/notice-lists';

const inputExtensions = ['xlsx', 'xls', 'ods', 'csv', 'tsv', ...libraryExtensions];

const blank = { text: '', sources: [] };

/** The screen is drawn anew for each file that is chosen or dropped, which must cost her neither the text nor the ticks. */
const useDraft = create<{ text: string; sources: Source[] }>(() => blank);

/** The library can change while she is elsewhere. */
function untickOnLeaving(): void {
  const { route } = useApp.getState();
  if (route.screen !== 'setup' || route.method !== claimTreeId) useDraft.setState({ sources: [] });
}

function Preview({ preview }: { preview: TextsPreview }): ReactNode {
  const t = useT();
  return (
    <>
      <p>{t(m.found(preview.passages, preview.claims, preview.goldLabels))}</p>
      <NoticeList notices={besidesEncoding(preview.notices)} />
      <Table label={t(m.whatToCheck)}>
        <thead>
          <tr>
            <th scope="col">{t(m.id)}</th>
            <th scope="col">{t(m.text)}</th>
            <th scope="col">{t(treeResultMessages.domain)}</th>
          </tr>
        </thead>
        <tbody>
          {preview.rows.map(({ id, text, domain }) => (
            <tr key={`${id} ${text}`} lang={localeOf(text)}>
              <td>{id}</td>
              <td>{text}</td>
              <td>{domain}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  );
}

export function TreeSetup({ paths: [path] }: SetupProps): ReactNode {
  const t = useT();
  const { text, sources } = useDraft();
  useEffect(() => untickOnLeaving, []);
  const [chosen, setChosen] = useState<{ path?: string; encoding?: string }>({});
  const encoding = chosen.path === path ? chosen.encoding : undefined;
  const preview = useCall('claimTree.preview', path === undefined ? null : { path, encoding });
  const choose = useAction(async () => {
    const paths = await client.chooseFiles({ extensions: inputExtensions, multiple: false });
    if (paths.length > 0) openSetup(claimTreeId, paths);
  });
  const start = useAction(
    async () => {
      showReview(await client.call('claimTree.create', { path, encoding, text: path ? '' : text, sources }), 'judges');
      useDraft.setState(blank);
    },
    { inline: true },
  );
  return (
    <Page title={t(m.title)} description={t(m.description)} width="narrow">
      <Section
        card
        title={path ? fileNameOf(path) : t(m.whatToCheck)}
        actions={
          <>
            {path && <Button onClick={() => openSetup(claimTreeId)}>{t(m.pasteInstead)}</Button>}
            <Button icon={FolderOpen} onClick={() => choose.run()}>
              {t(m.chooseFile)}
            </Button>
          </>
        }
      >
        {path ? (
          <>
            <EncodingChoice paths={[path]} value={encoding} onChange={(name) => setChosen({ path, encoding: name })} />
            <Loaded state={preview}>{(data) => <Preview preview={data} />}</Loaded>
          </>
        ) : (
          <TextArea
            label={t(m.paste)}
            hint={t(m.fileHint)}
            rows={7}
            lang={localeOf(text)}
            value={text}
            onChange={(typed) => useDraft.setState({ text: typed })}
          />
        )}
      </Section>
      <LibraryPicker
        whenEmpty={m.noLibrary}
        chosen={sources}
        onChange={(ticked) => useDraft.setState({ sources: ticked })}
      />
      <ProblemNotice problem={start.error} />
      <Row justify="flex-end">
        <Button variant="primary" busy={start.busy} onClick={() => start.run()}>
          {t(m.start)}
        </Button>
      </Row>
    </Page>
  );
}
