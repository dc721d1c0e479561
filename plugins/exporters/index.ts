import type { Exporter } from '../../src/kernel/index.js';

export const exporters: Exporter[] = [];
