import { Merge } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { MergedFile } from '../../../shared/api/team';
import { teamMessages as m } from '../../../shared/messages/team';
import { refreshReview, useReview, useT } from '../../app';
import { client } from '../../client';
import { Button, Notice, ProblemNotice, Row, Section, Stack, TextField } from '../../ui';
import { useCheckedFiles } from '../encoding/use-checked-files';
import { takeOfferedFiles, useOfferedFiles } from './offered-files';

export function MergeForm(): ReactNode {
  const t = useT();
  const {
    review,
    packets: { sheets },
  } = useReview();
  const [reviewer, setReviewer] = useState('');
  const [files, setFiles] = useState<MergedFile[]>([]);
  const merge = useCheckedFiles(
    async () => {
      const extensions = sheets ? ['review', 'xlsx', 'xls', 'ods', 'csv', 'tsv', 'txt'] : ['review'];
      const paths = takeOfferedFiles() ?? (await client.chooseFiles({ extensions, multiple: true }));
      if (paths.length > 0) setFiles([]);
      return paths;
    },
    async (paths, encoding) => {
      setFiles((await client.call('team.merge', { review, paths, reviewer, encoding })).files);
      // The next sheet is probably someone else's.
      setReviewer('');
      await refreshReview();
    },
    { inline: true },
  );
  const offered = useOfferedFiles(({ paths }) => paths);
  useEffect(() => {
    if (useOfferedFiles.getState().paths) merge.run();
  }, [offered]);
  return (
    <Section card title={t(m.mergeTitle)} description={t(m.mergeHint)}>
      {sheets && (
        <TextField label={t(m.sheetReviewer)} hint={t(m.sheetReviewerHint)} value={reviewer} onChange={setReviewer} />
      )}
      <Row>
        <Button variant="primary" icon={Merge} busy={merge.busy} onClick={() => merge.run()}>
          {t(m.chooseFiles)}
        </Button>
      </Row>
      {merge.question}
      <ProblemNotice problem={merge.error} />
      <div role="status">
        <Stack gap={2}>
          {files.map((file, place) => (
            <Notice
              key={place}
              tone={file.warnings.length > 0 ? 'warning' : 'good'}
              title={[file.name, file.reviewers.join(', ')].filter(Boolean).join(' · ')}
            >
              {[m.merged(file), ...file.warnings].map((line) => (
                <p key={line.en}>{t(line)}</p>
              ))}
            </Notice>
          ))}
        </Stack>
      </div>
    </Section>
  );
}
