import { type ReactNode, useRef } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import {
  type ClaimLayout,
  claimLayouts,
  type ImportPreview,
  type Mapping,
} from '../../../../shared/methods/rubric/import-calls';
import { importScreenMessages as m } from '../../../../shared/methods/rubric/messages/import-screen';
import type { Text } from '../../../../shared/text';
import { useT } from '../../../app';
import { Checkbox, Grid, type Option, Row, Section, Select } from '../../../ui';

export interface MappingProps {
  preview: ImportPreview;
  /** Only what the user has changed. The rest is detected again after each change. */
  mapping: Mapping;
  onChange(mapping: Mapping): void;
}

type OneColumn = Extract<keyof Mapping, `${string}Column`>;
const groups = ['listColumns', 'answerColumns', 'labelColumns'] as const;
type Group = (typeof groups)[number];

/** No column has this name, since names are trimmed. */
const UNDECIDED = ' ';

const asOptions = (names: string[]): Option<string>[] => names.map((name) => ({ value: name, label: name }));

export function ColumnChoices({ preview, mapping, onChange }: MappingProps): ReactNode {
  const t = useT();
  const given = Object.entries(mapping).filter(([, value]) => value !== undefined);
  const shown: ImportPreview['mapping'] = { ...preview.mapping, ...Object.fromEntries(given) };
  const { layout } = shown;
  const byClaim = layout === 'claims';
  const roles: { field: OneColumn; label: Text; optional: boolean; offered: boolean }[] = [
    { field: 'questionColumn', label: commonMessages.question, optional: false, offered: true },
    { field: 'rubricColumn', label: byClaim ? m.claim : m.rubric, optional: !byClaim, offered: layout !== 'lists' },
    { field: 'levelColumn', label: m.level, optional: true, offered: byClaim },
    { field: 'categoryColumn', label: commonMessages.category, optional: true, offered: true },
    { field: 'modelColumn', label: m.model, optional: true, offered: true },
    {
      field: 'reviewerColumn',
      label: m.reviewer,
      optional: true,
      offered: shown.labelColumns.length === 1 || shown.reviewerColumn !== null,
    },
  ];
  const offered = roles.filter((role) => role.offered);
  const others = preview.columns.filter((name) => !offered.some(({ field }) => shown[field] === name));

  // She must be able to say "no rubric" where the file was not taken to have none.
  const isInDoubt = (field: OneColumn): boolean =>
    field === 'rubricColumn' &&
    !byClaim &&
    !shown.rubricColumn &&
    mapping.rubricColumn !== null &&
    preview.obstacle !== null;

  // The sheet is named too, since a changed column could otherwise make another sheet seem likelier.
  const change = (changed: Mapping, taken?: string): void => {
    const freed = groups.map((group) => [group, mapping[group]?.filter((name) => name !== taken)]);
    onChange({ ...mapping, ...Object.fromEntries(freed), sheet: shown.sheet, ...changed });
  };
  // What belongs to another layout is off the screen, so it must not stay in force. It comes back with its layout.
  const setAside = useRef(new Map<string, Mapping>());
  const changeLayout = (chosen: ClaimLayout): void => {
    const { rubricColumn, levelColumn, listColumns, labelColumns, reviewerColumn, ...kept } = mapping;
    setAside.current.set(`${shown.sheet} ${layout}`, {
      rubricColumn,
      levelColumn,
      listColumns,
      labelColumns,
      reviewerColumn,
    });
    const earlier = setAside.current.get(`${shown.sheet} ${chosen}`);
    onChange({
      ...kept,
      ...earlier,
      rubricColumn: chosen === 'lists' ? undefined : (rubricColumn ?? earlier?.rubricColumn),
      sheet: shown.sheet,
      layout: chosen,
    });
  };
  const ticks = (group: Group, legend: Text): ReactNode => (
    <fieldset className="field">
      <legend className="field-label">{t(legend)}</legend>
      <Row gap={4}>
        {others.map((name) => (
          <Checkbox
            key={name}
            label={name}
            checked={shown[group].includes(name)}
            onChange={(checked) =>
              change(
                { [group]: others.filter((other) => (other === name ? checked : shown[group].includes(other))) },
                name,
              )
            }
          />
        ))}
        {others.length === 0 && <span className="muted">{t(m.noOtherColumns)}</span>}
      </Row>
    </fieldset>
  );
  return (
    <Section title={t(m.columns)} card>
      <Grid min={140}>
        {preview.sheets.length > 0 && (
          <Select
            label={t(m.sheet)}
            value={shown.sheet}
            options={asOptions(preview.sheets)}
            onChange={(sheet) => onChange({ sheet })}
          />
        )}
        <Select
          label={t(m.layout)}
          value={layout}
          options={claimLayouts.map((value) => ({ value, label: t(m.layouts[value]) }))}
          onChange={changeLayout}
        />
        {offered.map(({ field, label, optional }) => (
          <Select
            key={field}
            label={t(label)}
            value={shown[field] ?? (isInDoubt(field) ? UNDECIDED : '')}
            options={[
              ...(isInDoubt(field) && optional ? [{ value: UNDECIDED, label: t(m.chooseColumn), disabled: true }] : []),
              {
                value: '',
                label: t(optional ? (field === 'rubricColumn' ? m.noRubric : m.noColumn) : m.chooseColumn),
                disabled: !optional,
              },
              ...asOptions(preview.columns),
            ]}
            onChange={(name) => change({ [field]: name || null, ...(field === 'levelColumn' && { layout }) }, name)}
          />
        ))}
      </Grid>
      {layout === 'lists' && ticks('listColumns', m.listColumns)}
      {ticks('answerColumns', shown.modelColumn ? m.answerColumn : m.answerColumns)}
      {(byClaim || shown.labelColumns.length > 0) && ticks('labelColumns', m.labelColumns)}
    </Section>
  );
}
