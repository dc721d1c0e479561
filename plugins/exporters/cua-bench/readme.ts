import type { ExportRequest } from '../../../src/kernel/index.js';
import { markdownBlock, markdownText } from '../../../src/toolkit/text/markdown.js';
import { asPage, hostNeeds, KEEPING, problemsSection, splitsOf, taskSection, taskTable } from '../shared/pages.js';
import { problemsOf } from './image.js';

export function readme(request: ExportRequest): string {
  const { set = 'Tasks', tasks, image } = request;
  const [split, first] = [tasks[0]?.split, tasks[0]?.task.name];
  const imageFlag = image === undefined ? ' --image IMAGE' : '';
  const dataset = (name = split): string =>
    `REA_SPLIT=${name} cb run dataset . --task-filter "$(cat ${name}.tasks)"${imageFlag} --agent AGENT --model MODEL`;
  const tries = ['--oracle', '--noop'].map(
    (how) => `REA_SPLIT=${split} cb run ${first} --variant-id 0${imageFlag} ${how}`,
  );
  return asPage([
    `# ${markdownText(set)}`,
    'A cua-bench dataset of desktop tasks for a computer-use agent, exported by rea. It needs cua-bench 0.3 or later. ' +
      'Beside cua-sandbox 0.9.1, install `cua<0.6`: later ones fail with `fleet_from_env`.',
    taskTable(request),
    ...problemsSection(problemsOf(request)),
    hostNeeds(request, 'Without Node, set-up fails before the agent starts.'),
    ...imageSection(request),
    '## Running it',
    '`cb run` loads only the split train; `REA_SPLIT` hands it the tasks of the split that you name. ' +
      'Without the filter it would also start the other tasks, and count each as a run with no reward.',
    'To try one task with its demonstration, which scores 1, and with no agent, which scores 0:',
    markdownBlock(tries.join('\n'), 'sh'),
    ...(tasks.some(({ input }) => input !== undefined)
      ? [
          'With `REA_ORACLE=replay`, the oracle of a task that has recorded keys and clicks plays those into the window.',
        ]
      : []),
    'To run a split with all its variations, 16 at a time on remote sandboxes (`--on` also takes aws and gcp):',
    markdownBlock(
      splitsOf(request)
        .map((name) => `${dataset(name)} -j 16 --on modal`)
        .join('\n'),
      'sh',
    ),
    '## Solve rate',
    markdownBlock(`${dataset()} --attempts 3 --retries 2`, 'sh'),
    'Count by the `reward` in each result.json, not by the status. A run is solved when it is 1. ' +
      'An agent that runs out of steps has the status `failed` and a reward: count it, or the rate comes out too high. ' +
      "Only a run whose `reward` is null broke before it was graded: repeat it. The evaluator prints each check's result.",
    KEEPING,
    ...tasks.flatMap((one) => taskSection(one, `${one.task.name}/verify.py`)),
  ]);
}

function imageSection({ image }: ExportRequest): string[] {
  const name = image ?? 'IMAGE';
  return [
    '## The image',
    "Run the commands from this folder. The Dockerfile adds the set's applications and fonts to cua-bench's own image:",
    markdownBlock(`docker build -t ${name} .\ndocker push ${name}`, 'sh'),
    (image === undefined
      ? 'Name it in each run with `--image`, or once with `rea collect --image`. '
      : 'Every task names it. ') +
      'In an image that lacks a package, set-up installs it on every attempt, which needs a network and root or sudo. ' +
      "sudo can't work under gVisor, which Modal uses, as do local runs where it is installed.",
  ];
}
