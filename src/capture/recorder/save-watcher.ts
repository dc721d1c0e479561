import { isLeftover } from '../guess-documents.js';
import { roleOf } from '../roles.js';
import { changedFiles, scanHome, type HomeScan } from '../../desktop/home-scan.js';
import type { Cast } from './cast.js';
import { isUsersWork } from './users-work.js';

/** Tells of each save as it happens, so that a person sees whether the work has reached a file. */
export class SaveWatcher {
  private scan: HomeScan;
  private pending: string[] = [];
  private readonly told = new Set<string>();

  constructor(
    private readonly home: string,
    private readonly cast: Cast,
  ) {
    this.scan = scanHome(home);
  }

  /** A line for each file that had changed at the last call, and has not since. */
  news(): string[] {
    const previous = this.scan;
    this.scan = scanHome(this.home);
    const changing = new Set(changedFiles(previous, this.scan));
    const finished = this.pending.filter((file) => !changing.has(file));
    this.pending = [...changing];
    if (finished.length === 0) return [];
    const facts = this.cast.facts([...this.scan.files.keys()], finished);
    return finished.flatMap((file) => {
      const exists = this.scan.files.has(file);
      if (isUsersWork(facts, file)) return `${exists ? 'Saved' : 'Deleted'} ${file}`;
      if (!exists || isLeftover(file)) return [];
      return roleOf(facts, file) === 'application_state' ? this.once(`The application wrote its own ${file}`) : [];
    });
  }

  /** A line for each change not yet told, once the files are at rest. */
  remainingNews(): string[] {
    return [...this.news(), ...this.news()];
  }

  private once(line: string): string[] {
    if (this.told.has(line)) return [];
    this.told.add(line);
    return [line];
  }
}
