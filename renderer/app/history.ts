import { type Route, useApp } from './store';

const MOST_VISITS = 100;
const RESTORE_FOR_MS = 5000;

interface Scroll {
  /** Finds the element again, since a screen is drawn anew on her return. */
  selector: string;
  index: number;
  top: number;
  left: number;
}

interface Visit {
  review: string | undefined;
  route: Route;
  scrolls: Scroll[];
}

/** By the number that each of the browser's history entries holds. */
const visits = new Map<number, Visit>();
const scrolled = new Set<Element>();
let present = 0;
let returning = false;
let restoring = new AbortController();

const selectorOf = ({ localName, classList }: Element): string =>
  localName + [...classList].map((name) => `.${CSS.escape(name)}`).join('');

function scrollsNow(): Scroll[] {
  return [...scrolled].flatMap((element) => {
    const selector = selectorOf(element);
    const index = [...document.querySelectorAll(selector)].indexOf(element);
    return index < 0 ? [] : [{ selector, index, top: element.scrollTop, left: element.scrollLeft }];
  });
}

/** A screen fills in as its calls return, so this keeps at it until she scrolls or presses something herself. */
function restore(scrolls: Scroll[]): void {
  restoring = new AbortController();
  const mine = restoring;
  const { signal } = mine;
  for (const type of ['wheel', 'pointerdown', 'keydown']) window.addEventListener(type, () => mine.abort(), { signal });
  const until = performance.now() + RESTORE_FOR_MS;
  const attempt = (): void => {
    if (signal.aborted) return;
    const waiting = scrolls.filter(({ selector, index, top, left }) => {
      const element = document.querySelectorAll(selector)[index];
      element?.scrollTo({ top, left, behavior: 'instant' });
      return !element || Math.abs(element.scrollTop - top) > 1;
    });
    const loading = waiting.length > 0 || document.querySelector('main [data-loading]') !== null;
    if (loading && performance.now() < until) requestAnimationFrame(attempt);
    else mine.abort();
  };
  requestAnimationFrame(attempt);
}

function leave(review: string | undefined, route: Route): void {
  restoring.abort();
  visits.set(present, { review, route, scrolls: scrollsNow() });
  visits.delete(present - MOST_VISITS);
  scrolled.clear();
}

/** The screens of a review that has since been closed are not returned to. */
function canShow(visit: Visit | undefined): visit is Visit {
  if (!visit) return false;
  const { review } = useApp.getState();
  return visit.review === review?.review || ['home', 'settings', 'setup'].includes(visit.route.screen);
}

function arrive(at: number): void {
  present = at;
  useApp.setState({ canGoBack: [...visits].some(([number, visit]) => number < at && canShow(visit)) });
}

function onPopState({ state }: PopStateEvent): void {
  const target: number = state?.visit ?? 0;
  const visit = visits.get(target);
  if (target === present) return;
  if (!canShow(visit)) {
    const way = Math.sign(target - present);
    const further = [...visits].some(([number, it]) => (number - target) * way > 0 && canShow(it));
    history.go(further ? way : present - target);
    return;
  }
  const { review, route } = useApp.getState();
  leave(review?.review, route);
  returning = true;
  useApp.setState({ route: visit.route });
  returning = false;
  arrive(target);
  restore(visit.scrolls);
}

const placeOf = (route: Route): string => (route.screen === 'setup' ? JSON.stringify(route) : route.screen);

/** Makes each change of screen an entry in the browser's history, so that its Back and the mouse's work like ours. */
export function keepHistory(): void {
  present = history.state?.visit ?? 0;
  document.addEventListener(
    'scroll',
    ({ target }) => target instanceof Element && target.closest('main') && scrolled.add(target),
    true,
  );
  window.addEventListener('popstate', onPopState);
  useApp.subscribe(({ review, route }, before) => {
    if (returning || (review?.review === before.review?.review && placeOf(route) === placeOf(before.route))) return;
    leave(before.review?.review, before.route);
    for (const number of visits.keys()) if (number > present) visits.delete(number);
    history.pushState({ visit: present + 1 }, '');
    arrive(present + 1);
  });
}
