import { type ReactNode, useState } from 'react';
import type { Roster } from '../../../shared/api/team';
import { commonMessages } from '../../../shared/messages/common';
import { teamMessages as m } from '../../../shared/messages/team';
import { samePerson } from '../../../shared/person-key';
import { refreshReview, useAction, useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, Checkbox, Dialog, ProblemNotice, RadioGroup, Select, Stack, TextField } from '../../ui';

type Way = keyof typeof m.ways;

interface PersonDialogProps {
  person: Roster['people'][number];
  others: string[];
  onClose(): void;
}

export function PersonDialog({ person, others, onClose }: PersonDialogProps): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [way, setWay] = useState<Way>('rename');
  const [names, setNames] = useState<Record<Way, string>>({ rename: person.name, join: '', split: '' });
  const [parts, setParts] = useState<string[]>([]);
  const [keep, setKeep] = useState<'from' | 'to' | 'both'>('both');
  const to = names[way].trim();
  const joined = way === 'split' ? undefined : others.find((other) => samePerson(other, to));
  const possible = { rename: true, join: others.length > 0, split: person.parts.length > 1 };
  const ways = (['rename', 'join', 'split'] as const).filter((it) => possible[it]);
  const ready = to !== '' && to !== person.name && (way !== 'split' || parts.length > 0);
  const save = useAction(
    async () => {
      await client.call('team.rename', {
        review,
        from: person.name,
        to,
        parts: way === 'split' ? parts : undefined,
        keep: keep === 'both' ? undefined : keep,
      });
      await refreshReview();
      onClose();
    },
    { inline: true },
  );
  const name = {
    value: names[way],
    hint: others.some((other) => samePerson(other, to)) && t(m.joinHint),
    onChange: (value: string) => setNames({ ...names, [way]: value }),
  };
  return (
    <Dialog
      title={person.name}
      onClose={onClose}
      onSubmit={() => ready && !save.busy && save.run()}
      footer={
        <>
          <Button onClick={onClose}>{t(commonMessages.cancel)}</Button>
          <Button type="submit" variant="primary" busy={save.busy} disabled={!ready}>
            {t(commonMessages.save)}
          </Button>
        </>
      }
    >
      {ways.length > 1 && (
        <RadioGroup
          label={t(m.whatToChange)}
          value={way}
          options={ways.map((value) => ({ value, label: t(m.ways[value]) }))}
          onChange={setWay}
        />
      )}
      {way === 'split' && (
        <Stack gap={2}>
          {person.parts.map(({ id, file, day, signature, claims }) => (
            <Checkbox
              key={id}
              label={t(m.workPart(file ?? day ?? '', signature, claims))}
              checked={parts.includes(id)}
              onChange={(ticked) => setParts(ticked ? [...parts, id] : parts.filter((other) => other !== id))}
            />
          ))}
        </Stack>
      )}
      {way === 'join' ? (
        <Select
          label={t(m.sameAs)}
          options={[
            { value: '', label: t(m.chooseReviewer), disabled: true },
            ...others.map((value) => ({ value, label: value })),
          ]}
          {...name}
        />
      ) : (
        <TextField label={t(way === 'split' ? m.whoseParts : m.rightName)} maxLength={200} {...name} />
      )}
      {joined !== undefined && (
        <RadioGroup
          label={t(m.whereTheyDiffer)}
          value={keep}
          options={[
            { value: 'from', label: t(m.keepTheirs(person.name)) },
            { value: 'to', label: t(m.keepTheirs(joined)) },
            { value: 'both', label: t(m.keepBoth) },
          ]}
          onChange={setKeep}
        />
      )}
      <ProblemNotice problem={save.error} />
    </Dialog>
  );
}
