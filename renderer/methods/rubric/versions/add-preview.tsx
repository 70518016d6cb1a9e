import type { ReactNode } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import { modelNameMessages } from '../../../../shared/messages/model-names';
import { additionMessages, describeColumn } from '../../../../shared/methods/rubric/messages/add-answers';
import { addScreenMessages as m } from '../../../../shared/methods/rubric/messages/versions-screen';
import type { AddedColumn, Addition, AdditionRequest } from '../../../../shared/methods/rubric/versions/calls';
import { displayNameOf } from '../../../../shared/model-label';
import { joinTexts } from '../../../../shared/text';
import { localeOf, useReview, useT } from '../../../app';
import { besidesEncoding } from '../../../features/encoding/encoding-choice';
import { Checkbox, Disclosure, Notice, Row, Select, Table, TextField } from '../../../ui';
import { NoticeList } from '../../../ui/notice-lists';

interface Props {
  preview: Addition;
  request: AdditionRequest;
  onChange(request: AdditionRequest): void;
}

type Label = AdditionRequest['labels'][number];

function ColumnChoices({ preview, request, onChange }: Props): ReactNode {
  const t = useT();
  const { sheets, choices } = preview;
  const question = request.questionColumn ?? preview.questionColumn ?? '';
  const answers = request.answerColumns ?? preview.answerColumns;
  const options = (names: string[]): { value: string; label: string }[] =>
    names.map((value) => ({ value, label: value }));
  const { path, text, encoding } = request;
  return (
    <Disclosure summary={t(m.columns)} open={preview.obstacle !== null || undefined}>
      {preview.hasHeadings !== undefined && (
        <Checkbox
          label={t(m.hasHeadings)}
          checked={request.hasHeadings ?? preview.hasHeadings}
          onChange={(hasHeadings) => onChange({ path, text, encoding, sheet: request.sheet, hasHeadings, labels: [] })}
        />
      )}
      <Row gap={4} align="start">
        {sheets.length > 1 && (
          <Select
            label={t(m.sheet)}
            value={request.sheet ?? preview.sheet}
            options={options(sheets)}
            onChange={(sheet) => onChange({ path, text, encoding, sheet, labels: [] })}
          />
        )}
        <Select
          label={t(m.questionColumn)}
          value={question}
          options={options(question === '' ? ['', ...choices] : choices)}
          onChange={(name) =>
            onChange({
              ...request,
              questionColumn: name,
              answerColumns: request.answerColumns?.filter((it) => it !== name),
            })
          }
        />
        <fieldset className="field">
          <legend className="field-label">{t(m.answerColumns)}</legend>
          {choices
            .filter((name) => name !== question)
            .map((name) => (
              <Checkbox
                key={name}
                label={name}
                checked={answers.includes(name)}
                onChange={(on) =>
                  onChange({
                    ...request,
                    answerColumns: choices.filter((it) => (it === name ? on : answers.includes(it))),
                  })
                }
              />
            ))}
        </fieldset>
      </Row>
    </Disclosure>
  );
}

function ColumnLabel({ column, request, onChange }: Omit<Props, 'preview'> & { column: AddedColumn }): ReactNode {
  const t = useT();
  const { models } = useReview();
  const known = models.map((it) => ({ value: it.name, label: displayNameOf(it) }));
  const typed = request.labels.find((it) => it.column === column.column);
  const change = (changes: Partial<Label>): void =>
    onChange({
      ...request,
      labels: [...request.labels.filter((it) => it !== typed), { column: column.column, ...typed, ...changes }],
    });
  const field = (key: 'displayName' | 'version' | 'date'): { value: string; onChange(value: string): void } => ({
    value: typed?.[key] ?? '',
    onChange: (value) => change({ [key]: value }),
  });
  return (
    <fieldset className="versions-label">
      <legend>{column.column}</legend>
      <p role="status">{t(joinTexts(describeColumn(column)))}</p>
      {models.length > 0 && (column.isNew || typed?.into) && (
        <Select
          label={t(m.whose)}
          value={typed?.into ?? ''}
          options={[{ value: '', label: t(m.newModel) }, ...known]}
          onChange={(name) => change({ into: name || undefined })}
        />
      )}
      {/* For a model that the review has, another name or version says that these answers are not its own. */}
      {(column.answers > 0 || typed) && (column.isNew || !typed?.into) && (
        <>
          <TextField
            label={t(modelNameMessages.name)}
            maxLength={100}
            placeholder={column.displayName}
            {...field('displayName')}
          />
          <TextField label={t(modelNameMessages.version)} maxLength={100} {...field('version')} />
        </>
      )}
      {column.isNew && (
        <>
          <TextField label={t(modelNameMessages.date)} type="date" max="9999-12-31" {...field('date')} />
          {models.length > 0 && (
            <Select
              label={t(m.follows)}
              value={(typed?.follows === undefined ? column.follows : typed.follows) ?? ''}
              options={[{ value: '', label: t(m.followsNone) }, ...known]}
              onChange={(name) => change({ follows: name || null })}
            />
          )}
        </>
      )}
    </fieldset>
  );
}

function FirstMatches({ examples }: Pick<Addition, 'examples'>): ReactNode {
  const t = useT();
  return (
    <div className="versions-matches">
      <Table label={t(m.firstMatches)}>
        <thead>
          <tr>
            <th>{t(m.case)}</th>
            <th>{t(commonMessages.question)}</th>
            <th>{t(commonMessages.answer)}</th>
          </tr>
        </thead>
        <tbody>
          {examples.map(({ case: position, question, answer }) => (
            <tr key={position}>
              <td>{position}</td>
              {[question, answer].map((words, place) => (
                <td key={place} lang={localeOf(words)} title={words}>
                  {words}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

export function AddPreview(props: Props): ReactNode {
  const t = useT();
  const { preview, request, onChange } = props;
  const { obstacle, changes, examples, unknown } = preview;
  const isWhole = [preview.matched, preview.newCases].includes(preview.questions);
  return (
    <>
      {obstacle ? (
        <Notice tone="bad">{t(obstacle)}</Notice>
      ) : (
        <Notice tone={!changes ? 'neutral' : isWhole ? 'good' : 'warning'}>
          {t(additionMessages.matched(preview))} {!changes && t(additionMessages.nothingNew)}
        </Notice>
      )}
      {unknown.questions > 0 && preview.matched > 0 && (
        <Checkbox
          label={t(m.asNewCases(unknown.questions))}
          hint={t(m.asNewCasesHint)}
          checked={request.newCases ? request.newCases === 'always' : unknown.added}
          onChange={(on) => onChange({ ...request, newCases: on ? 'always' : 'never' })}
        />
      )}
      <NoticeList notices={besidesEncoding(preview.notices)} />
      {preview.columns.map((column) => (
        <ColumnLabel key={column.column} column={column} {...props} />
      ))}
      {examples.length > 0 && <FirstMatches examples={examples} />}
      <ColumnChoices {...props} />
    </>
  );
}
