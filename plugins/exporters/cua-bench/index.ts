// Lays tasks out as a cua-bench dataset, a folder for each. docs/task-sets.md describes the result.
import type {
  AptSource,
  ExportedApplication,
  ExportedState,
  ExportedTask,
  Exporter,
  JsonObject,
} from '../../../src/kernel/index.js';
import { applicationSettings, asJson, filesUnder, packagedFiles } from '../shared/applications.js';
import { refuseUnsafeNames } from '../shared/names.js';
import { readme } from './readme.js';

const TASK_FILES = ['plugins/exporters/cua-bench/task/main.py', 'plugins/exporters/cua-bench/task/sandbox.sh'];
/** sandbox.sh runs xprop and dbus-run-session. */
const SCRIPT_PACKAGES = ['x11-utils', 'dbus'];

export const cuaBenchExporter: Exporter = {
  name: 'cua-bench',
  files(request) {
    const { applications, tasks } = request;
    refuseUnsafeNames(
      'task',
      tasks.map(({ task }) => task.name),
    );
    const folders = applications.flatMap((application) =>
      tasks
        .filter((one) => one.application === application.name)
        .flatMap((one) => filesUnder(one.task.name, taskFiles(one, application))),
    );
    return new Map([['README.md', readme(request)], ...folders]);
  },
  index({ set = 'tasks', tasks }, { version, gitUrl, commit, path }) {
    const pin = { git_url: gitUrl, git_commit_id: commit };
    const description = `${tasks.length} desktop tasks, exported by rea`;
    // A sparse checkout of the root holds none of its folders, so there each is named too.
    const named: JsonObject =
      path === '.' ? { tasks: tasks.map(({ task: { name } }) => ({ name, ...pin, path: name })) } : {};
    return [{ name: set, version, description, ...pin, path, ...named }];
  },
};

function taskFiles(exported: ExportedTask, application: ExportedApplication): [string, Buffer | string][] {
  const { split, wordings, verifier, solution } = exported;
  const seed = { files: application.seedFiles, emptyFolders: application.emptyFolders };
  const settings = applicationSettings(application);
  const packages = [...settings.packages, ...SCRIPT_PACKAGES];
  const { apt_sources = [], debs = [] } = application.packageSources ?? {};
  const install = { packages, apt_sources: apt_sources.map(sourcesFile), debs };
  return [
    ...packagedFiles(TASK_FILES),
    [
      'settings.json',
      asJson({ split, wordings, ...settings, ...install, seed: listed(seed), solution: listed(solution) }),
    ],
    ['verify.py', verifier],
    ...filesUnder('seed', seed.files),
    ...filesUnder('solution', solution.files),
  ];
}

/** The source in apt's deb822 form, which holds its key. */
function sourcesFile({ url, suite, components = [], key }: AptSource): string {
  const keyLines = key.trim().split('\n');
  const lines = [
    'Types: deb',
    `URIs: ${url}`,
    `Suites: ${suite}`,
    ...(components.length > 0 ? [`Components: ${components.join(' ')}`] : []),
    'Signed-By:',
    ...keyLines.map((line) => ` ${line.trim() || '.'}`),
  ];
  return `${lines.join('\n')}\n`;
}

/** Listed, so that a file which git ignored is missed at once instead of changing the task. */
function listed({ files, emptyFolders }: ExportedState): JsonObject {
  return { files: [...files.keys()], empty_folders: emptyFolders };
}
