import { besidesEncoding } from '../encoding/encoding-choice';
import { useCheckedFiles } from '../encoding/use-checked-files';
import './evidence.css';
import { FilePlus2, Trash2 } from 'lucide-react';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { editionName, hasOtherEdition } from '../../../shared/evidence/editions';
import { libraryExtensions, type Source } from '../../../shared/evidence/model';
import { commonMessages } from '../../../shared/messages/common';
import { evidenceMessages as m } from '../../../shared/messages/evidence';
import { typographyMessages } from '../../../shared/messages/typography';
import type { Notice as FileNotice } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import { useAction, useCall, useT, useTime } from '../../app';
import { client } from '../../client';
import { Button, Checkbox, IconButton, Loaded, Notice, Section } from '../../ui';
import { ConfirmDialog } from '../../ui/confirm-dialog';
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

/** This computer's documents, each ticked if the check is to search it. Files that are dropped on it join the library. */
export function LibraryPicker({ chosen, onChange, named = [], card = true, whenEmpty }: PickerProps): ReactNode {
  const t = useT();
  const time = useTime();
  const library = useCall('evidence.list', {});
  const listed = distinct([...named, ...(library.data ?? [])]);
  const editions = useCall('evidence.editions', listed.some((source) => hasOtherEdition(source, listed)) ? {} : null);
  const [notices, setNotices] = useState<FileNotice[]>([]);
  const [hovering, setHovering] = useState(false);
  const [removing, setRemoving] = useState<Source | null>(null);
  // She may go on ticking while a long file is read.
  const ticked = useRef(chosen);
  ticked.current = chosen;
  const without = (source: Source): Source[] => ticked.current.filter(({ id }) => id !== source.id);
  const reload = (): void => {
    library.reload();
    editions.reload();
  };
  const add = useCheckedFiles(
    () => client.chooseFiles({ extensions: [...libraryExtensions], multiple: true }),
    async (paths, encoding) => {
      const added = await client.call('evidence.add', { paths, encoding });
      setNotices(besidesEncoding(added.notices));
      onChange(distinct([...ticked.current, ...added.sources]));
      reload();
    },
  );
  const forget = useAction(async (source: Source) => {
    await client.call('evidence.remove', { id: source.id });
    if (!named.some(({ id }) => id === source.id)) onChange(without(source));
    setRemoving(null);
    reload();
  });

  function takeDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop') add.run(client.pathsOfDropped(event.dataTransfer.files));
  }

  function hintOn(source: Source): ReactNode {
    const edition = editions.data?.find(({ id }) => id === source.id);
    return (
      <>
        {t(m.size(source.documents, source.pages, source.passages))}
        {edition && ` · ${t(m.added(time(edition.addedAt)))}`}
        {edition?.ownWords && <span className="evidence-own-words">{t(m.ownWords(edition.ownWords))}</span>}
        {library.data?.some((held) => held.id === source.id && held.readByEarlierVersion) && (
          <span className="evidence-caution">{t(typographyMessages.readByEarlierVersion(source.name))}</span>
        )}
      </>
    );
  }

  function row(source: Source, held: boolean): ReactNode {
    const name = editionName(source, listed);
    return (
      <li key={source.id}>
        <Checkbox
          label={name}
          hint={held ? hintOn(source) : t(m.elsewhere)}
          checked={chosen.some(({ id }) => id === source.id)}
          onChange={(checked) => onChange(checked ? [...chosen, source] : without(source))}
        />
        {held && (
          <IconButton size="small" icon={Trash2} label={t(m.forget(name))} onClick={() => setRemoving(source)} />
        )}
      </li>
    );
  }

  const twice = chosen.find((source) => hasOtherEdition(source, chosen));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same from the keyboard
    <div
      className="evidence-zone"
      data-hovering={hovering}
      onDragOver={takeDrag}
      onDragLeave={takeDrag}
      onDrop={takeDrag}
    >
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
              {listed.map((source) =>
                row(
                  source,
                  held.some(({ id }) => id === source.id),
                ),
              )}
            </ul>
          )}
        </Loaded>
        {chosen.length === 0 && <Notice tone="warning">{t(whenEmpty)}</Notice>}
        {twice && <Notice tone="warning">{t(m.twoEditions(twice.name))}</Notice>}
      </Section>
      {removing && (
        <ConfirmDialog
          danger
          title={t(m.forgetQuestion(editionName(removing, listed)))}
          action={t(commonMessages.remove)}
          busy={forget.busy}
          onConfirm={() => forget.run(removing)}
          onClose={() => setRemoving(null)}
        >
          <p>{t(m.forgetHint)}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
