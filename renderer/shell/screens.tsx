import {
  ChartColumn,
  ClipboardCheck,
  Download,
  EyeOff,
  House,
  ListChecks,
  type LucideIcon,
  Play,
  Scale,
  Settings,
  Table2,
  Users,
} from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import type { ReviewInfo } from '../../shared/api/review';
import { shellMessages as m } from '../../shared/messages/shell';
import { goTo, useApp, useReview, useT } from '../app';
import type { ScreenId } from '../app/store';
import { AuditScreen } from '../features/audit/audit-screen';
import { CasesScreen } from '../features/cases/cases-screen';
import { ExportScreen } from '../features/export/export-screen';
import { HomeScreen } from '../features/home/home-screen';
import { JudgesScreen } from '../features/judges/judges-screen';
import { ReviewScreen } from '../features/review/review-screen';
import { RunScreen } from '../features/run/run-screen';
import { SettingsScreen } from '../features/settings/settings-screen';
import { TeamScreen } from '../features/team/team-screen';
import { methodView } from '../methods/registry';
import { Button, Empty } from '../ui';

interface Screen {
  icon: LucideIcon;
  View: ComponentType;
  /** `sight` is an open review that is not blind. */
  needs: 'nothing' | 'review' | 'sight';
  /** The only method whose reviews have this screen. */
  method?: string;
}

function MethodResults(): ReactNode {
  const { Results } = methodView(useReview().method);
  return <Results />;
}

export const screens: Record<ScreenId, Screen> = {
  home: { icon: House, View: HomeScreen, needs: 'nothing' },
  judges: { icon: Scale, View: JudgesScreen, needs: 'nothing' },
  run: { icon: Play, View: RunScreen, needs: 'sight' },
  cases: { icon: Table2, View: CasesScreen, needs: 'sight' },
  review: { icon: ListChecks, View: ReviewScreen, needs: 'review' },
  audit: { icon: ClipboardCheck, View: AuditScreen, needs: 'review', method: 'rubric' },
  team: { icon: Users, View: TeamScreen, needs: 'review' },
  results: { icon: ChartColumn, View: MethodResults, needs: 'sight' },
  export: { icon: Download, View: ExportScreen, needs: 'sight' },
  settings: { icon: Settings, View: SettingsScreen, needs: 'nothing' },
};

export function isOffered(id: ScreenId, review: ReviewInfo | null): boolean {
  const { needs, method } = screens[id];
  if (needs === 'nothing') return true;
  if (!review || (method && method !== review.method)) return false;
  return !(needs === 'sight' && review.blind === 'packet');
}

export function CurrentScreen(): ReactNode {
  const t = useT();
  const route = useApp((state) => state.route);
  const review = useApp((state) => state.review);
  if (route.screen === 'setup') {
    const { Setup } = methodView(route.method);
    return <Setup paths={route.paths} />;
  }
  const { View, needs } = screens[isOffered(route.screen, review) ? route.screen : 'home'];
  if (needs === 'sight' && review?.blind) {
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
