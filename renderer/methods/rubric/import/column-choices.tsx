import type { ReactNode } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import type { ImportPreview, Mapping } from '../../../../shared/methods/rubric/import-calls';
import { importScreenMessages as m } from '../../../../shared/methods/rubric/messages/import-screen';
import { useT } from '../../../app';
import { Checkbox, Grid, Row, Section, Select } from '../../../ui';

interface Props {
  preview: ImportPreview;
  /** Only what the user has changed. The rest is detected again after each change. */
  mapping: Mapping;
  onChange(mapping: Mapping): void;
}

const roles = [
  { field: 'questionColumn', label: commonMessages.question, optional: false },
  { field: 'rubricColumn', label: m.rubric, optional: false },
  { field: 'levelColumn', label: m.level, optional: true },
  { field: 'categoryColumn', label: commonMessages.category, optional: true },
] as const;

export function ColumnChoices({ preview, mapping, onChange }: Props): ReactNode {
  const t = useT();
  const shown = { ...preview.mapping, ...mapping };
  const answers = shown.answerColumns ?? [];
  const asOptions = (names: string[]): { value: string; label: string }[] =>
    names.map((name) => ({ value: name, label: name }));
  const others = preview.columns.filter((name) => !roles.some(({ field }) => shown[field] === name));
  // The sheet is named too, since a changed column could otherwise make another sheet seem likelier.
  const change = (changed: Mapping): void => onChange({ ...mapping, sheet: shown.sheet, ...changed });
  return (
    <Section title={t(m.columns)} card>
      <Grid min={160}>
        {preview.sheets.length > 0 && (
          <Select
            label={t(m.sheet)}
            value={shown.sheet ?? ''}
            options={asOptions(preview.sheets)}
            onChange={(sheet) => onChange({ sheet })}
          />
        )}
        {roles.map(({ field, label, optional }) => (
          <Select
            key={field}
            label={t(label)}
            value={shown[field] ?? ''}
            options={[
              { value: '', label: t(optional ? m.noColumn : m.chooseColumn), disabled: !optional },
              ...asOptions(preview.columns),
            ]}
            onChange={(name) =>
              change({ [field]: name || null, answerColumns: mapping.answerColumns?.filter((other) => other !== name) })
            }
          />
        ))}
      </Grid>
      <fieldset className="field">
        <legend className="field-label">{t(m.answerColumns)}</legend>
        <Row gap={4}>
          {others.map((name) => (
            <Checkbox
              key={name}
              label={name}
              checked={answers.includes(name)}
              onChange={(checked) =>
                change({
                  answerColumns: others.filter((other) => (other === name ? checked : answers.includes(other))),
                })
              }
            />
          ))}
          {others.length === 0 && <span className="muted">{t(m.noOtherColumns)}</span>}
        </Row>
      </fieldset>
    </Section>
  );
}
