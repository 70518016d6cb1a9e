import { besidesEncoding } from '../encoding/encoding-choice';
import { useCheckedFiles } from '../encoding/use-checked-files';
import './evidence.css';
import { FilePlus2, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { libraryExtensions, type Source } from '../../../shared/evidence/model';
import { evidenceMessages as m } from '../../../shared/messages/evidence';
import type { Notice as FileNotice } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import { useAction, useCall, useT } from '../../app';
import { client } from '../../client';
import { Button, Checkbox, IconButton, Loaded, Notice, Section } from '../../ui';
import { NoticeList } from '../../ui/notice-lists';

interface PickerProps {
  chosen: Source[];
  onChange(chosen: Source[]): void;
  /** A review's own sources, which stay listed even when they are unticked or not on this computer. */
  named?: Source[];
  card?: boolean;
  /** Says what happens with no document ticked. */
  whenEmpty: Text;
}

function distinct(sources: Source[]): Source[] {
  return [...new Map(sources.map((source) => [source.id, source])).values()];
}

/** This computer's documents, each ticked if the check is to search it. */
export function LibraryPicker({ chosen, onChange, named = [], card = true, whenEmpty }: PickerProps): ReactNode {
  const t = useT();
  const library = useCall('evidence.list', {});
  const [notices, setNotices] = useState<FileNotice[]>([]);
  const without = (source: Source): Source[] => chosen.filter(({ id }) => id !== source.id);
  const add = useCheckedFiles(
    () => client.chooseFiles({ extensions: [...libraryExtensions], multiple: true }),
    async (paths, encoding) => {
      const added = await client.call('evidence.add', { paths, encoding });
      setNotices(besidesEncoding(added.notices));
      onChange(distinct([...chosen, ...added.sources]));
      library.reload();
    },
  );
  const forget = useAction(async (source: Source) => {
    await client.call('evidence.remove', { id: source.id });
    if (!named.some(({ id }) => id === source.id)) onChange(without(source));
    library.reload();
  });

  const row = (source: Source, held: boolean): ReactNode => (
    <li key={source.id}>
      <Checkbox
        label={source.name}
        hint={t(held ? m.size(source.documents, source.pages, source.passages) : m.elsewhere)}
        checked={chosen.some(({ id }) => id === source.id)}
        onChange={(checked) => onChange(checked ? [...chosen, source] : without(source))}
      />
      {held && (
        <IconButton size="small" icon={Trash2} label={t(m.forget(source.name))} onClick={() => forget.run(source)} />
      )}
    </li>
  );

  return (
    <Section
      card={card}
      title={t(m.library)}
      description={t(m.libraryHint)}
      actions={
        <Button icon={FilePlus2} busy={add.busy} onClick={() => add.run()}>
          {t(m.addDocuments)}
        </Button>
      }
    >
      {add.question}
      <NoticeList notices={notices} />
      <Loaded state={library}>
        {(held) => (
          <ul className="evidence-sources">
            {distinct([...named, ...held]).map((source) =>
              row(
                source,
                held.some(({ id }) => id === source.id),
              ),
            )}
          </ul>
        )}
      </Loaded>
      {chosen.length === 0 && <Notice tone="warning">{t(whenEmpty)}</Notice>}
    </Section>
  );
}
