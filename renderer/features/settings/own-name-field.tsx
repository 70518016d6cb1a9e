import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../../shared/messages/common';
import { settingsMessages as m } from '../../../shared/messages/settings';
import { shellMessages } from '../../../shared/messages/shell';
import { samePerson } from '../../../shared/person-key';
import { changeOwnName, useAction, useApp, useT } from '../../app';
import { Button, Dialog, ProblemNotice, RadioGroup, TextField } from '../../ui';

/** A new name may be a correction or a colleague's, and only she can say which. */
export function OwnNameField(): ReactNode {
  const t = useT();
  const saved = useApp((state) => state.preferences.reviewer);
  const [typed, setTyped] = useState(saved);
  const [asking, setAsking] = useState(false);
  const [who, setWho] = useState<'me' | 'colleague' | ''>('');
  const name = typed.trim();
  const save = useAction(
    async (same: boolean) => {
      await changeOwnName(name, same);
      setAsking(false);
    },
    { inline: true },
  );
  function finish(): void {
    if (asking || save.busy || name === saved) return;
    setWho('');
    if (name === '') setTyped(saved);
    else if (saved === '' || samePerson(name, saved)) save.run(true);
    else setAsking(true);
  }
  function cancel(): void {
    setTyped(saved);
    setAsking(false);
  }
  return (
    <>
      <TextField
        label={t(shellMessages.yourName)}
        hint={t(m.nameHint)}
        value={typed}
        maxLength={200}
        error={!asking && save.error && t(save.error.text)}
        onChange={setTyped}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          event.preventDefault();
          finish();
        }}
      />
      {asking && (
        <Dialog
          title={t(shellMessages.yourName)}
          onClose={cancel}
          onSubmit={() => who !== '' && !save.busy && save.run(who === 'me')}
          footer={
            <>
              <Button onClick={cancel}>{t(commonMessages.cancel)}</Button>
              <Button type="submit" variant="primary" busy={save.busy} disabled={who === ''}>
                {t(commonMessages.continue)}
              </Button>
            </>
          }
        >
          <RadioGroup
            label={t(m.whoIs(name))}
            value={who}
            options={[
              { value: 'me', label: t(m.stillMe), hint: t(m.stillMeHint(saved)) },
              { value: 'colleague', label: t(m.colleague), hint: t(m.colleagueHint(saved)) },
            ]}
            onChange={setWho}
          />
          <ProblemNotice problem={save.error} />
        </Dialog>
      )}
    </>
  );
}
