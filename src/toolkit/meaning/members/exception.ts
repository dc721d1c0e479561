import type { Exception } from '../../../kernel/index.js';

export type { Exception };

export const ALLOWANCES = [
  'change',
  'removal',
  'addition',
  'move',
  'members',
  'restyling',
] as const satisfies Exception['allow'][];
