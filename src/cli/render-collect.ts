import type { CollectResult } from '../workflows/collect.js';
import { counted } from './wording.js';

export function renderCollect({ dataset, target, tasks, index }: CollectResult): string {
  const splits = [...new Set(tasks.map(({ split }) => split))].sort().map((split) => {
    const members = tasks.filter((task) => task.split === split);
    const variations = members.flatMap((task) => task.variations).length;
    return `  ${split}: ${counted(members.length, 'task')}${variations ? ` and ${counted(variations, 'variation')}` : ''}`;
  });
  return [
    `The task set ${dataset} is ready for ${target}. Its README.md has the commands that run it.`,
    ...splits,
    ...(index ? [`${index.file} pins the commit ${index.commit}. Push that commit to ${index.git_url}.`] : []),
  ].join('\n');
}
