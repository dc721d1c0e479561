import type { ExportRequest } from '../../../src/kernel/index.js';
import { markdownBlock, markdownText } from '../../../src/toolkit/text/markdown.js';
import { asPage, problemsSection, splitsOf, taskSection, taskTable } from '../shared/pages.js';
import { problemsOf } from './environment.js';

export function readme(request: ExportRequest): string {
  const { set = 'Tasks', tasks } = request;
  const first = tasks[0]?.task.name;
  const jobs = splitsOf(request).map((split) => `harbor run -c ${split}.job.json -a claude-code -m MODEL -k 3 -n 16`);
  return asPage([
    `# ${markdownText(set)}`,
    'A Harbor dataset of desktop tasks for a computer-use agent, exported by rea. It needs Harbor 0.25 or later, ' +
      'a provider that runs Docker Compose, and an agent that takes MCP servers and can see pictures.',
    taskTable(request),
    ...problemsSection(problemsOf(request)),
    "Each task is graded in a container of its own, whose image has Python and Node. Harbor's host needs neither for that.",
    '## Running it',
    'Run the commands from this folder. To try one task with its demonstration, which scores 1, and with no agent, which scores 0:',
    markdownBlock(`harbor run -p ${first} -a oracle\nharbor run -p ${first} -a nop`, 'sh'),
    ...(tasks.some(({ input }) => input !== undefined)
      ? [
          'With `--ae REA_ORACLE=replay`, the oracle of a task that has recorded keys and clicks plays those into the window.',
        ]
      : []),
    'To run a split with all its variations, three times each and 16 at a time (`-e` names a remote provider):',
    markdownBlock(jobs.join('\n'), 'sh'),
    '## Solve rate',
    'A trial is solved when its `reward` is 1. An agent that runs out of time has an exception and a reward: count it, ' +
      'or the rate comes out too high. A trial with no reward broke before it was graded: repeat it.',
    "Each trial's folder verifier/ holds the attempt's files as home/, for `rea review`, and each check's result in results.json.",
    ...tasks.flatMap((one) => taskSection(one, `${one.task.name}/tests/verify.py`)),
  ]);
}
