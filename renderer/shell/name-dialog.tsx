import { type ReactNode, useState } from 'react';
import { commonMessages } from '../../shared/messages/common';
import { shellMessages as m } from '../../shared/messages/shell';
import { setPreferences, useAction, useT } from '../app';
import { useNameQuestion } from '../app/preferences';
import { Button, Dialog, TextField } from '../ui';

export function NameDialog(): ReactNode {
  const t = useT();
  const answer = useNameQuestion((state) => state.answer);
  const [name, setName] = useState('');
  const save = useAction(
    async () => {
      await setPreferences({ reviewer: name });
      answer?.(true);
    },
    { inline: true },
  );
  if (!answer) return null;
  return (
    <Dialog
      title={t(m.whoReviews)}
      description={t(m.nameHint)}
      onClose={() => answer(false)}
      onSubmit={() => name.trim() && save.run()}
      footer={
        <Button type="submit" variant="primary" busy={save.busy} disabled={!name.trim()}>
          {t(commonMessages.continue)}
        </Button>
      }
    >
      <TextField
        label={t(m.yourName)}
        value={name}
        maxLength={200}
        error={save.error && t(save.error.text)}
        onChange={setName}
      />
    </Dialog>
  );
}
