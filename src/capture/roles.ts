import { isAtOrUnder } from '../grade/documents/memory-home.js';
import { matchesAnyWildcard } from '../toolkit/text/wildcards.js';
import { statePathsOf, type Capture } from './capture.js';

export type Role = 'document' | 'application_state' | 'shared_desktop' | 'unrelated';
export type RoleFacts = Pick<Capture, 'application' | 'other_applications' | 'documents' | 'held_open'>;

/** Folders in which every application keeps something, so that none owns them whole. */
export const SHARED_FOLDERS = [
  '.cache',
  '.config',
  '.local',
  '.local/share',
  '.local/state',
  '.var',
  '.var/app',
  'snap',
];

/** What the desktop and its toolkits write, whichever application runs. */
const DESKTOP_FILES = [
  '.cache/*',
  '.config/dconf/*',
  '.config/enchant/*',
  '.config/gtk-*',
  '.config/ibus/*',
  '.config/mimeapps.list',
  '.config/pulse/*',
  '.config/QtProject.conf',
  '.config/user-dirs.*',
  '.dbus/*',
  '.fontconfig/*',
  '.ICEauthority',
  '.local/share/gvfs-metadata/*',
  '.local/share/RecentDocuments/*',
  '.local/share/recently-used.xbel*',
  '.local/share/Trash/*',
  '.thumbnails/*',
  '.Xauthority',
  '.xsession-errors*',
];

/** The file that a database's log or index is part of, or else the file itself. */
export function mainFile(path: string): string {
  return path.replace(/(?<=[^/])-(?:wal|shm|journal)$/, '');
}

export function roleOf(facts: RoleFacts, path: string): Role {
  const { documents, held_open } = facts;
  const main = mainFile(path);
  if (documents.some((named) => isAtOrUnder(named, path) || mainFile(named) === main)) return 'document';
  if (statePathsOf(facts).some((own) => isAtOrUnder(own, path) || own === main)) return 'application_state';
  if (matchesAnyWildcard(DESKTOP_FILES, path)) return 'shared_desktop';
  return held_open.some((held) => mainFile(held) === main) ? 'application_state' : 'unrelated';
}

/** The first part of `path` that lies in the home or a shared folder, and is not one itself: `.config/gedit`. */
export function topFolder(path: string): string {
  const parts = path.split('/');
  let depth = 1;
  while (depth < parts.length && SHARED_FOLDERS.includes(parts.slice(0, depth).join('/'))) depth++;
  return parts.slice(0, depth).join('/');
}

/** For an application with no profile: the hidden folders and files among `paths` that bear one of its names. */
export function guessStatePaths(names: readonly string[], paths: readonly string[]): string[] {
  const wanted = names.map((name) => name.toLowerCase()).flatMap((name) => [name, `${name}rc`]);
  const bearsName = (top: string): boolean => {
    const last = top.slice(top.lastIndexOf('/') + 1).toLowerCase();
    return [last, ...last.split('.'), ...last.split(/[._-]/)].some((word) => wanted.includes(word));
  };
  const tops = [...new Set(paths.map(topFolder))];
  return tops.filter((top) => top.startsWith('.') && !top.startsWith('.cache/') && bearsName(top)).sort();
}
