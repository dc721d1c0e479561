import type { z } from 'zod';
import type { Check, LinesView, Zod } from '../../../src/kernel/index.js';
import { rawCheckProblem } from '../../../src/toolkit/meaning/checks/problems.js';
import { preview } from '../../../src/toolkit/tree/json-values.js';

export interface LinesCheck extends Check {
  lines: string[];
}

/** How an absent file reads. */
export const NO_LINES: LinesView = { lines: [], line_count: 0, truncated: false };

export function linesFields(zod: Zod): z.ZodRawShape {
  return { lines: zod.array(zod.string()).min(1) };
}

export function linesProblem(check: Check, lines: readonly string[]): string | undefined {
  const broken = lines.find((line) => /[\r\n]/.test(line));
  if (broken === undefined) return rawCheckProblem(check);
  return `${preview(broken)} holds a line end, which no line does; give each line by itself, or use file_text`;
}

export function theLines(lines: readonly string[]): string {
  return `the ${lines.length === 1 ? 'line' : 'lines'} ${lines.map(preview).join(', ')}`;
}
