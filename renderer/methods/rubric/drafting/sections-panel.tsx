import type { ReactNode } from 'react';
import { evidenceMessages } from '../../../../shared/messages/evidence';
import { depths, MOST_QUESTIONS, type SectionCoverage } from '../../../../shared/methods/rubric/drafting/model';
import { draftScreenMessages as m } from '../../../../shared/methods/rubric/messages/drafts-screen';
import { rubricSettingsSchema } from '../../../../shared/methods/rubric/model';
import { formatCount, verbatim } from '../../../../shared/text';
import { localeOf, useCall, useReview, useT } from '../../../app';
import { FigureTable } from '../../../features/figures/figure-table';
import { Badge, Button, Loaded, Notice, Row, Stack } from '../../../ui';
import { changeChoices } from './choices';

const isBare = ({ questions, cited }: SectionCoverage): boolean =>
  cited === 0 && depths.every((depth) => questions[depth] === 0);

function SectionName({ section }: { section: SectionCoverage }): ReactNode {
  const t = useT();
  const { document, heading, page, opening, nothingToAsk } = section;
  return (
    <>
      <Row>
        {[document, heading, page !== null && t(evidenceMessages.page(page))].filter(Boolean).join(' · ')}
        {isBare(section) && (
          <Badge tone={nothingToAsk ? 'neutral' : 'warning'}>{t(nothingToAsk ? m.nothingToAsk : m.noQuestion)}</Badge>
        )}
      </Row>
      <span className="muted small" lang={localeOf(opening)}>
        {opening}
      </span>
    </>
  );
}

function Coverage({ sections, onDraft }: { sections: SectionCoverage[]; onDraft(): void }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const bare = sections.filter(isBare);
  const wanted = bare.flatMap(({ id, nothingToAsk }) => (nothingToAsk ? [] : id)).slice(0, MOST_QUESTIONS);
  function fill(): void {
    changeChoices(review, { sections: wanted, questions: wanted.length });
    onDraft();
  }
  return (
    <Stack>
      <Row>
        <p className="grow">{t(m.coverage(bare.length, sections.length))}</p>
        {wanted.length > 0 && <Button onClick={fill}>{t(m.fillSections)}</Button>}
      </Row>
      <FigureTable
        label={m.tabs.sections}
        rows={sections}
        columns={[
          { header: m.section, cell: (section) => <SectionName section={section} /> },
          ...depths.map((depth) => ({
            header: verbatim(depth),
            cell: ({ questions }: SectionCoverage) => formatCount(questions[depth]),
          })),
          { header: m.cited, cell: ({ cited }) => formatCount(cited) },
        ]}
      />
    </Stack>
  );
}

/** Which parts of the guideline the study's questions cover. */
export function SectionsPanel({ onDraft }: { onDraft(): void }): ReactNode {
  const t = useT();
  const { review, settings } = useReview();
  const { guideline = [] } = rubricSettingsSchema.parse(settings);
  const state = useCall('drafting.coverage', guideline.length > 0 ? { review } : null);
  if (guideline.length === 0)
    return <Notice action={<Button onClick={onDraft}>{t(m.open)}</Button>}>{t(m.noDocuments)}</Notice>;
  return <Loaded state={state}>{(sections) => <Coverage sections={sections} onDraft={onDraft} />}</Loaded>;
}
