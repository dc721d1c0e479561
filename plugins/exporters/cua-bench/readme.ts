import type { ExportRequest } from '../../../src/kernel/index.js';
import { markdownBlock, markdownText } from '../../../src/toolkit/text/markdown.js';
import { splitsOf, taskSection, taskTable } from '../shared/pages.js';

export function readme(request: ExportRequest): string {
  const { set = 'Tasks', tasks } = request;
  const splits = splitsOf(request);
  const [split, first] = [tasks[0]?.split, tasks[0]?.task.name];
  const dataset = (name = split): string => `REA_SPLIT=${name} cb run dataset . --agent AGENT --model MODEL`;
  const sections = [
    `# ${markdownText(set)}`,
    'A cua-bench dataset of desktop tasks for a computer-use agent, exported by rea.',
    taskTable(request),
    '## Running it',
    'Run the commands from this folder. Setup installs Debian packages, so the image needs apt, a network and root or sudo. ' +
      '`cb run` loads only the split train; `REA_SPLIT` hands it the tasks of the split that you name, and no others.',
    'To try one task with its demonstration, which scores 1, and with no agent, which scores 0:',
    markdownBlock(
      ['--oracle', '--noop'].map((how) => `REA_SPLIT=${split} cb run ${first} --variant-id 0 ${how}`).join('\n'),
      'sh',
    ),
    'To run a split with all its variations, 16 at a time on remote sandboxes (`--on` also takes aws and gcp):',
    markdownBlock(splits.map((name) => `${dataset(name)} -j 16 --on modal`).join('\n'), 'sh'),
    '## Solve rate',
    markdownBlock(`${dataset()} --attempts 3 --retries 2`, 'sh'),
    'A run is solved when the `reward` in its result.json is 1; summary.json has pass@k. ' +
      "The status `failed` means that setup failed or the sandbox could not be reached: repeat that run and don't count it. " +
      "The evaluator prints each check's result.",
    ...tasks.flatMap((one) => taskSection(one, `${one.task.name}/verify.py`)),
  ];
  return `${sections.join('\n\n')}\n`;
}
