import { type ReactNode, useState } from 'react';
import { treeSetupMessages as m } from '../../../shared/methods/claim-tree/messages/setup';
import { treeSettingsSchema } from '../../../shared/methods/claim-tree/model';
import { toast, useAction, useReview, useT } from '../../app';
import { LibraryPicker } from '../../features/evidence/library-picker';
import { useSettingsChange } from '../../features/scoring/use-settings-change';
import { Button, Card, Grid, Notice, NumberField, ProblemNotice, RadioGroup, Section } from '../../ui';

const numbers = ['topK', 'maxDepth', 'maxChildren', 'maxCalls', 'k'] as const;
type NumberName = (typeof numbers)[number];

/** K has no limit of its own, and no text has this many claims. */
const MOST_K = 1_000_000;

function rangeOf(name: NumberName): { min: number; max: number } {
  const { minValue, maxValue } = treeSettingsSchema.shape[name].unwrap();
  return { min: minValue ?? 0, max: Math.min(maxValue ?? MOST_K, MOST_K) };
}

/** Settings that change from outside, as by Undo, replace what was typed. */
export function TreeSettings(): ReactNode {
  return <TreeSettingsForm key={JSON.stringify(useReview().settings)} />;
}

function TreeSettingsForm(): ReactNode {
  const t = useT();
  const info = useReview();
  const saved = treeSettingsSchema.parse(info.settings);
  const [draft, setDraft] = useState<Omit<typeof saved, NumberName> & Record<NumberName, number | null>>(saved);
  const isWrong = (name: NumberName): boolean => !treeSettingsSchema.shape[name].safeParse(draft[name]).success;
  const change = useSettingsChange();
  const apply = useAction(
    async () => {
      if (await change.apply(draft)) toast(m.applied);
    },
    { inline: true },
  );
  return (
    <Card>
      {change.dialog}
      <LibraryPicker
        whenEmpty={m.noLibrary}
        card={false}
        chosen={draft.sources}
        named={saved.sources}
        onChange={(sources) => setDraft((now) => ({ ...now, sources }))}
      />
      {JSON.stringify(draft) !== JSON.stringify(saved) && (
        <Notice
          tone="accent"
          title={t(m.unapplied)}
          action={
            <Button variant="primary" busy={apply.busy} disabled={numbers.some(isWrong)} onClick={() => apply.run()}>
              {t(m.apply)}
            </Button>
          }
        >
          {t(m.limitsHint)}
        </Notice>
      )}
      <ProblemNotice problem={apply.error} />
      <Section title={t(m.limits)}>
        <Grid min={180}>
          {numbers.map((name) => (
            <NumberField
              key={name}
              label={t(m[name])}
              step={1}
              {...rangeOf(name)}
              error={isWrong(name) && t(m.wholeNumber(rangeOf(name).min, rangeOf(name).max))}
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
      </Section>
    </Card>
  );
}
