import { type ReactNode, useState } from 'react';
import {
  type Find,
  type IdentifierChoice,
  type IdentifierChoices,
  identifierChoices,
} from '../../../../shared/identifiers/masking';
import { kindNames } from '../../../../shared/identifiers/messages';
import { maskScreenMessages as m } from '../../../../shared/methods/rubric/messages/mask-screen';
import { useT } from '../../../app';
import { Button, Row, Select, Table } from '../../../ui';
import './masking.css';

const PAGE = 100;

export const MASK_ALL: IdentifierChoices = { all: 'mask' };

export function choiceFor({ id }: Find, { all = 'mask', each = {} }: IdentifierChoices): IdentifierChoice {
  return each[id] ?? all;
}

interface FindsProps {
  finds: readonly Find[];
  choices: IdentifierChoices;
  onChange(choices: IdentifierChoices): void;
}

export function ChooseForAll({ onChange }: Pick<FindsProps, 'onChange'>): ReactNode {
  const t = useT();
  return (
    <Row>
      {identifierChoices.map((all) => (
        <Button key={all} size="small" onClick={() => onChange({ all })}>
          {t(m.all[all])}
        </Button>
      ))}
    </Row>
  );
}

function FindRow({ find, choices, onChange }: Omit<FindsProps, 'finds'> & { find: Find }): ReactNode {
  const t = useT();
  const { id, kind, text, column, values, cases, caseCount, excerpt } = find;
  const name = column === undefined ? text : t(m.column(column));
  const droppable = column !== undefined || caseCount > 0;
  const choice = choiceFor(find, choices);
  return (
    <tr>
      <td className="masking-value">
        <strong>{name}</strong>
        <div className="muted small">{t(kindNames[kind])}</div>
      </td>
      <td className="masking-where">
        {column === undefined ? excerpt : t(m.columnValues(values, text))}
        <div className="muted small">{t(caseCount > 0 ? m.cases(cases, caseCount) : m.elsewhere)}</div>
      </td>
      <td className="masking-choice">
        <Select<IdentifierChoice>
          label={t(m.whatToDoWith(name))}
          hideLabel
          value={choice === 'drop' && !droppable ? 'mask' : choice}
          options={[
            { value: 'mask', label: t(m.mask) },
            { value: 'keep', label: t(m.keep) },
            ...(droppable
              ? [{ value: 'drop' as const, label: t(column === undefined ? m.dropCases(caseCount) : m.dropColumn) }]
              : []),
          ]}
          onChange={(chosen) => onChange({ ...choices, each: { ...choices.each, [id]: chosen } })}
        />
      </td>
    </tr>
  );
}

export function FindsTable({ finds, ...choosing }: FindsProps): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <Table label={t(m.title)} maxHeight={280}>
        <thead>
          <tr>
            <th scope="col">{t(m.found)}</th>
            <th scope="col">{t(m.where)}</th>
            <th scope="col">{t(m.whatToDo)}</th>
          </tr>
        </thead>
        <tbody>
          {finds.slice(0, shown).map((find) => (
            <FindRow key={find.id} find={find} {...choosing} />
          ))}
        </tbody>
      </Table>
      {finds.length > shown && (
        <Row>
          <Button onClick={() => setShown(shown + PAGE)}>{t(m.showMore(finds.length - shown))}</Button>
        </Row>
      )}
    </>
  );
}
