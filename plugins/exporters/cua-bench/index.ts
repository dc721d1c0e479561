// Lays tasks out as a cua-bench dataset, a folder for each. docs/cua-bench.md describes the result.
import { Refusal, type ExportedApplication, type ExportedTask, type Exporter } from '../../../src/kernel/index.js';
import {
  applicationSettings,
  deployedTasks,
  DESKTOP_SCRIPTS,
  DESKTOP_SERVER,
  INSTALL_SCRIPT,
  listing,
} from '../shared/desktop-files.js';
import { asJson, filesUnder, packagedFiles, type Files } from '../shared/files.js';
import { installationOn, SCRIPT_PACKAGES, sourcesFile } from '../shared/installation.js';
import { LABEL, refuseUnsafeNames } from '../shared/names.js';
import { splitsOf } from '../shared/pages.js';
import { indexEntry } from '../shared/registry-index.js';
import { imageFiles, problemsOf, SYSTEM } from './image.js';
import { readme } from './readme.js';

export const cuaBenchExporter: Exporter = {
  name: 'cua-bench',
  takes: ['image'],
  limitations: problemsOf,
  files(request) {
    const { tasks, image } = request;
    refuseUnsafeNames(
      'task',
      tasks.map(({ task }) => task.name),
    );
    if (image !== undefined && !/^[a-z0-9][\w.:/@-]*$/i.test(image))
      throw new Refusal('bad_name', '--image takes the name of an image, such as example.org/team/office:1.');
    const folders = deployedTasks(request).flatMap(([task, application]) =>
      filesUnder(task.task.name, taskFiles(task, application, image)),
    );
    refuseUnsafeNames('split', splitsOf(request), LABEL);
    // `cb run dataset` starts a sandbox even for a folder that has no variants, unless a filter leaves it out.
    const filters: Files = splitsOf(request).map((split) => [
      `${split}.tasks`,
      `${tasks.flatMap((one) => (one.split === split ? [one.task.name] : [])).join(',')}\n`,
    ]);
    return new Map([['README.md', readme(request)], ...imageFiles(request), ...filters, ...folders]);
  },
  index(request, publication) {
    // A sparse checkout of the root holds none of its folders, so there each is named too.
    const folders = publication.path === '.' ? request.tasks.map(({ task }) => task.name) : undefined;
    return [indexEntry(request, publication, folders)];
  },
};

function taskFiles(exported: ExportedTask, application: ExportedApplication, image?: string): Files {
  const { split, verifier, solution, input } = exported;
  const { packages, apt_sources, debs } = installationOn(SYSTEM, application, SCRIPT_PACKAGES);
  const settings = {
    split,
    wordings: exported.wordings.map(({ name, style, prompt }) => ({ name, style, prompt })),
    image: image ?? null,
    packages,
    apt_sources: apt_sources.map(sourcesFile),
    debs,
    ...applicationSettings(application),
    solution: listing(solution),
  };
  return [
    ...packagedFiles(['plugins/exporters/cua-bench/task/main.py']),
    ['settings.json', asJson(settings)],
    ['verify.py', verifier],
    ...filesUnder('sandbox', packagedFiles([INSTALL_SCRIPT, ...DESKTOP_SCRIPTS])),
    ...filesUnder('seed', application.seedFiles),
    ...filesUnder('solution', solution.files),
    ...(input === undefined ? [] : filesUnder('replay', [['input.json', input], ...packagedFiles([DESKTOP_SERVER])])),
  ];
}
