import type { Exporter } from '../../src/kernel/index.js';
import { agentEnvExporter } from './agent-env/index.js';
import { cuaBenchExporter } from './cua-bench/index.js';

export const exporters: Exporter[] = [agentEnvExporter, cuaBenchExporter];
