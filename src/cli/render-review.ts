import { shellLine } from '../desktop/programs.js';
import type { Group } from '../review/group-attempts.js';
import type { ReviewResult } from '../workflows/review.js';
import { counted, printable } from './wording.js';

export function renderReview({ bundle, groups, html }: ReviewResult): string {
  const count = (some: Group[]): number => some.reduce((sum, { homes }) => sum + homes.length, 0);
  const width = String(count(groups)).length;
  const section = (title: string, some: Group[]): string[] => [
    ...(some.length > 0 ? [title] : []),
    ...some.flatMap(({ homes, passed, summary, examples, labelled }) => [
      `  ${String(homes.length).padStart(width)} ${passed ? 'PASS' : 'FAIL'}  ${summary}`,
      `  ${' '.repeat(width + 7)}${homes.length > 1 ? 'such as ' : ''}${examples[0]}${labelled ? ` (labelled ${labelled})` : ''}`,
    ]),
  ];
  return printable(
    [
      `${count(groups.filter(({ passed }) => passed))} of ${counted(count(groups), 'attempt')} passed, in ${counted(groups.length, 'group')}.`,
      ...section(
        'Worth a look:',
        groups.filter(({ worth_a_look }) => worth_a_look),
      ),
      ...section(
        groups[0]?.worth_a_look ? 'The rest:' : 'None stands out:',
        groups.filter(({ worth_a_look }) => !worth_a_look),
      ),
      ...(html === null ? [] : [`Wrote ${html}.`]),
      `If a verdict is wrong: rea refine ${shellLine([bundle])} --right HOME --wrong HOME`,
    ].join('\n'),
  );
}
