import type { GradedCase } from '../workflows/shared/grade-case.js';
import type { ProfileListResult } from '../workflows/profile-list.js';
import type { ProfileTestResult, Tally } from '../workflows/profile-test.js';
import { printable } from './wording.js';

export function renderProfileList({ profiles }: ProfileListResult): string {
  const rows = [
    ['NAME', 'APPLICATION', 'COMMAND', 'RULES', 'FROM'],
    ...profiles.map(({ name, title, executable, rules, source, named_by }) => [
      name,
      title,
      executable,
      String(rules),
      named_by ? `${source} (${named_by})` : source,
    ]),
  ];
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
  return printable(lines.join('\n'));
}

export function renderProfileTest({ cases, valid, right_accepted, wrong_rejected }: ProfileTestResult): string {
  const misses = cases.flatMap(missesOf);
  return printable(
    [
      ...(misses.length > 0 ? [...misses, ''] : []),
      `Cases with a valid task: ${share(valid)}`,
      `Right states accepted:   ${share(right_accepted)}`,
      `Wrong states rejected:   ${share(wrong_rejected)}`,
    ].join('\n'),
  );
}

function missesOf({ name, error, states }: GradedCase): string[] {
  if (error !== undefined) return [`${name} has no valid task. ${error}`];
  return states
    .filter(({ right, passed }) => passed !== right)
    .map((state) => {
      const verdict = state.passed ? 'was accepted' : `was rejected by ${state.reason}`;
      return `${name}/${state.name}${state.note ? ` (${state.note})` : ''} ${verdict}`;
    });
}

function share({ good, total }: Tally): string {
  return total === 0 ? 'none to grade' : `${good} of ${total} (${((100 * good) / total).toFixed(1)}%)`;
}
