import fs from 'node:fs';
import { DEFAULT_LIMITS, type ExportedApplication } from '../../../src/kernel/index.js';

/** The session's home on the base computer. */
const HOME = '/home/user';
const DCONF_PACKAGES = ['dconf-cli', 'dconf-gsettings-backend'];

/** The same for every application, by path from the package's root. */
const PYTHON_FILES = [
  'plugins/exporters/agent-env/env/app.py',
  'plugins/exporters/agent-env/env/owned_state.py',
  'plugins/exporters/agent-env/env/seeding.py',
  'plugins/exporters/agent-env/env/windows.py',
  'verifier/rea_verifier/folder_files.py',
];
const PACKAGE_ROOT = new URL('../../../../', import.meta.url);

const ENV_TOML = `type = "computer_app"
module = "app.py:Application"
computer = "ubuntu-24.04"
driver = "reference"
`;

/** The folder `envs/NAME`, which the agent's computer gets. It is made from the application alone, never from a task. */
export function envFiles(application: ExportedApplication): [string, Buffer | string][] {
  return [
    ['env.toml', ENV_TOML],
    ['application.json', `${JSON.stringify(settingsOf(application), null, 2)}\n`],
    ...PYTHON_FILES.map((file): [string, Buffer] => [
      file.slice(file.lastIndexOf('/') + 1),
      fs.readFileSync(new URL(file, PACKAGE_ROOT)),
    ]),
    ...[...application.seedFiles].map(([path, bytes]): [string, Buffer] => [`seed/${path}`, bytes]),
  ];
}

function settingsOf(application: ExportedApplication): Record<string, unknown> {
  const { title, packages, windowClass = null, ownedPaths, emptyFolders, dconfKeys, dconfPaths = [] } = application;
  const { file_bytes, archive_bytes } = application.limits ?? DEFAULT_LIMITS;
  const usesDconf = dconfPaths.length > 0 || Object.keys(dconfKeys).length > 0;
  return {
    title,
    packages: [...new Set([...packages, ...(usesDconf ? DCONF_PACKAGES : [])])],
    command: launchCommand(application),
    window_class: windowClass,
    owned_paths: outermost(ownedPaths),
    empty_folders: emptyFolders,
    dconf_paths: dconfPaths,
    dconf_keys: dconfKeys,
    limits: { file_bytes, archive_bytes },
  };
}

/** Only newer runners have `Launch.env`, so `env` sets the variables. */
function launchCommand({ command, environment }: ExportedApplication): string[] {
  const variables = Object.entries(environment).map(([name, value]) => `${name}=${value}`);
  const words = variables.length > 0 ? ['env', ...variables, ...command] : command;
  return words.map((word) => word.replaceAll('{home}', HOME));
}

/** The runner refuses a path inside another. */
function outermost(paths: string[]): string[] {
  return paths.filter((path) => !paths.some((other) => path.startsWith(`${other}/`)));
}
