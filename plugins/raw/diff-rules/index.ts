import type { DiffRule } from '../../../src/kernel/index.js';
import { entriesDiff } from './entries-diff.js';
import { jsonDiff } from './json-diff.js';
import { keysDiff } from './keys-diff.js';
import { linesDiff } from './lines-diff.js';
import { rowsDiff } from './rows-diff.js';
import { treeDiff } from './tree-diff.js';

export const diffRules: DiffRule[] = [entriesDiff, jsonDiff, keysDiff, linesDiff, rowsDiff, treeDiff];
