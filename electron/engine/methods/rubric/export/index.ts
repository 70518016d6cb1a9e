import type { Exporter } from '../../method';

export const rubricExporter: Exporter = { formats: {} };
