import fs from 'node:fs';
import { DEFAULT_LIMITS, type ExportedApplication, type JsonObject } from '../../../src/kernel/index.js';

const DCONF_PACKAGES = ['dconf-cli', 'dconf-gsettings-backend'];
const PACKAGE_ROOT = new URL('.', import.meta.resolve('rea/package.json'));

/** What the code that sets an application up is told of it, as data. Its command still holds `{home}`. */
export function applicationSettings(
  application: ExportedApplication,
): JsonObject & { packages: string[]; command: string[] } {
  const {
    title,
    packages,
    command,
    environment,
    windowClass = null,
    ownedPaths,
    dconfKeys,
    dconfPaths = [],
  } = application;
  const { file_bytes, archive_bytes } = application.limits ?? DEFAULT_LIMITS;
  const usesDconf = dconfPaths.length > 0 || Object.keys(dconfKeys).length > 0;
  const fromFiles = (application.packageSources?.debs ?? []).map((deb) => deb.package);
  const variables = Object.entries(environment).map(([name, value]) => `${name}=${value}`);
  return {
    title,
    packages: [...new Set([...packages, ...(usesDconf ? DCONF_PACKAGES : [])])].filter(
      (name) => !fromFiles.includes(name),
    ),
    // Not every runner can set variables itself.
    command: variables.length > 0 ? ['env', ...variables, ...command] : command,
    window_class: windowClass,
    // A runner may refuse a path inside another.
    owned_paths: ownedPaths.filter((path) => !ownedPaths.some((other) => path.startsWith(`${other}/`))),
    dconf_paths: dconfPaths,
    dconf_keys: dconfKeys,
    limits: { file_bytes, archive_bytes },
  };
}

/** Files that are the same in every export, by their path from the package's root. Each keeps only its name. */
export function packagedFiles(paths: string[]): [string, Buffer][] {
  return paths.map((file) => [file.slice(file.lastIndexOf('/') + 1), fs.readFileSync(new URL(file, PACKAGE_ROOT))]);
}

export function filesUnder<Content>(folder: string, files: Iterable<[string, Content]>): [string, Content][] {
  return [...files].map(([path, content]) => [`${folder}/${path}`, content]);
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
