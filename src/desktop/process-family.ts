import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { hasVariable, processTable, startTimeOf, type ProcessEntry } from './process-table.js';
import { waitFor } from './waiting.js';

const KEPT_CHARACTERS = 4000;
const QUOTED_LINES = 5;
const KILL_LIMIT_MS = 10_000;

export interface Ending {
  status: number | null;
  signal: NodeJS.Signals | null;
}

export interface StartOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Called with each piece of its standard output and error. */
  onOutput?: (text: string) => void;
}

const unfinished = new Set<ProcessFamily>();

function killUnfinished(): void {
  for (const family of unfinished) family.signal('SIGKILL');
}

/**
 * A program and all that it starts. They run in a session of their own, out of reach of the terminal's Ctrl+C, and
 * inherit a marker variable, by which those that leave the session are still found.
 */
export class ProcessFamily {
  /** How the first process ended, once it has. */
  ending: Ending | undefined;
  /** The start of its standard output. */
  printed = '';
  private lastOutput = '';
  private readonly marker = `REA_FAMILY_${randomBytes(8).toString('hex')}`;
  private leader: number | undefined;
  private readonly startedAt: number;
  private readonly closePipes: () => void;

  constructor([command = '', ...words]: readonly string[], { cwd, env, onOutput }: StartOptions) {
    const child = spawn(command, words, {
      cwd,
      env: { ...env, PWD: cwd, [this.marker]: '1' },
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const heard = (text: string): void => {
      this.lastOutput = (this.lastOutput + text).slice(-KEPT_CHARACTERS);
      onOutput?.(text);
    };
    const pipes = [child.stdout, child.stderr];
    for (const pipe of pipes) pipe.setEncoding('utf8').on('data', heard);
    child.stdout.on('data', (text: string) => (this.printed = (this.printed + text).slice(0, KEPT_CHARACTERS)));
    child.on('exit', (status, signal) => (this.ending = { status, signal }));
    child.on('error', (error) => {
      heard(error.message);
      this.ending = { status: 127, signal: null };
    });
    this.leader = child.pid;
    this.startedAt = child.pid === undefined ? Infinity : startTimeOf(child.pid);
    this.closePipes = () => pipes.forEach((pipe) => pipe.destroy());
    if (unfinished.size === 0) process.on('exit', killUnfinished);
    unfinished.add(this);
  }

  members(table = processTable()): ProcessEntry[] {
    const younger = table.filter(({ startedAt }) => startedAt >= this.startedAt);
    // Once its session is empty, the first process's number may go to a stranger.
    const reused = younger.some(({ pid, startedAt }) => pid === this.leader && startedAt > this.startedAt);
    if (reused || (this.ending && !younger.some(({ session }) => session === this.leader))) this.leader = undefined;
    const found = new Set(
      younger.filter(({ pid, session }) => session === this.leader || hasVariable(pid, this.marker)),
    );
    // A set's loop also visits what is added during it, so this reaches every descendant.
    for (const { pid } of found) for (const entry of younger) if (entry.parent === pid) found.add(entry);
    return [...found];
  }

  /** Says whether any member was there to receive it. */
  signal(name: NodeJS.Signals): boolean {
    const members = this.members();
    for (const { pid } of members) {
      try {
        process.kill(pid, name);
      } catch {
        // It has just ended.
      }
    }
    return members.length > 0;
  }

  /** Ends every member. With no grace, none gets the chance to write anything more. */
  async stop(graceMs = 0): Promise<void> {
    if (!unfinished.has(this)) return;
    if (graceMs > 0 && this.signal('SIGTERM')) await waitFor(() => this.members().length === 0, graceMs);
    await waitFor(() => !this.signal('SIGKILL') && this.ending, KILL_LIMIT_MS);
    this.closePipes();
    unfinished.delete(this);
    if (unfinished.size === 0) process.off('exit', killUnfinished);
  }

  /** Its last lines of output, to end a message with. */
  lastWords(): string {
    const lines = this.lastOutput.split('\n').filter((line) => line.trim() !== '');
    return lines.length === 0 ? '' : ['\nIts last output:', ...lines.slice(-QUOTED_LINES)].join('\n  ');
  }
}

export function describeEnding({ status, signal }: Ending): string {
  return signal ? `was ended by ${signal}` : `exited with status ${status}`;
}
