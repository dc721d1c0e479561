import type { ExportedApplication, ExportedTask, ExportRequest } from '../../../src/kernel/index.js';
import { markdownBlock, markdownText } from '../../../src/toolkit/markdown.js';
import { verifierArtifact } from './task-steps.js';

/** The runner takes the first line of text as the bundle's description. */
export function readme({ applications, tasks }: ExportRequest): string {
  const titles = markdownText([...new Set(applications.map(({ title }) => title))].join(', '));
  const contents = tasks.length === 1 ? 'a task' : `${tasks.length || 'no'} tasks`;
  const sections = [
    `# ${titles}`,
    `An agent-env bundle of ${titles} with ${contents} for a computer-use agent, exported by rea.`,
    'Run the commands below from this folder. This one only starts what the bundle holds:',
    markdownBlock('agent-env run . --task smoke', 'sh'),
    ...applications.flatMap(applicationSection),
    ...tasks.flatMap(taskSection),
    ...(tasks[0] ? solveRateSection(tasks[0]) : []),
  ];
  return `${sections.join('\n\n')}\n`;
}

function applicationSection({ name, packages, ownedPaths }: ExportedApplication): string[] {
  return [
    `## Application ${name}`,
    `- Packages: ${markdownText(packages.join(', ')) || 'none'}\n` +
      `- Owned paths, which checks can read and a reset restores: ${markdownText(ownedPaths.join(', ')) || 'none'}`,
  ];
}

function taskSection(exported: ExportedTask): string[] {
  const { task, explanations } = exported;
  const checks = explanations.map(
    ({ id, guard, text }) => `- ${guard ? 'Guard' : 'Check'} ${markdownText(id)}: ${markdownText(text)}`,
  );
  return [
    `## Task ${task.name}`,
    markdownBlock(task.prompt),
    'An attempt passes when all of these hold:',
    checks.join('\n'),
    'To grade a saved home folder without the runner:',
    markdownBlock(`python3 artifacts/${verifierArtifact(exported)}/verify.py HOME`, 'sh'),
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
    '`scored below 1` is a miss, though the command exits with 0. `failed` means that the run did not finish: ' +
      "repeat it and don't count it. Each check's result is under `verifications` in the run's instance.",
  ];
}
