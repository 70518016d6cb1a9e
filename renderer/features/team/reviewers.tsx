import { UserRoundPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Roster } from '../../../shared/api/team';
import { teamMessages as m } from '../../../shared/messages/team';
import { formatCount } from '../../../shared/text';
import { useCall, useReview, useT } from '../../app';
import { Button, Loaded, Section } from '../../ui';
import { BetweenReviewersPanel } from '../figures/agreement';
import { FigureTable } from '../figures/figure-table';
import { PersonDialog } from './person-dialog';

export function Reviewers({ people }: Pick<Roster, 'people'>): ReactNode {
  const t = useT();
  const agreement = useCall('team.agreement', { review: useReview().review });
  const [chosen, setChosen] = useState<string | null>(null);
  const changing = people.find(({ name }) => name === chosen);
  return (
    <>
      <Loaded state={agreement}>
        {(reviewers) => (
          <>
            <Section title={t(m.reviewersTitle)} description={people.length === 0 && t(m.noReviewers)}>
              {people.length > 0 && (
                <FigureTable
                  label={m.reviewersTitle}
                  rows={people}
                  columns={[
                    { header: m.reviewer, cell: ({ name }) => name },
                    {
                      header: m.decisions,
                      cell: ({ name }) => formatCount(reviewers.raters.find((it) => it.name === name)?.items ?? 0),
                    },
                    {
                      header: m.theirName,
                      cell: (person) => (
                        <Button size="small" icon={UserRoundPen} onClick={() => setChosen(person.name)}>
                          {t(m.changePerson)}
                        </Button>
                      ),
                    },
                  ]}
                />
              )}
            </Section>
            <BetweenReviewersPanel reviewers={reviewers} />
          </>
        )}
      </Loaded>
      {changing && (
        <PersonDialog
          person={changing}
          others={people.map(({ name }) => name).filter((name) => name !== changing.name)}
          onClose={() => setChosen(null)}
        />
      )}
    </>
  );
}
