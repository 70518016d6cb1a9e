import { type ReactNode, useEffect, useState } from 'react';
import type { MergedFile, MergeReport, SheetAuthor } from '../../../shared/api/team';
import { commonMessages } from '../../../shared/messages/common';
import { teamMessages as m } from '../../../shared/messages/team';
import type { Text } from '../../../shared/text';
import { refreshReview, useAction, useCall, useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, Dialog, Loading, Notice, ProblemNotice, RadioGroup, Stack, TextField, type Tone } from '../../ui';

const TYPING_PAUSE_MS = 400;
/** No name starts with a space. */
const SOMEONE_ELSE = ' else';

export interface ChosenFiles {
  paths: string[];
  encoding: string | undefined;
}

/** What she has said about one unsigned sheet, beside what had been assumed. */
interface Answer {
  assumed: SheetAuthor;
  picked: string;
  typed: string;
}

function unanswered(assumed: SheetAuthor): Answer {
  const picked = assumed.others.length === 0 ? SOMEONE_ELSE : assumed.reason === 'unknown' ? '' : assumed.name;
  return { assumed, picked, typed: '' };
}

const nameIn = ({ picked, typed }: Answer): string => (picked === SOMEONE_ELSE ? typed.trim() : picked);

/** Only a new reviewer can go without a name. */
const isAnswered = (answer: Answer): boolean =>
  nameIn(answer) !== '' || (answer.picked === SOMEONE_ELSE && answer.assumed.reason === 'unknown');

export function FileReport({ file, tone }: { file: MergedFile; tone: Tone }): ReactNode {
  const t = useT();
  const { warnings } = file;
  return (
    <Notice
      tone={warnings.length > 0 ? 'warning' : tone}
      title={[file.name, file.reviewers.join(', ')].filter(Boolean).join(' · ')}
    >
      {[m.merged(file), ...warnings].map((line, place) => (
        <p key={place}>{t(line)}</p>
      ))}
    </Notice>
  );
}

function AuthorQuestion({ answer, onChange }: { answer: Answer; onChange(answer: Answer): void }): ReactNode {
  const t = useT();
  const { others } = answer.assumed;
  return (
    <>
      {others.length > 0 && (
        <RadioGroup
          label={t(m.whoFilled)}
          value={answer.picked}
          options={[
            ...others.map((other) => ({ value: other, label: other, hint: t(m.earlierAuthor) })),
            { value: SOMEONE_ELSE, label: t(m.anotherName) },
          ]}
          onChange={(picked) => onChange({ ...answer, picked })}
        />
      )}
      {answer.picked === SOMEONE_ELSE && (
        <TextField
          label={t(others.length > 0 ? m.theirName : m.whoFilled)}
          value={answer.typed}
          maxLength={200}
          onChange={(typed) => onChange({ ...answer, typed })}
        />
      )}
    </>
  );
}

function afterwards({ conflicts, unresolved, auditLeft }: MergeReport): Text[] {
  return [
    ...(conflicts > 0 ? [m.conflictsAfter(conflicts)] : []),
    ...(unresolved === null ? [] : [m.unresolvedAfter(unresolved)]),
    ...(auditLeft > 0 ? [m.auditAfter(auditLeft)] : []),
  ];
}

export function MergePreview({
  paths,
  encoding,
  onClose,
}: ChosenFiles & { onClose(merged?: MergedFile[]): void }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [answers, setAnswers] = useState<Record<number, Answer>>({});
  const wanted = JSON.stringify(paths.map((_, place) => (answers[place] ? nameIn(answers[place]) : '')));
  const [previewed, setPreviewed] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setPreviewed(wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const input = { review, paths, encoding, authors: JSON.parse(previewed) as string[] };
  const { data, error, loading } = useCall('team.previewMerge', input, { live: false, keepPrevious: true });
  const merge = useAction(
    async () => {
      const { files } = await client.call('team.merge', input);
      await refreshReview();
      onClose(files);
    },
    { inline: true },
  );
  const questions = data?.files.map(({ author }, place) => answers[place] ?? (author && unanswered(author))) ?? [];
  // She merges only what is on the screen.
  const stale = loading || previewed !== wanted;
  const ready = data !== undefined && !stale && questions.every((answer) => !answer || isAnswered(answer));
  const close = (): unknown => merge.busy || onClose();
  return (
    <Dialog
      wide
      title={t(m.previewTitle)}
      onClose={close}
      onSubmit={() => ready && !merge.busy && merge.run()}
      footer={
        <>
          <Button disabled={merge.busy} onClick={close}>
            {t(commonMessages.cancel)}
          </Button>
          <Button type="submit" variant="primary" busy={merge.busy} disabled={!ready}>
            {t(m.merge)}
          </Button>
        </>
      }
    >
      {!data && !error && <Loading />}
      {data?.files.map((file, place) => (
        <Stack key={place} gap={3}>
          <FileReport file={file} tone="neutral" />
          {questions[place] && (
            <AuthorQuestion
              answer={questions[place]}
              onChange={(answer) => setAnswers({ ...answers, [place]: answer })}
            />
          )}
        </Stack>
      ))}
      {data && (
        <p role="status">
          {afterwards(data)
            .map((line) => t(line))
            .join(' ')}
        </p>
      )}
      <ProblemNotice problem={merge.error ?? error} />
    </Dialog>
  );
}
