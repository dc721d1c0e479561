import type { DconfKeys } from '../../desktop/dconf.js';
import type { RunningApplication } from '../../desktop/running-application.js';
import type { RoleFacts } from '../roles.js';
import type { Observations } from './observations.js';

export interface Member {
  running: RunningApplication;
  observations: Observations;
}

/** The applications of a capture, watched as one. */
export class Cast {
  constructor(readonly members: [Member, ...Member[]]) {}

  async look(): Promise<void> {
    for (const { running, observations } of this.members) await observations.look(running);
  }

  /** The facts that give `files` their roles. `changed` are those of them that were saved. */
  facts(files: readonly string[], changed: readonly string[]): RoleFacts {
    const all = this.members.map(({ observations }) => observations.facts(files, changed));
    const [first, ...others] = all as [RoleFacts, ...RoleFacts[]];
    if (others.length === 0) return first;
    // A title that merely resembles a file's name gives way to an argument that names it.
    const isFirsts = (file: string): boolean => first.application.launch.arguments.includes(`~/${file}`);
    return {
      application: first.application,
      other_applications: others.map(({ application, documents }) => ({
        ...application,
        documents: documents.filter((file) => !isFirsts(file)),
      })),
      documents: [...new Set(all.flatMap(({ documents }) => documents))],
      held_open: [...new Set(all.flatMap(({ held_open }) => held_open))],
    };
  }

  dconfPaths(keys: DconfKeys): string[] {
    return this.members.flatMap(({ observations }) => observations.dconfPaths(keys));
  }

  async haveAllEnded(): Promise<boolean> {
    return (await Promise.all(this.members.map(({ running }) => running.hasEnded()))).every(Boolean);
  }

  async crashed(): Promise<RunningApplication | undefined> {
    for (const { running } of this.members) if (running.failure() && (await running.hasEnded())) return running;
    return undefined;
  }
}
