// How an application installs on a runner's system.
import type { AptSource, ExportedApplication, ExportRequest, PinnedDeb, System } from '../../../src/kernel/index.js';
import { titleOf } from './desktop-files.js';

const DCONF_PACKAGES = ['dconf-cli', 'dconf-gsettings-backend'];
/** desktop.py is Python, and runs xprop and a session bus. */
export const SCRIPT_PACKAGES = ['python3', 'x11-utils', 'dbus'];
/** DejaVu, and stand-ins with the measures of Arial, Times New Roman, Courier New, Calibri and Cambria. */
export const FONT_PACKAGES = [
  'fonts-dejavu-core',
  'fonts-liberation',
  'fonts-crosextra-carlito',
  'fonts-crosextra-caladea',
];
export const SYSTEM_TITLES: Record<System, string> = {
  'debian-12': 'Debian 12',
  'ubuntu-22.04': 'Ubuntu 22.04',
  'ubuntu-24.04': 'Ubuntu 24.04',
};

export interface Installation {
  /** Those that come from a repository. */
  packages: string[];
  apt_sources: AptSource[];
  debs: PinnedDeb[];
}

/** `needed` are the runner's own packages. */
export function installationOn(system: System, application: ExportedApplication, needed: string[] = []): Installation {
  const { packageSources: common = {}, dconfKeys, dconfPaths = [] } = application;
  const { replace = {}, apt_sources = [], debs: ownDebs = [] } = common.systems?.[system] ?? {};
  const isReplaced = (name: string): boolean => Object.hasOwn(replace, name);
  const debs = [
    ...(common.debs ?? []).filter(
      (deb) => !isReplaced(deb.package) && !ownDebs.some((own) => own.package === deb.package),
    ),
    ...ownDebs,
  ];
  const usesDconf = dconfPaths.length > 0 || Object.keys(dconfKeys).length > 0;
  const named = application.packages.flatMap((name) => (isReplaced(name) ? (replace[name] ?? []) : [name]));
  const packages = new Set([...named, ...(usesDconf ? DCONF_PACKAGES : []), ...needed]);
  return {
    packages: [...packages].filter((name) => !debs.some((deb) => deb.package === name)),
    apt_sources: [...(common.apt_sources ?? []), ...apt_sources],
    debs,
  };
}

export function isAvailableOn(system: System, { packageSources }: ExportedApplication): boolean {
  return packageSources?.systems?.[system]?.unavailable === undefined;
}

/** A sentence for each application that `runner`'s system can't install, or runs badly. */
export function installProblems(runner: string, system: System, { applications }: ExportRequest): string[] {
  const where = `${SYSTEM_TITLES[system]}, which ${runner} runs`;
  const remedy = `Collect for a runner on another system, or say how it installs under install.systems["${system}"] in its profile.`;
  const problems = applications.flatMap((application) => {
    const { unavailable, warning } = application.packageSources?.systems?.[system] ?? {};
    return [
      ...(unavailable ? [`${titleOf(application)} can't be installed on ${where}. ${unavailable} ${remedy}`] : []),
      ...(warning ? [`${titleOf(application)} may not work on ${where}. ${warning} ${remedy}`] : []),
    ];
  });
  return [...new Set(problems)];
}

/** The arguments of install.sh. */
export function installArguments({ packages, apt_sources, debs }: Installation): string[] {
  return [
    ...apt_sources.flatMap((source) => ['--source', Buffer.from(sourcesFile(source)).toString('base64')]),
    ...debs.flatMap((deb) => ['--deb', deb.package, deb.url, deb.sha256, deb.arch ?? 'all']),
    ...packages,
  ];
}

/** A Dockerfile's line, in the form that no shell reads. */
export function installInstruction(words: string[]): string {
  return `RUN [${['sh', '/opt/rea/install.sh', ...words].map((word) => JSON.stringify(word)).join(', ')}]`;
}

/** The source in apt's deb822 form, which holds its key. */
export function sourcesFile({ url, suite, components = [], key }: AptSource): string {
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
