import { FolderOpen, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import type { JudgeInfo } from '../../../../shared/api/judges';
import { commonMessages } from '../../../../shared/messages/common';
import { localOnlyMessages } from '../../../../shared/messages/local-only';
import type { GuidanceDraft } from '../../../../shared/methods/rubric/learning/calls';
import type { Guidance } from '../../../../shared/methods/rubric/learning/guidance';
import { learningMessages as m } from '../../../../shared/methods/rubric/messages/learning-screen';
import { ensureReviewer, localeOf, useAction, useReview, useT, useTime } from '../../../app';
import { client } from '../../../client';
import { judgeName } from '../../../features/judges/judge-setup';
import { UnmaskedNotice } from '../../../features/privacy/unmasked-notice';
import { Button, Dialog, Disclosure, Notice, ProblemNotice, Row, Select, Stack, TextArea } from '../../../ui';

interface Unapproved {
  text: string;
  draft?: GuidanceDraft;
}

/** By review. It outlives the dialog, so that Escape loses neither her words nor a draft that she paid for. */
const useUnapproved = create<Record<string, Unapproved | undefined>>(() => ({}));

function Versions({ versions, onUse }: { versions: Guidance[]; onUse(text: string): void }): ReactNode {
  const t = useT();
  const time = useTime();
  return (
    <Disclosure summary={t(m.versions(versions.length))}>
      <Stack>
        {versions.toReversed().map(({ version, text, at }) => (
          <div key={version}>
            <Row>
              <span className="grow muted small">{t(m.version(version, time(at)))}</span>
              {text !== '' && (
                <Button size="small" onClick={() => onUse(text)}>
                  {t(m.useVersion(version))}
                </Button>
              )}
            </Row>
            <p className="guidance-text" lang={localeOf(text)}>
              {text || t(m.removed)}
            </p>
          </div>
        ))}
      </Stack>
    </Disclosure>
  );
}

interface GuidanceDialogProps {
  versions: Guidance[];
  judges: JudgeInfo[];
  firstJudge?: string;
  overrides: number;
  onRemoved(): void;
  onClose(): void;
}

export function GuidanceDialog({
  versions,
  judges,
  firstJudge,
  overrides,
  onRemoved,
  onClose,
}: GuidanceDialogProps): ReactNode {
  const t = useT();
  const info = useReview();
  const { review } = info;
  const approved = versions.at(-1)?.text ?? '';
  const { text, draft } = useUnapproved((all) => all[review]) ?? { text: approved };
  const [chosen, setChosen] = useState(firstJudge);
  const drafter = judges.find(({ id }) => id === chosen) ?? judges[0];
  const barred = info.localOnly && drafter?.local === false;
  const keep = (unapproved: Unapproved | undefined): void => useUnapproved.setState({ [review]: unapproved });
  /** Below whatever she has typed by now, so that nothing of hers is replaced. */
  function append(words: string, from?: GuidanceDraft): void {
    const now = useUnapproved.getState()[review] ?? { text: approved };
    const joined = now.text.includes(words) ? now.text : `${now.text.trim()}\n${words}`.trim();
    keep({ text: joined, draft: from ?? now.draft });
  }
  function discard(): void {
    keep(undefined);
    onClose();
  }

  const drafting = useAction(
    async (judge: string) => {
      const made = await client.call('guidance.draft', { review, judge });
      append(made.text, made);
    },
    { inline: true },
  );
  const carrying = useAction(
    async () => {
      const [path] = await client.chooseFiles({ extensions: ['review'] });
      if (path !== undefined) append((await client.call('guidance.read', { path })).text);
    },
    { inline: true },
  );
  const approving = useAction(
    async () => {
      if (!(await ensureReviewer())) return;
      await client.call('guidance.approve', { review, text, draftedBy: draft?.model });
      if (text.trim() === '') onRemoved();
      discard();
    },
    { inline: true },
  );

  const footer = (
    <>
      <Button onClick={discard}>{t(commonMessages.cancel)}</Button>
      <Button
        type="submit"
        variant="primary"
        busy={approving.busy}
        disabled={text.trim() === approved || drafting.busy}
      >
        {t(text.trim() === '' && approved !== '' ? m.remove : m.approve)}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title={t(m.dialogTitle)}
      description={t(m.dialogHint)}
      footer={footer}
      onClose={onClose}
      onSubmit={() => approving.run()}
    >
      <TextArea
        label={t(m.field)}
        hideLabel
        rows={8}
        placeholder={t(m.example)}
        value={text}
        onChange={(typed) => keep({ text: typed, draft })}
      />
      {draft && <Notice>{t(m.drafted(draft.model, draft.overrides))}</Notice>}
      <ProblemNotice problem={approving.error ?? drafting.error ?? carrying.error} />
      <Row>
        {drafter && overrides > 0 && (
          <>
            <Button icon={Sparkles} busy={drafting.busy} disabled={barred} onClick={() => drafting.run(drafter.id)}>
              {t(m.draft)}
            </Button>
            {judges.length > 1 && (
              <Select
                label={t(m.drafter)}
                hideLabel
                value={drafter.id}
                options={judges.map(({ id }) => ({ value: id, label: t(judgeName(id)) }))}
                onChange={setChosen}
              />
            )}
          </>
        )}
        <Button icon={FolderOpen} busy={carrying.busy} onClick={() => carrying.run()}>
          {t(m.carry)}
        </Button>
      </Row>
      {drafter && overrides > 0 && (
        <p className="muted small">
          {t(
            drafter.local
              ? m.draftStays
              : barred
                ? localOnlyMessages.notAsked(drafter.id, drafter.host)
                : m.draftSends(drafter.host),
          )}
        </p>
      )}
      {drafter && !drafter.local && !barred && overrides > 0 && <UnmaskedNotice info={info} />}
      {versions.length > 0 && <Versions versions={versions} onUse={(words) => keep({ text: words })} />}
    </Dialog>
  );
}
