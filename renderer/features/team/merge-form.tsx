import { Merge } from 'lucide-react';
import { type DragEvent, type ReactNode, useEffect, useState } from 'react';
import type { MergedFile } from '../../../shared/api/team';
import { teamMessages as m } from '../../../shared/messages/team';
import { useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, ProblemNotice, Row, Section, Stack } from '../../ui';
import { useCheckedFiles } from '../encoding/use-checked-files';
import { type ChosenFiles, FileReport, MergePreview } from './merge-preview';
import { takeOfferedFiles, useOfferedFiles } from './offered-files';
import './team.css';

/** `standing` counts the merges and changes of name in force, so that a report goes when one is taken back. */
export function MergeForm({ standing }: { standing: number }): ReactNode {
  const t = useT();
  const { sheets } = useReview().packets;
  const [chosen, setChosen] = useState<ChosenFiles | null>(null);
  const [files, setFiles] = useState<MergedFile[]>([]);
  const [hovering, setHovering] = useState(false);
  const [lastStanding, setLastStanding] = useState(standing);
  if (standing !== lastStanding) {
    setLastStanding(standing);
    if (standing < lastStanding) setFiles([]);
  }
  const extensions = sheets ? ['review', 'xlsx', 'xls', 'ods', 'csv', 'tsv', 'txt'] : ['review'];
  const choose = useCheckedFiles(
    async () => takeOfferedFiles() ?? client.chooseFiles({ extensions, multiple: true }),
    async (paths, encoding) => {
      setFiles([]);
      setChosen({ paths, encoding });
    },
    { inline: true },
  );
  const offered = useOfferedFiles(({ paths }) => paths);
  useEffect(() => {
    if (useOfferedFiles.getState().paths) choose.run();
  }, [offered]);
  function takeDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setHovering(event.type === 'dragover');
    if (event.type === 'drop' && !chosen) choose.run(client.pathsOfDropped(event.dataTransfer.files));
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same from the keyboard
    <div className="merge-zone" data-hovering={hovering} onDragOver={takeDrag} onDragLeave={takeDrag} onDrop={takeDrag}>
      <Section card title={t(m.mergeTitle)} description={t(m.mergeHint)}>
        <Row>
          <Button variant="primary" icon={Merge} busy={choose.busy} onClick={() => choose.run()}>
            {t(m.chooseFiles)}
          </Button>
        </Row>
        {choose.question}
        <ProblemNotice problem={choose.error} />
        <div role="status">
          <Stack gap={2}>
            {files.map((file, place) => (
              <FileReport key={place} file={file} tone="good" />
            ))}
          </Stack>
        </div>
      </Section>
      {chosen && (
        <MergePreview
          {...chosen}
          onClose={(merged = []) => {
            setFiles(merged);
            setChosen(null);
          }}
        />
      )}
    </div>
  );
}
