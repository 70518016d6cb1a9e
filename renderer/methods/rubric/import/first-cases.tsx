import type { ReactNode } from 'react';
import { sumOf } from '../../../../shared/collections';
import { commonMessages } from '../../../../shared/messages/common';
import type { ImportPreview, InspectedCase } from '../../../../shared/methods/rubric/import-calls';
import { importScreenMessages as m } from '../../../../shared/methods/rubric/messages/import-screen';
import { localeOf, useT } from '../../../app';
import { Badge, Disclosure, Section, Table } from '../../../ui';

const SHORT_CELL = 20;

function Excerpt({ words }: { words: string }): ReactNode {
  return (
    <div className="import-excerpt" lang={localeOf(words)}>
      {words}
    </div>
  );
}

function Claims({ claims }: Pick<InspectedCase, 'claims'>): ReactNode {
  const t = useT();
  const most = sumOf(claims, ({ points }) => Math.max(points, 0));
  return (
    <Disclosure summary={t(m.claimsWorth(claims.length, Number(most.toFixed(4))))}>
      <ol className="import-claims">
        {claims.map(({ claim, level, points }, index) => (
          <li key={index} lang={localeOf(claim)}>
            <Badge tone={points === 0 ? 'warning' : 'neutral'}>{`${level} ${points > 0 ? '+' : ''}${points}`}</Badge>{' '}
            {claim}
          </li>
        ))}
      </ol>
    </Disclosure>
  );
}

/** The file as it stands, to choose columns by while no case can be read. */
export function FirstRows({ preview: { columns, firstRows } }: { preview: ImportPreview }): ReactNode {
  const t = useT();
  return (
    <Section title={t(m.firstRows)}>
      <Table label={t(m.firstRows)}>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="import-cases">
          {firstRows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell.length > SHORT_CELL ? <Excerpt words={cell} /> : cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}

export function FirstCases({ preview: { cases, models } }: { preview: ImportPreview }): ReactNode {
  const t = useT();
  return (
    <Section title={t(m.firstCases)}>
      <Table label={t(m.firstCases)}>
        <thead>
          <tr>
            <th scope="col" className="numeric">
              #
            </th>
            <th scope="col">{t(commonMessages.question)}</th>
            <th scope="col">{t(m.claims)}</th>
            {models.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="import-cases">
          {cases.map(({ row, question, category, claims, answers }) => (
            <tr key={row}>
              <td className="numeric">{row}</td>
              <td>
                <Excerpt words={question} />
                {category && <Badge>{category}</Badge>}
              </td>
              <td>
                <Claims claims={claims} />
              </td>
              {models.map((name) => (
                <td key={name}>
                  {answers[name] ? <Excerpt words={answers[name]} /> : <span className="muted">{t(m.noAnswer)}</span>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}
