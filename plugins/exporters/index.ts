import type { Exporter } from '../../src/kernel/index.js';
import { agentEnvExporter } from './agent-env/index.js';
import { cuaBenchExporter } from './cua-bench/index.js';
import { harborExporter } from './harbor/index.js';
import { osworldExporter } from './osworld/index.js';

export const exporters: Exporter[] = [agentEnvExporter, cuaBenchExporter, harborExporter, osworldExporter];
