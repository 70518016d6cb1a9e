import type { ReactNode } from 'react';
import { homeMessages as m } from '../../../shared/messages/home';
import { useCall, useT } from '../../app';
import { Notice, Page, Section } from '../../ui';
import { ReviewList } from './review-list';
import { WaysToStart } from './start-screen';

export function HomeScreen(): ReactNode {
  const t = useT();
  const info = useCall('app.info', {}).data;
  return (
    <Page title="Second Opinion" description={t(m.tagline)}>
      <WaysToStart />
      <Section title={t(m.recent)} description={info && t(m.keptIn(info.reviewsFolder))}>
        {info?.reviewsFolderRefused && <Notice tone="warning">{t(m.folderRefused(info.reviewsFolder))}</Notice>}
        <ReviewList />
      </Section>
    </Page>
  );
}
