import { type ReactNode, useState } from 'react';
import { preferencesSchema } from '../../../shared/api/app';
import { settingsMessages as m } from '../../../shared/messages/settings';
import { shellMessages } from '../../../shared/messages/shell';
import { setPreferences, useAction, useApp, useT } from '../../app';
import { Grid, Page, Section, Select, TextField } from '../../ui';
import { useMethodViews } from '../method-views';
import { UndoScoring } from '../scoring/undo-scoring';

export function SettingsScreen(): ReactNode {
  const t = useT();
  const preferences = useApp((state) => state.preferences);
  const review = useApp((state) => state.review);
  const [name, setName] = useState(preferences.reviewer);
  const save = useAction(setPreferences);
  const saveName = (): unknown => name.trim() !== preferences.reviewer && save.run({ reviewer: name });
  const method = useMethodViews().find(({ id }) => id === review?.method);
  const MethodSettings = review?.blind ? undefined : method?.Settings;
  return (
    <Page title={t(shellMessages.screens.settings)} width="narrow">
      <Section card title={t(m.you)}>
        <TextField
          label={t(shellMessages.yourName)}
          hint={t(m.nameHint)}
          value={name}
          maxLength={200}
          onChange={setName}
          onBlur={saveName}
          onKeyDown={(event) => event.key === 'Enter' && !event.nativeEvent.isComposing && saveName()}
        />
        <Grid>
          <Select
            label={t(m.language)}
            value={preferences.language}
            options={preferencesSchema.shape.language.options.map((value) => ({ value, label: t(m.languages[value]) }))}
            onChange={(language) => save.run({ language })}
          />
          <Select
            label={t(m.theme)}
            value={preferences.theme}
            options={preferencesSchema.shape.theme.options.map((value) => ({ value, label: t(m.themes[value]) }))}
            onChange={(theme) => save.run({ theme })}
          />
        </Grid>
      </Section>
      {review && <UndoScoring info={review} />}
      {MethodSettings && <MethodSettings />}
    </Page>
  );
}
