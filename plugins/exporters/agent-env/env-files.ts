import type { ExportedApplication } from '../../../src/kernel/index.js';
import { applicationSettings, asJson, filesUnder, packagedFiles } from '../shared/applications.js';
import { declaredSources } from './package-sources.js';

/** The session's home on the base computer. */
const HOME = '/home/user';

/** The same for every application, by path from the package's root. */
const PYTHON_FILES = [
  'plugins/exporters/agent-env/env/app.py',
  'plugins/exporters/agent-env/env/owned_state.py',
  'plugins/exporters/agent-env/env/seeding.py',
  'plugins/exporters/agent-env/env/windows.py',
  'verifier/rea_verifier/folder_files.py',
];

const ENV_TOML = `type = "computer_app"
module = "app.py:Application"
computer = "ubuntu-24.04"
driver = "reference"
`;

/** The folder `envs/NAME`, which the agent's computer gets. It is made from the application alone, never from a task. */
export function envFiles(application: ExportedApplication): [string, Buffer | string][] {
  const settings = applicationSettings(application);
  const command = settings.command.map((word) => word.replaceAll('{home}', HOME));
  const sources = declaredSources(application.packageSources);
  return [
    ['env.toml', ENV_TOML],
    [
      'application.json',
      asJson({ ...settings, ...sources.settings, command, empty_folders: application.emptyFolders }),
    ],
    ...packagedFiles(PYTHON_FILES),
    ...sources.files,
    ...filesUnder('seed', application.seedFiles),
  ];
}
