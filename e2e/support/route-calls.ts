import { expect, type Page, type Route } from '@playwright/test';

/** Passes the page's calls to `handle`. On a busy machine a route takes effect late, so this waits until it catches a request. */
export async function routeCalls(page: Page, handle: (route: Route) => unknown): Promise<void> {
  const probe = '/api/call?probe';
  await page.route('**/api/call*', (route) =>
    route.request().url().endsWith(probe) ? route.fulfill({ body: 'caught' }) : handle(route),
  );
  await expect.poll(() => page.evaluate((url) => fetch(url).then((reply) => reply.text()), probe)).toBe('caught');
}
