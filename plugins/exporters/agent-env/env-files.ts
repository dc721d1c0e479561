import type { ExportedApplication, ExportRequest } from '../../../src/kernel/index.js';
import { applicationSettings, desktopFiles } from '../shared/desktop-files.js';
import { packagedFiles, type Files } from '../shared/files.js';
import { FONT_PACKAGES, installationOn, installProblems } from '../shared/installation.js';
import { declaredSources } from './package-sources.js';

/** The base computer, and its session's home. */
const SYSTEM = 'ubuntu-24.04';
const HOME = '/home/user';

const ENV_TOML = `type = "computer_app"
module = "app.py:Application"
computer = "${SYSTEM}"
driver = "reference"
`;

/** The folder `envs/NAME`, which the agent's computer gets. It is made from the application alone, never from a task. */
export function envFiles(application: ExportedApplication): Files {
  const sources = declaredSources(installationOn(SYSTEM, application));
  const own = { ...sources.settings, fonts: FONT_PACKAGES, empty_folders: application.emptyFolders };
  return [
    ['env.toml', ENV_TOML],
    ...packagedFiles(['plugins/exporters/agent-env/env/app.py']),
    ...desktopFiles(application, { ...applicationSettings(application, HOME), ...own }),
    ...sources.files,
  ];
}

export function problemsOf(request: ExportRequest): string[] {
  return installProblems('agent-env', SYSTEM, request);
}
