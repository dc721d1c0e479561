// What reaches the agent's machine. It is made from an application alone, never from a task.
import {
  DEFAULT_LIMITS,
  type ExportedApplication,
  type ExportedProgram,
  type ExportedState,
  type ExportedTask,
  type ExportRequest,
  type JsonObject,
} from '../../../src/kernel/index.js';
import { asJson, filesUnder, packagedFiles, type Files } from './files.js';

export const INSTALL_SCRIPT = 'plugins/exporters/shared/desktop/install.sh';
export const DESKTOP_SERVER = 'dist/desktop-server.mjs';
export const DESKTOP_SCRIPTS = [
  'plugins/exporters/shared/desktop/desktop.py',
  'plugins/exporters/shared/desktop/owned_state.py',
  'plugins/exporters/shared/desktop/programs.py',
  'plugins/exporters/shared/desktop/seeding.py',
  'plugins/exporters/shared/desktop/windows.py',
  'verifier/rea_verifier/folder_files.py',
];

/** The scripts, the seed and the application.json that they read. */
export function desktopFiles(application: ExportedApplication, settings = applicationSettings(application)): Files {
  return [
    ['application.json', asJson(settings)],
    ...packagedFiles(DESKTOP_SCRIPTS),
    ...filesUnder('seed', application.seedFiles),
  ];
}

/** Commands keep `{home}` for desktop.py to fill in, unless `home` is known. */
export function applicationSettings(application: ExportedApplication, home = '{home}'): JsonObject {
  const { ownedPaths, seedFiles, emptyFolders, seedModes, dconfKeys, dconfPaths = [], others = [] } = application;
  const { file_bytes, archive_bytes } = application.limits ?? DEFAULT_LIMITS;
  return {
    ...programSettings(application, home),
    others: others.map((program) => programSettings(program, home)),
    // A runner may refuse a path inside another.
    owned_paths: ownedPaths.filter((path) => !ownedPaths.some((other) => path.startsWith(`${other}/`))),
    dconf_paths: dconfPaths,
    dconf_keys: dconfKeys,
    limits: { file_bytes, archive_bytes },
    seed: listing({ files: seedFiles, emptyFolders, modes: seedModes }),
  };
}

/** The `Listing` of seeding.py, and the state's dconf keys if it has any. */
export function listing({ files, emptyFolders, modes = {}, dconfKeys }: ExportedState): JsonObject {
  return { files: [...files.keys()], empty_folders: emptyFolders, modes, ...(dconfKeys && { dconf_keys: dconfKeys }) };
}

export function programsOf(application: ExportedApplication): ExportedProgram[] {
  return [application, ...(application.others ?? [])];
}

export function titleOf(application: ExportedApplication): string {
  return programsOf(application)
    .map(({ title }) => title)
    .join(' and ');
}

/** Each task with its application, in the applications' order. */
export function deployedTasks({ applications, tasks }: ExportRequest): [ExportedTask, ExportedApplication][] {
  return applications.flatMap((application) =>
    tasks
      .filter((task) => task.application === application.name)
      .map((task): [ExportedTask, ExportedApplication] => [task, application]),
  );
}

function programSettings({ title, command, environment, windowClass }: ExportedProgram, home: string): JsonObject {
  const variables = Object.entries(environment).map(([name, value]) => `${name}=${value}`);
  // Not every runner can set variables itself.
  const words = variables.length > 0 ? ['env', ...variables, ...command] : command;
  return { title, command: words.map((word) => word.replaceAll('{home}', home)), window_class: windowClass ?? null };
}
