import type { ExportedApplication, ExportedTask, ExportRequest } from '../../../src/kernel/index.js';
import { markdownBlock, markdownText } from '../../../src/toolkit/text/markdown.js';
import { titleOf } from '../shared/desktop-files.js';
import { asPage, hostNeeds, KEEPING, problemsSection, splitsOf, taskSection, taskTable } from '../shared/pages.js';
import { problemsOf } from './env-files.js';
import { evalsOf } from './evals.js';
import { smokeTasks, verifierArtifact } from './task-steps.js';

/** The runner takes the first line of text as the bundle's description. */
export function readme(request: ExportRequest): string {
  const { set, applications, tasks } = request;
  const titles = markdownText([...new Set(applications.map(titleOf))].join(', '));
  const contents = tasks.length === 1 ? 'a task' : `${tasks.length || 'no'} tasks`;
  const sections = [
    `# ${set ? markdownText(set) : titles}`,
    `An agent-env bundle of ${titles} with ${contents} for a computer-use agent, exported by rea.`,
    ...(set ? [taskTable(request)] : []),
    ...problemsSection(problemsOf(request)),
    '## What it needs',
    'An agent-env that has computer applications (`type = "computer_app"`). Release 0.9.1364 has none, and refuses this bundle.',
    ...(tasks[0] ? [hostNeeds(request, 'Without Node, the step `ready` fails before the agent starts.')] : []),
    'Run the commands below from this folder. This one only starts an application:',
    markdownBlock(`agent-env run . --task ${smokeTasks(request)[0]?.[0]}`, 'sh'),
    ...(set ? evalsSection(request) : []),
    ...applications.flatMap(applicationSection),
    ...tasks.flatMap((one) => taskSection(one, `artifacts/${verifierArtifact(one)}/verify.py`)),
    ...(tasks[0] ? solveRateSection(tasks[0]) : []),
  ];
  return asPage(sections);
}

function evalsSection(request: ExportRequest): string[] {
  const evals = [...evalsOf(request)].map(([name, members]) => `${markdownText(name)} (${members.length})`);
  const commands = splitsOf(request).map(
    (split) => `agent-env run . --eval ${split} --agent claude-code --model MODEL --sandbox modal`,
  );
  return [
    '## Running the set',
    `There is an eval for each split, each style and each pair of them. With their numbers of tasks: ${evals.join(', ')}.`,
    'To run a split on remote sandboxes (`--sandbox` also takes e2b and others, or local for Docker):',
    markdownBlock(commands.join('\n'), 'sh'),
    'One process runs four tasks at a time. For more, start several, each with its own `--eval` or `--task`. ' +
      'Remote sandboxes need an image registry and an object store that they can reach.',
  ];
}

function applicationSection({ name, packages, ownedPaths }: ExportedApplication): string[] {
  return [
    `## Application ${name}`,
    `- Packages: ${markdownText(packages.join(', ')) || 'none'}\n` +
      `- Owned paths, which checks can read and a reset restores: ${markdownText(ownedPaths.join(', ')) || 'none'}`,
  ];
}

function solveRateSection({ task }: ExportedTask): string[] {
  return [
    '## Solve rate',
    'Run a task several times with the model of your choice, and count the summary lines that say `passed`:',
    markdownBlock(
      `for run in 1 2 3; do\n  agent-env run . --task ${task.name} --agent claude-code --model MODEL\ndone`,
      'sh',
    ),
    "`scored below 1` is a miss, though the command exits with 0. So is `failed at step 'prompt'` when the agent ran out of " +
      'time or turns: count it, or the rate comes out too high. A failure at any other step, or an outage of the model, ' +
      "says nothing of the agent: repeat that run. Each check's result is under `verifications` in the run's instance.",
    KEEPING,
  ];
}
