import type { CheckKind } from '../../src/kernel/index.js';

export const checkKinds: CheckKind[] = [];
