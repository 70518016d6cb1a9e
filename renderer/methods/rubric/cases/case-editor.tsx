import './case-dialogs.css';
import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import type { CaseDetails } from '../../../../shared/methods/rubric/cases/calls';
import { caseScreenMessages as m } from '../../../../shared/methods/rubric/messages/cases-screen';
import { ensureReviewer, localeOf, toast, useAction, useCall, useReview, useT } from '../../../app';
import { client } from '../../../client';
import type { CaseEditorProps } from '../../../features/method-view';
import { Button, Dialog, ProblemNotice, TextArea, TextField } from '../../../ui';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { AnswerFields } from './answer-fields';
import { type CaseForm, editOf, formOf } from './case-form';
import { EditEffectNotice } from './edit-effect';
import { RubricFields } from './rubric-fields';

function CaseDialog({ stored, onNext, onClose }: Omit<CaseEditorProps, 'caseId'> & { stored: CaseDetails }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [form, setForm] = useState(() => formOf(stored));
  const [leaving, setLeaving] = useState(false);
  const change = (changes: Partial<CaseForm>): void => setForm({ ...form, ...changes });
  const edit = editOf(form, stored);
  const complete = form.question.trim() !== '';
  // What is new sets no work aside, so it is left out of the preview.
  const answers = edit?.answers.filter(({ model }) => typeof model === 'number');
  const previewed = edit && complete ? { review, ...edit, answers, newClaims: [] } : null;
  const effect = useCall('cases.previewEdit', previewed, { keepPrevious: true }).data;

  const goesOn = stored.awaitsRubric && onNext;
  const save = useAction(
    async (action: 'save' | 'next' | 'retire') => {
      const retire = action === 'retire';
      if (!(await ensureReviewer())) return;
      if (retire) await client.call('cases.retire', { review, caseId: stored.id });
      else if (edit) await client.call('cases.edit', { review, ...edit });
      if (action === 'next' && goesOn) return goesOn();
      onClose();
      toast(retire ? m.caseRetired : m.saved);
    },
    { inline: true },
  );
  const leave = (): void => (edit ? setLeaving(true) : onClose());
  return (
    <>
      <Dialog
        wide
        title={t(m.title(stored.position))}
        onClose={leave}
        onSubmit={() => edit && complete && !save.busy && save.run(goesOn ? 'next' : 'save')}
      >
        <div className="case-question">
          <TextArea
            label={t(commonMessages.question)}
            rows={2}
            lang={localeOf(form.question)}
            value={form.question}
            onChange={(question) => change({ question })}
          />
          <TextField
            label={t(commonMessages.category)}
            maxLength={200}
            value={form.category}
            onChange={(category) => change({ category })}
          />
        </div>
        <RubricFields claims={form.claims} waits={stored.awaitsRubric} onChange={(claims) => change({ claims })} />
        <AnswerFields stored={stored.answers} form={form} onChange={change} />
        <div className="case-saving">
          <EditEffectNotice effect={effect} />
          <ProblemNotice problem={save.error} />
          <div className="case-buttons">
            <Button variant="danger" disabled={edit !== null} onClick={() => save.busy || save.run('retire')}>
              {t(m.retireCase)}
            </Button>
            <span className="grow" />
            <Button onClick={leave}>{t(commonMessages.cancel)}</Button>
            {goesOn && (
              <Button
                disabled={!edit || !complete}
                onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && !save.busy && save.run('save')}
              >
                {t(commonMessages.save)}
              </Button>
            )}
            <Button type="submit" variant="primary" busy={save.busy} disabled={!edit || !complete}>
              {t(goesOn ? m.saveAndNext : commonMessages.save)}
            </Button>
          </div>
        </div>
      </Dialog>
      {leaving && (
        <ConfirmDialog
          danger
          title={t(m.discardTitle)}
          action={t(m.discard)}
          onConfirm={onClose}
          onClose={() => setLeaving(false)}
        >
          {t(m.discardHint)}
        </ConfirmDialog>
      )}
    </>
  );
}

/** One case's question, rubric and answers, saved as one change. */
export function CaseEditor({ caseId, onNext, onClose }: CaseEditorProps): ReactNode {
  const t = useT();
  const { data, error } = useCall('cases.get', { review: useReview().review, caseId }, { live: false });
  // It outlives a lost connection, with what she has typed.
  const [opened, setOpened] = useState(data);
  if (data && !opened) setOpened(data);
  if (opened) return <CaseDialog stored={opened} onNext={onNext} onClose={onClose} />;
  return (
    error && (
      <Dialog title={t(commonMessages.didNotWork)} onClose={onClose}>
        <ProblemNotice problem={error} />
      </Dialog>
    )
  );
}
