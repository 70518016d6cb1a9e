import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../../shared/messages/common';
import { isBlocked, levelsOf, type Stop } from '../../../../shared/methods/rubric/draft-stops';
import { checkClaim } from '../../../../shared/methods/rubric/drafting/checks';
import { draftLevels, type Flag } from '../../../../shared/methods/rubric/drafting/model';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { localeOf, useAction, useT } from '../../../app';
import { Button, Dialog, ProblemNotice, Select, TextArea } from '../../../ui';
import { Warnings } from '../../../ui/notice-lists';
import { CitedPassage } from '../citation';
import type { Approval } from './approval';
import { levelName } from './level-name';

/** Her own words are checked as she types them, so that a slip in a dose shows before it is accepted. */
function flagsOn({ claim, case: item, flags, ...stop }: Stop, text: string, level: string): Flag[] {
  if (!claim || (text === stop.text && level === stop.level)) return flags;
  const correctsPremise = item.perturbation?.level === 'P3';
  return checkClaim({ text, level, citation: claim.drafted.citation, question: item.question, correctsPremise });
}

export function EditDialog({ approval, stop }: { approval: Approval; stop: Stop }): ReactNode {
  const t = useT();
  const isClaim = stop.kind === 'claim';
  const levels: readonly string[] = isClaim ? draftLevels : levelsOf(stop);
  const [text, setText] = useState(stop.text);
  const [level, setLevel] = useState(stop.level);
  const save = useAction(() => approval.acceptEdited(stop, { text: text.trim(), level: level || undefined }), {
    inline: true,
  });
  const ready = text.trim() !== '' && (!isClaim || level !== '');
  const submit = (): unknown => ready && !save.busy && save.run();
  return (
    <Dialog
      wide
      title={t(isClaim ? m.editClaim : m.editQuestion)}
      description={isBlocked(stop) && t(m.mustRewrite)}
      onClose={() => approval.stopEditing()}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={() => approval.stopEditing()}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={save.busy} disabled={!ready}>
            {t(m.saveAndAccept)}
          </Button>
        </>
      }
    >
      <TextArea
        label={t(isClaim ? m.claim : commonMessages.question)}
        lang={localeOf(text)}
        rows={3}
        value={text}
        onChange={setText}
        onFocus={({ target }) => target.selectionEnd === 0 && target.setSelectionRange(text.length, text.length)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          submit();
        }}
      />
      {levels.length > 0 && (
        <Select
          label={t(isClaim ? commonMessages.level : m.depth)}
          value={level}
          options={[...new Set([...levels, stop.level])].map((value) => ({ value, label: t(levelName(value)) }))}
          onChange={setLevel}
        />
      )}
      <Warnings warnings={flagsOn(stop, text, level).map((flag) => flag.text)} />
      {stop.citation && <CitedPassage citation={stop.citation} />}
      <ProblemNotice problem={save.error} />
    </Dialog>
  );
}
