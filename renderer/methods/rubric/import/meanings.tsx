import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import { type LabelMeaning, labelMeanings } from '../../../../shared/methods/rubric/import-calls';
import { importScreenMessages as m } from '../../../../shared/methods/rubric/messages/import-screen';
import { formatCount, type Text } from '../../../../shared/text';
import { useT } from '../../../app';
import { Button, Disclosure, Grid, type Option, Row, Section, Select, Table } from '../../../ui';
import type { MappingProps } from './column-choices';

/** A wrongly chosen column of prose has as many values as rows. */
const PAGE = 30;

const meaningNames: Record<LabelMeaning, Text> = {
  met: commonMessages.met,
  not_met: commonMessages.notMet,
  none: m.onlyComment,
};

interface ValuesProps<Meaning extends string> {
  title: Text;
  hint: Text;
  counted: Text;
  rows: { written: string; count: number; meaning: Meaning; options: Option<Meaning>[] }[];
  /** Her own choices, which show before the file has been read again. */
  chosen: Record<string, Meaning> | undefined;
  onChange(chosen: Record<string, Meaning>): void;
}

function Values<Meaning extends string>({
  title,
  hint,
  counted,
  rows,
  chosen = {},
  onChange,
}: ValuesProps<Meaning>): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(PAGE);
  const hers = new Map(Object.entries(chosen));
  return (
    <Section title={t(title)} description={t(hint)} card>
      <Table label={t(title)}>
        <thead>
          <tr>
            <th scope="col">{t(m.inFile)}</th>
            <th scope="col" className="numeric">
              {t(counted)}
            </th>
            <th scope="col">{t(m.readAs)}</th>
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map(({ written, count, meaning, options }) => (
            <tr key={written}>
              <td className="import-value">{written || <span className="muted">{t(m.noLevel)}</span>}</td>
              <td className="numeric">{formatCount(count)}</td>
              <td>
                <Select
                  hideLabel
                  label={t(m.readValueAs(written || t(m.noLevel)))}
                  value={hers.get(written) ?? meaning}
                  options={options}
                  onChange={(next) => onChange({ ...chosen, [written]: next })}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {rows.length > shown && (
        <Row>
          <Button onClick={() => setShown(shown + PAGE)}>{t(m.showMore(rows.length - shown))}</Button>
        </Row>
      )}
    </Section>
  );
}

/** How each of the file's levels and labels was read, with a way to change it. */
export function Meanings({ preview, mapping, onChange }: MappingProps): ReactNode {
  const t = useT();
  const { points } = preview;
  const known = Object.entries(points).map(([value, worth]) => ({ value, label: t(m.levelWorth(value, worth)) }));
  const isKnown = (level: string): boolean => Object.hasOwn(points, level);
  const levels = preview.levels.length > 0 && (
    <Values
      title={m.levelsTitle}
      hint={m.levelsHint}
      counted={m.claims}
      rows={preview.levels.map(({ written, level, claims }) => ({
        written,
        count: claims,
        meaning: level,
        options: isKnown(written)
          ? known
          : [...known, { value: written, label: t(m.levelWorth(written || t(m.noLevel), 0)) }],
      }))}
      chosen={mapping.levels}
      onChange={(chosen) => onChange({ ...mapping, levels: chosen })}
    />
  );
  const labels = preview.labels.length > 0 && (
    <Values
      title={m.labelsTitle}
      hint={m.labelsHint}
      counted={m.cells}
      rows={preview.labels.map(({ written, meaning, cells }) => ({
        written,
        count: cells,
        meaning,
        options: labelMeanings.map((value) => ({ value, label: t(meaningNames[value]) })),
      }))}
      chosen={mapping.labels}
      onChange={(chosen) => onChange({ ...mapping, labels: chosen })}
    />
  );
  if (!labels && preview.levels.every(({ written }) => isKnown(written)))
    return levels && <Disclosure summary={t(m.changeLevels)}>{levels}</Disclosure>;
  return (
    <Grid min={360}>
      {levels}
      {labels}
    </Grid>
  );
}
