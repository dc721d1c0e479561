import type { ExportRequest } from '../../../src/kernel/index.js';
import { INSTALL_SCRIPT } from '../shared/desktop-files.js';
import { asLines, packagedFiles, type Files } from '../shared/files.js';
import {
  FONT_PACKAGES,
  installArguments,
  installationOn,
  installInstruction,
  installProblems,
  isAvailableOn,
  SCRIPT_PACKAGES,
} from '../shared/installation.js';

/** cua-bench's own Linux image, and its system. */
const BASE_IMAGE = 'ghcr.io/trycua/linux:24.04';
export const SYSTEM = 'ubuntu-24.04';

/** The set's image, in which set-up finds nothing left to install. It takes nothing from the tasks' folders. */
export function imageFiles({ applications, tasks }: ExportRequest): Files {
  const installs = applications
    .filter((application) => isAvailableOn(SYSTEM, application))
    .map((application) => installInstruction(installArguments(installationOn(SYSTEM, application))));
  const player = tasks.some(({ input }) => input !== undefined) ? ['nodejs'] : [];
  const dockerfile = [
    `ARG BASE=${BASE_IMAGE}`,
    'FROM ${BASE}',
    'COPY install.sh /opt/rea/install.sh',
    installInstruction([...SCRIPT_PACKAGES, ...FONT_PACKAGES, ...player]),
    ...new Set(installs),
  ];
  return [
    ['Dockerfile', asLines(dockerfile)],
    ['.dockerignore', asLines(['*', '!install.sh'])],
    ...packagedFiles([INSTALL_SCRIPT]),
  ];
}

export function problemsOf(request: ExportRequest): string[] {
  return installProblems("cua-bench's image", SYSTEM, request);
}
