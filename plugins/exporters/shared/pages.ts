// The parts of a README that are the same for every runner.
import type { ExportedTask, ExportRequest } from '../../../src/kernel/index.js';
import { markdownBlock, markdownText } from '../../../src/toolkit/text/markdown.js';
import { titleOf } from './desktop-files.js';

export function splitsOf({ tasks }: ExportRequest): string[] {
  return [...new Set(tasks.map(({ split }) => split))].sort();
}

/** A set's tasks with their applications and splits. */
export function taskTable({ applications, tasks }: ExportRequest): string {
  const titles = new Map(applications.map((application) => [application.name, titleOf(application)]));
  const rows = tasks.map(({ task, application, split, wordings }) => [
    task.name,
    titles.get(application) ?? application,
    split,
    task.expected_outcome ?? 'act',
    String(task.parts?.length ?? ''),
    String(wordings.length - 1 || ''),
  ]);
  const header = ['Task', 'Application', 'Split', 'Outcome', 'Parts', 'Variations'];
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.map(markdownText).join(' | ')} |`).join('\n');
}

/** What the machine that grades must have. `found` says when a run finds out that it lacks Node. */
export function hostNeeds({ tasks }: ExportRequest, found: string): string {
  const count = tasks.filter(({ needsNode }) => needsNode).length;
  const which = count === tasks.length ? '' : `, for ${count} of the ${tasks.length} tasks`;
  return count === 0
    ? 'Grading needs Python 3.11 or later on the machine that runs the runner, and no Node.'
    : `Grading needs Python 3.11 or later on the machine that runs the runner, and Node 18 or later${which}: on the PATH, or named by \`REA_NODE\`. ${found}`;
}

export const KEEPING =
  "With `REA_KEEP=FOLDER` in the runner's environment, each attempt's files and grade are kept under `FOLDER/TASK`, for `rea review`.";

export function problemsSection(problems: string[]): string[] {
  return problems.length > 0 ? ['## Known problems', problems.map((text) => `- ${markdownText(text)}`).join('\n')] : [];
}

export function asPage(sections: string[]): string {
  return `${sections.join('\n\n')}\n`;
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
