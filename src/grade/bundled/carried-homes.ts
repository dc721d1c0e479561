import type { Home, ReadFailure, RuleBook } from '../../kernel/index.js';
import { HomeDocuments } from '../documents/home-documents.js';
import { isAtOrUnder } from '../documents/memory-home.js';
import type { ReadSettings } from '../documents/read-bytes.js';
import type { CarriedBytes, CarriedState, HomeRequest } from './messages.js';

function unpacked(carried: CarriedBytes | null | undefined): Buffer | ReadFailure | undefined {
  return typeof carried === 'string' ? Buffer.from(carried, 'base64') : (carried ?? undefined);
}

function listing(paths: Iterable<string>): Home['list'] {
  const sorted = [...paths].sort();
  return (folder) => sorted.filter((path) => isAtOrUnder(folder, path));
}

/** A baseline, of which most files are known only by their digests. */
export class CarriedDocuments extends HomeDocuments {
  private readonly digests: Map<string, string>;

  constructor(settings: ReadSettings, state: CarriedState, rules: RuleBook) {
    const [digests, files] = [new Map(Object.entries(state.digests)), new Map(Object.entries(state.files))];
    function bytes(path: string): Buffer | ReadFailure | undefined {
      if (!files.has(path) && digests.has(path))
        throw new Error(`${path} is not in this verifier: the check's kind must name it in baselineFiles`);
      return unpacked(files.get(path));
    }
    super(settings, { list: listing(digests.keys()), bytes }, rules);
    this.digests = digests;
  }

  override digest(path: string): string | undefined {
    return this.digests.get(path) ?? super.digest(path);
  }
}

/** The files that a runner read from the agent's machine. */
export function servedHome(request: Exclude<HomeRequest, { folder: string }>): Home {
  const [files, folders] = [new Map(Object.entries(request.files)), new Set(request.folders)];
  const modes = new Map(Object.entries(request.modes));
  return {
    list: listing(files.keys()),
    status: (path) =>
      folders.has(path) || files.has(path) ? { isFolder: folders.has(path), mode: modes.get(path) } : undefined,
    bytes(path) {
      if (folders.has(path)) return { code: 'not_a_file', cause: 'it is a folder' };
      // What lies behind a link to a folder was never listed, so it must not read as absent.
      const parents = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
      const link = parents.find((parent) => typeof files.get(parent) === 'object');
      return link ? { code: 'not_a_file', cause: `${link} is not a plain folder` } : unpacked(files.get(path));
    },
  };
}
