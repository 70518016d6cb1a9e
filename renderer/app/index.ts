export { localeOf, type Translate, useLanguage, useT, useTime } from './language';
export {
  goTo,
  openAnswer,
  openClaims,
  openFiles,
  openQueue,
  openSetup,
  refreshReview,
  showReview,
  showWhenOpen,
} from './navigation';
export { changeOwnName, ensureReviewer, setPreferences } from './preferences';
export { reviewerIn, useApp, useReview, useRun } from './store';
export { showError, toast } from './toast';
export { type Action, useAction } from './use-action';
export { type Loadable, useCall } from './use-call';
