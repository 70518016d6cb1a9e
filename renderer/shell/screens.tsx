import {
  ChartColumn,
  ClipboardCheck,
  Download,
  EyeOff,
  House,
  ListChecks,
  type LucideIcon,
  Scale,
  Settings,
  Table2,
  Users,
} from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { ReviewInfo } from '../../shared/api/review';
import { handMessages } from '../../shared/messages/hand';
import { shellMessages as m } from '../../shared/messages/shell';
import { goTo, useApp, useReview, useT } from '../app';
import type { ScreenId } from '../app/store';
import { CasesScreen } from '../features/cases/cases-screen';
import { ExportScreen } from '../features/export/export-screen';
import { BackToGrading } from '../features/hand/back-to-grading';
import { HandScreen } from '../features/hand/hand-screen';
import { HomeScreen } from '../features/home/home-screen';
import { JudgesScreen } from '../features/judges/judges-screen';
import type { MethodView } from '../features/method-view';
import { useMethodView, useMethodViews } from '../features/method-views';
import { ReviewScreen } from '../features/review/review-screen';
import { SettingsScreen } from '../features/settings/settings-screen';
import { TeamScreen } from '../features/team/team-screen';
import { Button, Empty } from '../ui';

interface Screen {
  icon: LucideIcon;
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

function JudgesOrHand(): ReactNode {
  const rule = useApp(({ review }) => review?.byHand);
  return rule ? <HandScreen rule={rule} /> : <JudgesScreen />;
}

function MethodSetup({ method, paths }: { method: string; paths: string[] }): ReactNode {
  const { Setup } = useMethodView(method);
  return <Setup paths={paths} />;
}

export const screens: Record<ScreenId, Screen> = {
  home: { icon: House, View: HomeScreen, needs: 'nothing' },
  cases: { icon: Table2, View: CasesScreen, needs: 'unblinded review' },
  judges: { icon: Scale, View: JudgesOrHand, needs: 'nothing' },
  review: { icon: ListChecks, View: ReviewScreen, needs: 'review' },
  audit: {
    icon: ClipboardCheck,
    View: MethodAudit,
    needs: 'review',
    isFor: ({ Audit }, { byHand }) => Audit !== undefined && !byHand,
  },
  team: { icon: Users, View: TeamScreen, needs: 'review' },
  results: { icon: ChartColumn, View: MethodResults, needs: 'unblinded review' },
  export: { icon: Download, View: ExportScreen, needs: 'unblinded review' },
  settings: { icon: Settings, View: SettingsScreen, needs: 'nothing' },
};

/** The screens that can be shown now, in the order of the top bar. */
export function useOfferedScreens(): ScreenId[] {
  const review = useApp((state) => state.review);
  const method = useMethodViews().find(({ id }) => id === review?.method);
  return (Object.keys(screens) as ScreenId[]).filter((id) => {
    const { needs, isFor = () => true } = screens[id];
    if (id === 'judges' && review?.byHand && review.blind === 'packet') return false;
    if (needs === 'nothing') return true;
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
