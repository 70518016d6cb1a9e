import { EyeOff } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { ReviewInfo } from '../../shared/api/review';
import { handMessages } from '../../shared/messages/hand';
import { shellMessages as m } from '../../shared/messages/shell';
import { goTo, useApp, useReview, useT } from '../app';
import type { Route, ScreenId } from '../app/store';
import { dismissGoodNews } from '../app/toast';
import { CasesScreen } from '../features/cases/cases-screen';
import { ExportScreen } from '../features/export/export-screen';
import { BackToGrading } from '../features/hand/back-to-grading';
import { HandScreen } from '../features/hand/hand-screen';
import { HomeScreen } from '../features/home/home-screen';
import { StartScreen } from '../features/home/start-screen';
import { JudgeTrials } from '../features/judges/judge-trials';
import { JudgesScreen } from '../features/judges/judges-screen';
import type { MethodView } from '../features/method-view';
import { useMethodView, useMethodViews } from '../features/method-views';
import { ReviewScreen } from '../features/review/review-screen';
import { SettingsScreen } from '../features/settings/settings-screen';
import { TeamScreen } from '../features/team/team-screen';
import { Button, Empty } from '../ui';

interface Screen {
  View: ComponentType;
  needs: 'nothing' | 'review' | 'unblinded review';
  /** Whether a method's reviews have this screen. By default, all do. */
  isFor?(method: MethodView, review: ReviewInfo): boolean;
}

function MethodResults(): ReactNode {
  const { Results } = useMethodView(useReview().method);
  return <Results />;
}

function MethodAudit(): ReactNode {
  const { Audit } = useMethodView(useReview().method);
  return Audit && <Audit />;
}

function MethodDrafts(): ReactNode {
  const { Drafts } = useMethodView(useReview().method);
  return Drafts && <Drafts />;
}

function JudgesOrHand(): ReactNode {
  const rule = useApp(({ review }) => review?.byHand);
  return rule ? (
    <HandScreen rule={rule}>
      <JudgeTrials />
    </HandScreen>
  ) : (
    <JudgesScreen />
  );
}

function MethodSetup({ method, paths }: { method: string; paths: string[] }): ReactNode {
  const { Setup } = useMethodView(method);
  const offers = useMethodViews().map(({ id, Offer }) => Offer && <Offer key={id} paths={paths} />);
  return (
    <>
      {offers}
      <Setup paths={paths} />
    </>
  );
}

const screens: Record<ScreenId, Screen> = {
  home: { View: HomeScreen, needs: 'nothing' },
  cases: { View: CasesScreen, needs: 'unblinded review' },
  drafts: { View: MethodDrafts, needs: 'unblinded review', isFor: ({ Drafts }) => Drafts !== undefined },
  judges: { View: JudgesOrHand, needs: 'nothing' },
  review: { View: ReviewScreen, needs: 'review' },
  audit: {
    View: MethodAudit,
    needs: 'review',
    isFor: ({ Audit }, { byHand }) => Audit !== undefined && !byHand,
  },
  team: { View: TeamScreen, needs: 'review' },
  results: { View: MethodResults, needs: 'unblinded review' },
  export: { View: ExportScreen, needs: 'unblinded review' },
  settings: { View: SettingsScreen, needs: 'nothing' },
};

export const reviewParts: readonly ScreenId[] = ['review', 'audit', 'team'];

/** The button of the top bar that a screen lies under. */
export function stepOf(screen: Route['screen']): ScreenId {
  if (screen === 'setup' || screen === 'drafts') return 'cases';
  return reviewParts.includes(screen) ? 'review' : screen;
}

export function leaveFor(screen: ScreenId): void {
  if (screen === useApp.getState().route.screen) return;
  dismissGoodNews();
  goTo(screen);
}

/** The screens that can be shown now. */
export function useOfferedScreens(): ScreenId[] {
  const review = useApp((state) => state.review);
  const method = useMethodViews().find(({ id }) => id === review?.method);
  return (Object.keys(screens) as ScreenId[]).filter((id) => {
    const { needs, isFor = () => true } = screens[id];
    if (id === 'judges' && review?.blind === 'packet') return false;
    if (needs === 'nothing' || (id === 'cases' && !review)) return true;
    return (
      review !== null &&
      method !== undefined &&
      isFor(method, review) &&
      !(needs === 'unblinded review' && review.blind === 'packet')
    );
  });
}

export function CurrentScreen(): ReactNode {
  const t = useT();
  const route = useApp((state) => state.route);
  const review = useApp((state) => state.review);
  const offered = useOfferedScreens();
  if (route.screen === 'setup') return <MethodSetup method={route.method} paths={route.paths} />;
  if (route.screen === 'cases' && !review) return <StartScreen />;
  const { View, needs } = screens[offered.includes(route.screen) ? route.screen : 'home'];
  if (needs === 'unblinded review' && review?.blind === 'hand') {
    return (
      <Empty icon={EyeOff} title={t(handMessages.hiddenTitle)} action={<BackToGrading />}>
        {t(handMessages.hidden)}
      </Empty>
    );
  }
  if (needs === 'unblinded review' && review?.blind) {
    return (
      <Empty
        icon={EyeOff}
        title={t(m.hiddenWhileBlind)}
        action={<Button onClick={() => goTo('audit')}>{t(m.goToAudit)}</Button>}
      >
        {t(m.hiddenWhileBlindHint)}
      </Empty>
    );
  }
  return <View />;
}
