// The parts of a README that are the same for every runner.
import type { ExportedTask, ExportRequest } from '../../../src/kernel/index.js';
import { markdownBlock, markdownText } from '../../../src/toolkit/text/markdown.js';

export function splitsOf({ tasks }: ExportRequest): string[] {
  return [...new Set(tasks.map(({ split }) => split))].sort();
}

/** A set's tasks with their applications and splits. */
export function taskTable({ applications, tasks }: ExportRequest): string {
  const rows = tasks.map(({ task, application, split, wordings }) => [
    task.name,
    applications.find(({ name }) => name === application)?.title ?? application,
    split,
    task.expected_outcome ?? 'act',
    String(task.parts?.length ?? ''),
    String(wordings.length - 1 || ''),
  ]);
  const header = ['Task', 'Application', 'Split', 'Outcome', 'Parts', 'Variations'];
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(markdownText).join(' | ')} |`).join('\n');
}

/** `verifier` is the path of the task's verify.py. */
export function taskSection({ task, wordings, explanations }: ExportedTask, verifier: string): string[] {
  const checks = explanations.map(({ id, guard, part, text }) => {
    const label = `${guard ? 'Guard' : 'Check'} ${markdownText(id)}${part ? `, of the part ${markdownText(part)}` : ''}`;
    return `- ${label}: ${markdownText(text)}`;
  });
  const weights = task.parts?.map(({ name, weight = 1 }) => `${markdownText(name)} ${weight}`).join(', ');
  return [
    `## Task ${task.name}`,
    ...wordings.flatMap(({ name, prompt }, index) => [
      ...(index > 0 ? [`As ${markdownText(name)}:`] : []),
      markdownBlock(prompt),
    ]),
    'An attempt passes when all of these hold:',
    checks.join('\n'),
    ...(weights ? [`While every guard holds, each part that passes earns its share of the weights: ${weights}.`] : []),
    'To grade a saved home folder without the runner:',
    markdownBlock(`python3 ${verifier} HOME`, 'sh'),
  ];
}
