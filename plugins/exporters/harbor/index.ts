// Lays tasks out as a Harbor dataset, a folder for each wording. docs/harbor.md describes the result.
import type { ExportedTask, Exporter } from '../../../src/kernel/index.js';
import { deployedTasks } from '../shared/desktop-files.js';
import { asJson, filesUnder, type Files } from '../shared/files.js';
import { LABEL, refuseUnsafeNames } from '../shared/names.js';
import { splitsOf } from '../shared/pages.js';
import { indexEntry } from '../shared/registry-index.js';
import { problemsOf } from './environment.js';
import { readme } from './readme.js';
import { taskFolder } from './task-folder.js';

export const harborExporter: Exporter = {
  name: 'harbor',
  limitations: problemsOf,
  files(request) {
    refuseUnsafeNames('task', foldersOf(request.tasks), LABEL);
    refuseUnsafeNames('split', splitsOf(request), LABEL);
    const jobs: Files = splitsOf(request).map((split) => {
      const task_names = foldersOf(request.tasks.filter((task) => task.split === split));
      return [`${split}.job.json`, asJson({ datasets: [{ path: '.', task_names }] })];
    });
    const folders = deployedTasks(request).flatMap(([task, application]) =>
      task.wordings.flatMap((wording) => filesUnder(wording.name, taskFolder(task, wording, application))),
    );
    return new Map([['README.md', readme(request)], ...jobs, ...folders]);
  },
  index: (request, publication) => [indexEntry(request, publication, foldersOf(request.tasks))],
};

function foldersOf(tasks: ExportedTask[]): string[] {
  return tasks.flatMap(({ wordings }) => wordings.map(({ name }) => name));
}
