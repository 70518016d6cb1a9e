export default async function setup() {
  const { buildIfStale } = await import('../../electron/launch/checkout.mjs');
  buildIfStale();
}
