import type { ContentRule } from '../../../src/kernel/index.js';

export const derived =
  (reason: string, evidence: string) =>
  (at: string, fields: string[]): ContentRule => ({ rule: 'derived', at, fields, reason, evidence });

export const WHY = { reason: 'it records how the document was shown or saved', evidence: 'its name says so' };

export const LONGEST_STAMP = 64;
