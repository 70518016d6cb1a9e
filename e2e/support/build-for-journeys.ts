export default async function setup() {
  const { buildIfStale } = await import('../../electron/scripts/checkout.mjs');
  buildIfStale();
}
