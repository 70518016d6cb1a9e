import type { ReactNode } from 'react';
import type { Text } from '../../../shared/text';
import { useT } from '../../app';
import { Table } from '../../ui';
import './figures.css';

export interface FigureColumn<Row> {
  header: Text;
  /** One plain sentence, shown under the table. */
  means?: Text;
  /** Words, not a figure, so aligned with the start of the cell. */
  words?: boolean;
  cell(row: Row): ReactNode;
}

/** The first column names each row. */
export function FigureTable<Row>({
  label,
  rows,
  columns,
}: {
  label: Text;
  rows: readonly Row[];
  columns: readonly FigureColumn<NoInfer<Row>>[];
}): ReactNode {
  const t = useT();
  const align = (column: FigureColumn<Row>, index: number): string | undefined =>
    index === 0 || column.words ? undefined : 'numeric';
  const explained = columns.flatMap(({ header, means }) => (means ? [{ header, means }] : []));
  return (
    <>
      <Table label={t(label)}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={column.header.en} scope="col" className={align(column, index)}>
                {t(column.header)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place}>
              {columns.map((column, index) => {
                const Cell = index === 0 ? 'th' : 'td';
                return (
                  <Cell key={column.header.en} scope={index === 0 ? 'row' : undefined} className={align(column, index)}>
                    {column.cell(row)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
      {explained.length > 0 && (
        <dl className="figure-meanings">
          {explained.map(({ header, means }) => (
            <div key={header.en}>
              <dt>{t(header)}</dt>
              <dd>{t(means)}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
