import type { ReactNode } from 'react';
import type { CaseDetails } from '../../../../shared/methods/rubric/cases/calls';
import { caseScreenMessages as m } from '../../../../shared/methods/rubric/messages/cases-screen';
import { localeOf, useT } from '../../../app';
import { Button, Disclosure, Stack, TextArea, TextField } from '../../../ui';
import type { CaseForm } from './case-form';

const SHOWN_CHARACTERS = 200;

interface Props {
  stored: CaseDetails['answers'];
  form: CaseForm;
  onChange(changes: Partial<CaseForm>): void;
}

export function AnswerFields({ stored, form: { answers, newAnswer }, onChange }: Props): ReactNode {
  const t = useT();
  return (
    <fieldset className="field case-answers">
      <legend className="field-label">{t(m.answers)}</legend>
      {stored.map(({ modelId, model, text: before, generated, retiredText }) => {
        const text = answers[modelId] ?? before ?? '';
        const earlier = before || retiredText;
        const set = (typed: string): void => onChange({ answers: { ...answers, [modelId]: typed } });
        const summary = (
          <>
            <strong>{model}</strong>{' '}
            <span className="muted truncate">{text.slice(0, SHOWN_CHARACTERS) || t(m.noAnswer)}</span>
          </>
        );
        return (
          <Disclosure key={modelId} summary={summary}>
            <Stack gap={1}>
              <TextArea
                label={t(m.answerOf(model))}
                hideLabel
                hint={generated && t(m.generated)}
                readOnly={generated}
                lang={localeOf(text)}
                value={text}
                onChange={set}
              />
              {earlier && (
                <div>
                  <Button size="small" variant="quiet" onClick={() => set(text ? '' : earlier)}>
                    {t(text ? m.retireAnswer : m.bringBack)}
                  </Button>
                </div>
              )}
            </Stack>
          </Disclosure>
        );
      })}
      <Disclosure summary={t(m.anotherModel)}>
        <Stack gap={2}>
          <TextField
            label={t(m.modelName)}
            maxLength={100}
            required={newAnswer.text.trim() !== ''}
            pattern=".*\S.*"
            value={newAnswer.model}
            onChange={(model) => onChange({ newAnswer: { ...newAnswer, model } })}
          />
          <TextArea
            label={t(m.itsAnswer)}
            value={newAnswer.text}
            onChange={(text) => onChange({ newAnswer: { ...newAnswer, text } })}
          />
        </Stack>
      </Disclosure>
    </fieldset>
  );
}
