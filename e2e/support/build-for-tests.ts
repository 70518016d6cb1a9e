import { buildIfStale } from '../../electron/scripts/checkout.mjs';

/** Tests use the real worker and the real bin. */
export default function setup() {
  buildIfStale(['node']);
}
