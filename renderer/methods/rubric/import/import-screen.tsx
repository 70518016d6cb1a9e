import { CircleAlert, FileSpreadsheet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isReviewPath } from '../../../../shared/file-names';
import { commonMessages } from '../../../../shared/messages/common';
import { type ImportPreview, inputExtensions, type Mapping } from '../../../../shared/methods/rubric/import-calls';
import { importScreenMessages as m } from '../../../../shared/methods/rubric/messages/import-screen';
import { maskScreenMessages } from '../../../../shared/methods/rubric/messages/mask-screen';
import { rubricId } from '../../../../shared/methods/rubric/model';
import { formatCount } from '../../../../shared/text';
import { openFiles, openSetup, showReview, useAction, useCall, useT } from '../../../app';
import { client } from '../../../client';
import { besidesEncoding, EncodingChoice } from '../../../features/encoding/encoding-choice';
import type { SetupProps } from '../../../features/method-view';
import { Button, Empty, Loading, Notice, Page, ProblemNotice, Row, Stat } from '../../../ui';
import { MASK_ALL } from '../masking/finds-table';
import { InputIdentifiers, masksAny, shownChoices } from '../masking/input-identifiers';
import { ColumnChoices } from './column-choices';
import { FirstCases, FirstRows } from './first-cases';
import { Meanings } from './meanings';
import { Problems } from './problems';
import './import.css';

/** These only say how levels and labels were read, which this screen shows where she can change it. */
const isProblem = ({ code }: { code: string }): boolean => !['import.levelsRead', 'import.labelsRead'].includes(code);

function ChooseFile({ again, onChosen }: { again: boolean; onChosen?(): void }): ReactNode {
  const t = useT();
  const choose = useAction(async () => {
    const paths = await client.chooseFiles({ extensions: [...inputExtensions], multiple: false });
    // She has said that this is a table of rubrics, so it is mapped here whatever its headers suggest.
    if (!again && paths.length > 0 && !paths.some(isReviewPath)) openSetup(rubricId, paths);
    else await openFiles(paths);
    if (paths.length > 0) onChosen?.();
  });
  return (
    <Button variant={again ? undefined : 'primary'} onClick={() => choose.run()}>
      {t(again ? m.chooseAnother : m.chooseFile)}
    </Button>
  );
}

function DownloadTemplate(): ReactNode {
  const t = useT();
  const save = useAction(() => client.saveAs('template.xlsx', (output) => client.call('import.template', { output })));
  return (
    <Button busy={save.busy} onClick={() => save.run()}>
      {t(m.template)}
    </Button>
  );
}

function Summary({ preview: { counts, obstacle, reviewers } }: { preview: ImportPreview }): ReactNode {
  const t = useT();
  if (obstacle)
    return (
      <Notice tone="bad" action={<DownloadTemplate />}>
        {t(obstacle)}
      </Notice>
    );
  const shown = (['cases', 'claims', 'answers', 'votes', 'decisions'] as const).filter(
    (count, index) => index < 3 || counts[count] > 0,
  );
  return (
    <>
      <Row gap={6}>
        {shown.map((count) => (
          <Stat key={count} label={t(m[count])}>
            {formatCount(counts[count])}
          </Stat>
        ))}
      </Row>
      {counts.votes > 0 && <Notice tone="accent">{t(m.alreadyJudged)}</Notice>}
      {reviewers.length > 0 && counts.decisions > 0 && (
        <Notice tone="accent">{t(m.alreadyLabelled(reviewers.length))}</Notice>
      )}
      {counts.answers === 0 && <Notice>{t(m.noAnswers)}</Notice>}
    </>
  );
}

