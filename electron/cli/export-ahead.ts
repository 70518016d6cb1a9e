import { formatOf } from '../../shared/output-format';
import type { Engine } from '../engine';

/** The first time does most of the work, and the second catches up with the run. */
const AT_MS_LEFT = [8000, 2000];
/** With less left, the run would have to wait for it. */
const LEAST_MS_LEFT = 1200;

/** A run mostly waits for its judges, so most of its workbook is made as it nears its end. */
export async function withExportAhead<Result>(
  engine: Engine,
  review: string,
  output: string,
  run: () => Promise<Result>,
): Promise<Result> {
  if (formatOf(output) !== 'xlsx') return run();
  let moments = AT_MS_LEFT;
  let working: Promise<unknown> | null = null;
  const unsubscribe = engine.subscribe((event) => {
    const left = (event.type === 'run' && event.status.remainingMs) || 0;
    if (working || left < LEAST_MS_LEFT || !moments.some((ms) => left <= ms)) return;
    moments = moments.filter((ms) => ms < left);
    // Whatever fails here fails again in the export, where it is reported.
    working = engine
      .call('results.prepareExport', { review })
      .catch(() => undefined)
      .finally(() => {
        working = null;
      });
  });
  try {
    return await run();
  } finally {
    unsubscribe();
    await working;
  }
}
