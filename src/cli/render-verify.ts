import type { Grade } from '../grade/grade-attempt.js';
import { remembered } from '../toolkit/remembering.js';
import type { VerifyResult } from '../workflows/verify.js';
import { printable } from './wording.js';

export function renderVerify({ homes }: VerifyResult, verbose = false): string {
  const total = `${homes.filter(({ passed }) => passed).length} of ${homes.length} passed.`;
  return [
    ...homes.map((graded) => renderGrade(graded.home, graded, verbose)),
    ...(homes.length > 1 ? [total] : []),
  ].join('\n');
}

export function renderGrade(attempt: string, { passed, score, results }: Grade, verbose = false): string {
  const credit = !passed && score > 0 ? ` (score ${score})` : '';
  // Eight checks that fail from one cause are one line.
  const byCause = new Map<string, string[]>();
  for (const { id, decided, reason, detail } of results.filter((result) => !result.passed)) {
    const said = (verbose && detail ? `${reason}\n${detail}` : reason).replaceAll('\n', '\n    ');
    remembered(byCause, `${decided ? '' : ' (undecided)'}: ${said}`, () => []).push(id);
  }
  const misses = [...byCause].map(([cause, ids]) => `  ${ids.join(', ')}${cause}`);
  return printable([`${passed ? 'PASS' : 'FAIL'} ${attempt}${credit}`, ...misses].join('\n'));
}
