import type { Exception } from '../../../kernel/index.js';

export type { Exception };

export const ALLOWANCES = ['change', 'removal', 'addition', 'move'] as const satisfies Exception['allow'][];
