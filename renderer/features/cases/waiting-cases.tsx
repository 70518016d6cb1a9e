import type { ReactNode } from 'react';
import { casesMessages as m } from '../../../shared/messages/cases';
import { goTo, useApp, useCall, useT } from '../../app';
import { Button, Notice, Row } from '../../ui';
import { everything, useListFilters } from './list-filters';

/** Says on any step that some cases are left out of it, and leads to them. `children` are the ways to give them rubrics. */
export function WaitingCases({ children }: { children?: ReactNode }): ReactNode {
  const t = useT();
  const review = useApp((state) => (state.review?.blind ? undefined : state.review?.review));
  const inCases = useApp((state) => state.route.screen === 'cases');
  const { cases = 0, withoutRubric = 0 } = useCall('review.facts', review ? { review } : null).data ?? {};
  if (!review || withoutRubric === 0) return null;
  const all = withoutRubric === cases;
  const show = (): void => {
    useListFilters.setState({ [review]: { ...everything, status: all ? 'all' : 'waiting' } });
    goTo('cases');
  };
  const action = (
    <Row>
      {!(inCases && all) && (
        <Button size="small" variant={inCases ? 'quiet' : 'default'} onClick={show}>
          {t(m.showWaiting)}
        </Button>
      )}
      {children}
    </Row>
  );
  return (
    <Notice tone="warning" action={action}>
      {t(m.waiting(withoutRubric))}
    </Notice>
  );
}
