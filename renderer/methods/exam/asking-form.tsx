import type { ReactNode } from 'react';
import type { Conditions, ExamPreview } from '../../../shared/methods/exam/calls';
import { examSetupMessages as m } from '../../../shared/methods/exam/messages/screens';
import { orderOf } from '../../../shared/methods/exam/order';
import { defaultPrompt, fillTemplate, namedTemplate, promptNames } from '../../../shared/methods/exam/prompts';
import { localeOf, useT } from '../../app';
import { client } from '../../client';
import { useCheckedFiles } from '../../features/encoding/use-checked-files';
import { Button, Checkbox, Disclosure, Grid, NumberField, Row, Section, Select, TextArea } from '../../ui';

export type AskingChoice = Omit<Conditions, 'variant'>;

const ownPrompt = 'own';

interface Props {
  value: AskingChoice;
  onChange(value: AskingChoice): void;
  preview: ExamPreview;
}

function Example({ value, preview }: Omit<Props, 'onChange'>): ReactNode {
  const [question] = preview.first;
  if (!question) return null;
  const own = value.template;
  const template = own === undefined ? namedTemplate(value.prompt, preview.language) : { user: own, open: own };
  const user = fillTemplate(template, question, orderOf(question, value.seed ?? null));
  const sent = [template.system ?? [], user].flat().join('\n\n');
  return (
    <p className="exam-prompt" lang={localeOf(sent)}>
      {sent}
    </p>
  );
}

export function AskingForm({ value, onChange, preview }: Props): ReactNode {
  const t = useT();
  const load = useCheckedFiles(
    () => client.chooseFiles({ extensions: ['txt', 'md'] }),
    async ([path], encoding) => {
      if (path) onChange({ ...value, template: await client.call('exam.readTemplate', { path, encoding }) });
    },
  );
  const choosePrompt = (prompt: string): void =>
    onChange({
      ...value,
      prompt,
      template: prompt === ownPrompt ? namedTemplate(value.prompt, preview.language).user : undefined,
    });
  const labels: Record<string, string> = { [defaultPrompt]: t(m.standard), [ownPrompt]: t(m.own) };
  return (
    <Section card title={t(m.conditions)}>
      <Select
        label={t(m.prompt)}
        value={value.prompt}
        options={[...promptNames, ownPrompt].map((name) => ({ value: name, label: labels[name] ?? name }))}
        onChange={choosePrompt}
      />
      {value.template !== undefined && (
        <>
          <TextArea
            label={t(m.template)}
            hint={t(m.templateHint)}
            rows={8}
            value={value.template}
            onChange={(template) => onChange({ ...value, template })}
          />
          <Row>
            <Button size="small" onClick={() => load.run()}>
              {t(m.loadTemplate)}
            </Button>
          </Row>
          {load.question}
        </>
      )}
      <Grid>
        <Checkbox
          label={t(m.shuffle)}
          hint={t(m.shuffleHint)}
          checked={value.seed !== undefined}
          onChange={(on) => onChange({ ...value, seed: on ? 0 : undefined })}
        />
        <Checkbox
          label={t(m.completions)}
          hint={t(m.completionsHint)}
          checked={value.completions}
          onChange={(completions) => onChange({ ...value, completions })}
        />
        {value.seed !== undefined && (
          <NumberField
            label={t(m.seed)}
            step={1}
            value={value.seed}
            onChange={(seed) => onChange({ ...value, seed: Math.trunc(seed ?? 0) })}
          />
        )}
      </Grid>
      <Disclosure summary={t(m.example)}>
        <Example value={value} preview={preview} />
      </Disclosure>
    </Section>
  );
}
