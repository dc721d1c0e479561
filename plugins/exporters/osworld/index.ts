// Lays tasks out as OSWorld's examples and indexes, with a launcher. docs/osworld.md describes the result.
import type { ExportedTask, Exporter, ExportRequest } from '../../../src/kernel/index.js';
import { remembered } from '../../../src/toolkit/remembering.js';
import { deployedTasks } from '../shared/desktop-files.js';
import { asJson, filesUnder, packagedFiles, type Files } from '../shared/files.js';
import { installProblems } from '../shared/installation.js';
import { LABEL, refuseUnsafeNames } from '../shared/names.js';
import { splitsOf } from '../shared/pages.js';
import { readme } from './readme.js';
import { guestFiles, SYSTEM, taskFile, verifierFile } from './task-file.js';

export const osworldExporter: Exporter = {
  name: 'osworld',
  takes: ['pressSave'],
  limitations: problemsOf,
  files(request) {
    const { applications, tasks, pressSave = false } = request;
    refuseUnsafeNames(
      'application',
      applications.map(({ name }) => name),
    );
    refuseUnsafeNames('task', tasks.flatMap(idsOf), LABEL);
    refuseUnsafeNames('split', splitsOf(request), LABEL);
    const examples: Files = deployedTasks(request).flatMap(([task, application]) =>
      task.wordings.map((wording): Files[number] => [
        `examples/${application.name}/${wording.name}.json`,
        asJson(taskFile(task, wording, application, pressSave)),
      ]),
    );
    const indexes: Files = splitsOf(request).map((split) => [
      `splits/${split}.json`,
      indexOf(tasks.filter((task) => task.split === split)),
    ]);
    return new Map([
      ['README.md', readme(request, problemsOf(request))],
      ...packagedFiles(['plugins/exporters/osworld/rea_osworld.py']),
      ['test_all.json', indexOf(tasks)],
      ...indexes,
      ...examples,
      ...applications.flatMap((application) => filesUnder(`applications/${application.name}`, guestFiles(application))),
      ...tasks.map((task): Files[number] => [verifierFile(task), task.verifier]),
    ]);
  },
};

function problemsOf(request: ExportRequest): string[] {
  return installProblems('OSWorld', SYSTEM, request);
}

function idsOf({ wordings }: ExportedTask): string[] {
  return wordings.map(({ name }) => name);
}

/** OSWorld calls the folder of an application's tasks a domain. */
function indexOf(tasks: ExportedTask[]): string {
  const domains = new Map<string, string[]>();
  for (const task of tasks) remembered(domains, task.application, (): string[] => []).push(...idsOf(task));
  return asJson(Object.fromEntries(domains));
}
