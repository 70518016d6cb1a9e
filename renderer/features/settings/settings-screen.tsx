import type { ReactNode } from 'react';
import { preferencesSchema } from '../../../shared/api/app';
import { settingsMessages as m } from '../../../shared/messages/settings';
import { shellMessages } from '../../../shared/messages/shell';
import { setPreferences, useAction, useApp, useT } from '../../app';
import { Grid, Page, Section, Select } from '../../ui';
import { useMethodViews } from '../method-views';
import { UndoScoring } from '../scoring/undo-scoring';
import { OwnNameField } from './own-name-field';

export function SettingsScreen(): ReactNode {
  const t = useT();
  const preferences = useApp((state) => state.preferences);
  const review = useApp((state) => state.review);
  const save = useAction(setPreferences);
  const method = useMethodViews().find(({ id }) => id === review?.method);
  const MethodSettings = review?.blind ? undefined : method?.Settings;
  return (
    <Page title={t(shellMessages.screens.settings)} width="narrow">
      <Section card title={t(m.you)}>
        <OwnNameField />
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
