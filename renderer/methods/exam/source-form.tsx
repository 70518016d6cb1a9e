import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ExamPreview, ExamSource } from '../../../shared/methods/exam/calls';
import { describeDropped } from '../../../shared/methods/exam/describe';
import type { Leaderboard } from '../../../shared/methods/exam/leaderboard';
import { languageMessages, examSetupMessages as m } from '../../../shared/methods/exam/messages/screens';
import { examLanguages } from '../../../shared/methods/exam/model';
import { orderOf } from '../../../shared/methods/exam/order';
import { type Loadable, localeOf, useAction, useT } from '../../app';
import { client } from '../../client';
import { besidesEncoding, EncodingChoice } from '../../features/encoding/encoding-choice';
import { Button, Disclosure, Grid, Loading, Notice, ProblemNotice, Section, Select, Stack } from '../../ui';
import { NoticeLines } from '../../ui/notice-lists';
import { ChoiceList } from './choice-list';

export type SourceChoice = Pick<ExamSource, 'paths' | 'encoding' | 'language' | 'base' | 'like'>;

function Found({ preview }: { preview: ExamPreview }): ReactNode {
  const t = useT();
  const notices = besidesEncoding(preview.notices);
  return (
    <Stack gap={2}>
      <strong>{t(m.found(preview.name, preview.questions))}</strong>
      {describeDropped(preview.dropped).map((line) => (
        <p key={line.en} className="muted">
          {t(line)}
        </p>
      ))}
      {notices.length > 0 && (
        <Notice tone="warning" title={t(m.problems(notices.length))}>
          <NoticeLines notices={notices} most={50} />
        </Notice>
      )}
      <Disclosure summary={t(m.firstQuestions)}>
        <Stack>
          {preview.first.map((question) => (
            <div key={question.id + question.text}>
              <p lang={localeOf(question.text)}>{question.text}</p>
              <ChoiceList question={question} order={orderOf(question, null)} />
            </div>
          ))}
        </Stack>
      </Disclosure>
    </Stack>
  );
}

interface Props {
  value: SourceChoice;
  onChange(value: SourceChoice): void;
  preview: Loadable<ExamPreview>;
  /** Those of the open review, whose questions can be sat again. */
  sittings: Leaderboard;
}

export function SourceForm({ value, onChange, preview, sittings }: Props): ReactNode {
  const t = useT();
  const choose = useAction(async () => {
    const paths = await client.chooseFiles({ multiple: true });
    if (paths.length > 0) onChange({ paths });
  });
  const hasFiles = value.paths.length > 0;
  const exams = new Map(
    sittings
      .toSorted((a, b) => a.modelId - b.modelId)
      .map(({ paper, sitting, modelId }) => [`${paper} · ${t(languageMessages[sitting.language])}`, modelId]),
  );
  return (
    <Section
      card
      title={t(m.questions)}
      description={!preview.data && t(m.formats)}
      actions={
        <Button icon={FolderOpen} variant={hasFiles || value.like ? 'default' : 'primary'} onClick={() => choose.run()}>
          {t(hasFiles ? m.otherFiles : m.chooseFiles)}
        </Button>
      }
    >
      {!hasFiles && exams.size > 0 && (
        <Select
          label={t(m.sameAs)}
          value={String(value.like ?? '')}
          options={[{ value: '', label: '–' }, ...[...exams].map(([label, id]) => ({ value: String(id), label }))]}
          onChange={(id) => onChange({ paths: [], like: id ? Number(id) : undefined })}
        />
      )}
      <EncodingChoice
        paths={value.paths}
        value={value.encoding}
        onChange={(encoding) => onChange({ ...value, encoding })}
      />
      {preview.loading && <Loading />}
      <ProblemNotice problem={preview.error} />
      {preview.data && <Found preview={preview.data} />}
      {hasFiles && (
        <Grid>
          <Select
            label={t(m.language)}
            value={value.language ?? ''}
            options={[
              { value: '', label: t(m.ownLanguage) },
              ...examLanguages.map((language) => ({ value: language, label: t(languageMessages[language]) })),
            ]}
            onChange={(language) => onChange({ ...value, language: examLanguages.find((known) => known === language) })}
          />
          {(preview.error || value.base !== undefined) && (
            <Select
              label={t(m.base)}
              value={String(value.base ?? '')}
              options={[
                { value: '', label: t(m.detect) },
                { value: '0', label: '0' },
                { value: '1', label: '1' },
              ]}
              onChange={(base) =>
                onChange({ ...value, base: ([0, 1] as const).find((known) => String(known) === base) })
              }
            />
          )}
        </Grid>
      )}
    </Section>
  );
}