function FileImport({ path, several, onChosen }: { path: string; several: boolean; onChosen(): void }): ReactNode {
  const t = useT();
  const [choices, setChoices] = useState<{ mapping: Mapping; encoding?: string }>({ mapping: {} });
  const { mapping, encoding } = choices;
  const [masking, setMasking] = useState(MASK_ALL);
  const file = { path, allowUnusedMeanings: true, keepWithoutRubric: true };
  const setMapping = (changed: Mapping): void => setChoices({ encoding, mapping: changed });
  // A large file takes a while, so changes wait for the reading before them.
  const [asked, setAsked] = useState(choices);
  const {
    data: preview,
    error,
    loading,
    reload,
  } = useCall('import.preview', { ...file, ...asked }, { live: false, keepPrevious: true });
  if (!loading && asked !== choices) setAsked(choices);
  const create = useAction(
    async ({ counts, finds }: ImportPreview) => {
      const info = await client.call('import.create', {
        ...file,
        ...choices,
        identifiers: shownChoices(finds, masking),
      });
      showReview(info, counts.votes + counts.decisions > 0 ? 'review' : counts.claims > 0 ? 'judges' : 'cases');
    },
    { inline: true },
  );
  const another = <ChooseFile again onChosen={onChosen} />;
  // Columns that she picked are dropped, since their names may change with the encoding.
  const encodingChoice = (
    <EncodingChoice
      key="encoding"
      paths={[path]}
      value={encoding}
      onChange={(name) => setChoices({ encoding: name, mapping: {} })}
    />
  );
  if (!preview) {
    const retry = (): void => (Object.keys(mapping).length > 0 ? setMapping({}) : reload());
    return (
      <Page title={t(m.title)}>
        {encodingChoice}
        {error ? (
          <div role="alert">
            <Empty
              icon={CircleAlert}
              title={t(m.unreadable)}
              action={
                <>
                  {another}
                  <Button onClick={retry}>{t(commonMessages.tryAgain)}</Button>
                  <DownloadTemplate />
                </>
              }
            >
              {t(error.text)}
            </Empty>
          </div>
        ) : (
          <Loading label={t(m.reading)} />
        )}
      </Page>
    );
  }
  const notices = besidesEncoding(preview.notices).filter(isProblem);
  const flawless = !preview.obstacle && preview.finds.length === 0 && !preview.notices.some(isProblem);
  const skipped = preview.obstacle ? 0 : notices.filter(({ severity }) => severity === 'skipped').length;
  const actions = (
    <>
      {another}
      <Button
        variant="primary"
        busy={create.busy || loading}
        disabled={preview.obstacle !== null}
        onClick={() => create.run(preview)}
      >
        {t(
          skipped > 0
            ? m.createWithout(skipped)
            : masksAny(preview.finds, masking)
              ? maskScreenMessages.andCreate
              : m.create,
        )}
      </Button>
    </>
  );
  return (
    <Page title={t(m.title)} description={t(m.checkFile(preview.fileName))} actions={actions}>
      <ProblemNotice problem={create.error} />
      {several && <Notice tone="warning">{t(m.onlyFirst)}</Notice>}
      {encodingChoice}
      <Summary preview={preview} />
      <InputIdentifiers finds={preview.finds} choices={masking} onChange={setMasking} />
      <ColumnChoices preview={preview} mapping={mapping} onChange={setMapping} />
      <Meanings preview={preview} mapping={mapping} onChange={setMapping} />
      {(notices.length > 0 || flawless) && <Problems notices={notices} blocked={preview.obstacle !== null} />}
      {preview.cases.length > 0 && <FirstCases preview={preview} />}
      {preview.cases.length === 0 && preview.firstRows.length > 0 && <FirstRows preview={preview} />}
    </Page>
  );
}

export function ImportScreen({ paths }: SetupProps): ReactNode {
  const t = useT();
  // Choosing the same file again, once it is mended, must read it again.
  const [choices, setChoices] = useState(0);
  const [path] = paths;
  if (path !== undefined) {
    return (
      <FileImport
        key={`${choices} ${path}`}
        path={path}
        several={paths.length > 1}
        onChosen={() => setChoices(choices + 1)}
      />
    );
  }
  return (
    <Page title={t(m.title)}>
      <Empty
        icon={FileSpreadsheet}
        title={t(m.noFile)}
        action={
          <>
            <ChooseFile again={false} />
            <DownloadTemplate />
          </>
        }
      >
        {t(m.noFileHint)}
      </Empty>
    </Page>
  );
}
