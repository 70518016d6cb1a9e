import { type ReactNode, useState } from 'react';
import { treeSettingsSchema } from '../../../shared/claim-tree/model';
import { treeSetupMessages as m } from '../../../shared/messages/claim-tree-setup';
import { refreshReview, toast, useAction, useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, Grid, NumberField, ProblemNotice, RadioGroup, Row, Section } from '../../ui';
import { LibraryPicker } from './library-picker';

const numbers = ['topK', 'maxDepth', 'maxChildren', 'maxCalls', 'k'] as const;

export function TreeSettings(): ReactNode {
  const t = useT();
  const info = useReview();
  const saved = treeSettingsSchema.parse(info.settings);
  const [draft, setDraft] = useState<
    Omit<typeof saved, (typeof numbers)[number]> & Record<(typeof numbers)[number], number | null>
  >(saved);
  const apply = useAction(
    async () => {
      await client.call('review.setSettings', { review: info.review, settings: draft });
      await refreshReview();
      toast(m.applied);
    },
    { inline: true },
  );
  return (
    <>
      <LibraryPicker
        chosen={draft.sources}
        named={saved.sources}
        onChange={(sources) => setDraft((now) => ({ ...now, sources }))}
      />
      <Section card title={t(m.limits)} description={t(m.limitsHint)}>
        <Grid min={180}>
          {numbers.map((name) => (
            <NumberField
              key={name}
              label={t(m[name])}
              step={1}
              value={draft[name]}
              onChange={(value) => setDraft({ ...draft, [name]: value })}
            />
          ))}
        </Grid>
        <RadioGroup
          label={t(m.consolidation)}
          value={draft.consolidation}
          options={[
            { value: 'model', label: t(m.byModel) },
            { value: 'rule', label: t(m.byRule) },
          ]}
          onChange={(consolidation) => setDraft({ ...draft, consolidation })}
        />
        <ProblemNotice problem={apply.error} />
        <Row justify="flex-end">
          <Button
            variant="primary"
            busy={apply.busy}
            disabled={JSON.stringify(draft) === JSON.stringify(saved)}
            onClick={() => apply.run()}
          >
            {t(m.apply)}
          </Button>
        </Row>
      </Section>
    </>
  );
}
