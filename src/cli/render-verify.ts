import type { Grade } from '../grade/grade-attempt.js';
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
  const misses = results
    .filter((result) => !result.passed)
    .map(
      ({ id, decided, reason, detail }) =>
        `  ${id}${decided ? '' : ' (undecided)'}: ${(verbose && detail ? `${reason}\n${detail}` : reason).replaceAll('\n', '\n    ')}`,
    );
  return printable([`${passed ? 'PASS' : 'FAIL'} ${attempt}${credit}`, ...misses].join('\n'));
}
