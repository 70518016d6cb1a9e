import { FileSpreadsheet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { sumOf } from '../../../../shared/collections';
import { commonMessages } from '../../../../shared/messages/common';
import { inputExtensions } from '../../../../shared/methods/rubric/import-calls';
import { maskScreenMessages } from '../../../../shared/methods/rubric/messages/mask-screen';
import { addScreenMessages as m } from '../../../../shared/methods/rubric/messages/versions-screen';
import type { AdditionRequest } from '../../../../shared/methods/rubric/versions/calls';
import { goTo, refreshReview, toast, useAction, useCall, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { EncodingChoice } from '../../../features/encoding/encoding-choice';
import { Button, Dialog, Loading, ProblemNotice, Row, TextArea } from '../../../ui';
import { MASK_ALL } from '../masking/finds-table';
import { InputIdentifiers, masksAny, shownChoices } from '../masking/input-identifiers';
import { AddPreview } from './add-preview';

export function AddDialog({ firstPath, onClose }: { firstPath?: string; onClose(): void }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const defaults = { review, newCases: 'unlessOthersMatch' } as const;
  const [request, setRequest] = useState<AdditionRequest>({ path: firstPath, labels: [] });
  const { path, text = '', encoding } = request;
  // A large file takes a while, so changes wait for the reading before them.
  const [asked, setAsked] = useState(request);
  const given = asked.path !== undefined || Boolean(asked.text?.trim());
  const reading = useCall('answers.preview', given ? { ...defaults, ...asked } : null, {
    live: false,
    keepPrevious: true,
  });
  if (!reading.loading && asked !== request) setAsked(request);
  const preview = reading.data;
  const [masking, setMasking] = useState(MASK_ALL);

  const choose = useAction(async () => {
    const [chosen] = await client.chooseFiles({ extensions: [...inputExtensions] });
    if (chosen === undefined) return;
    setRequest({ path: chosen, labels: [] });
    // The same file again, once it is mended, must be read again.
    if (chosen === path) reading.reload();
  });
  const add = useAction(
    async () => {
      const identifiers = shownChoices(preview?.finds ?? [], masking);
      const { columns, newCases, unknown } = await client.call('answers.add', { ...defaults, ...request, identifiers });
      await refreshReview();
      onClose();
      const { withoutRubric } = await client.call('review.facts', { review });
      const toJudge = newCases > 0 || columns.some(({ answers, takenOver }) => answers > takenOver);
      if (toJudge && !withoutRubric && !(unknown.added && unknown.questions > 0)) goTo('judges');
      toast(m.added);
    },
    { inline: true },
  );
  const addable = preview?.changes === true && !preview.obstacle;
  const busy = add.busy || reading.loading;
  return (
    <Dialog
      wide
      title={t(m.title)}
      description={t(m.description)}
      onClose={onClose}
      onSubmit={() => addable && !busy && add.run()}
      footer={
        <>
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={busy} disabled={!addable}>
            {addable && masksAny(preview.finds, masking)
              ? t(maskScreenMessages.andAdd)
              : t(
                  m.add(addable ? sumOf(preview.columns, ({ answers }) => answers) : 0, addable ? preview.newCases : 0),
                )}
          </Button>
        </>
      }
    >
      <Row>
        <Button icon={FileSpreadsheet} busy={choose.busy} onClick={() => choose.run()}>
          {t(m.choose)}
        </Button>
        {path !== undefined && <strong className="versions-file">{path.split(/[\\/]/).at(-1)}</strong>}
      </Row>
      {path === undefined ? (
        <TextArea
          label={t(m.paste)}
          hint={t(m.pasteHint)}
          value={text}
          onChange={(typed) => setRequest({ text: typed, labels: request.labels })}
        />
      ) : (
        <EncodingChoice
          paths={[path]}
          value={encoding}
          onChange={(name) => setRequest({ path, encoding: name, labels: [] })}
        />
      )}
      <ProblemNotice problem={reading.error} />
      {addable && <InputIdentifiers adding finds={preview.finds} choices={masking} onChange={setMasking} />}
      {preview ? (
        <AddPreview preview={preview} request={request} onChange={setRequest} />
      ) : (
        reading.loading && <Loading label={t(m.reading)} />
      )}
      <ProblemNotice problem={add.error} />
    </Dialog>
  );
}
