// Runs the real command against real applications, and checks after every call that it left nothing behind.
import { expect } from 'chai';
import { spawn, type ChildProcess } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { readCapture, readContent } from '../../src/capture/read-capture.js';
import { scanHome } from '../../src/desktop/home-scan.js';
import { hasVariable, processTable } from '../../src/desktop/process-table.js';
import { waitFor } from '../../src/desktop/waiting.js';
import { PACKAGE_ROOT } from '../../src/package-root.js';

/** Generous, since a loaded machine may take minutes to start an office suite. */
export const TEST_LIMIT_MS = 900_000;
export const VIRTUAL = ['--virtual-display'];
export const FOREVER = 'tail -f /dev/null';

export interface CallOptions {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** A command that runs rea, whose own command line is added to it. */
  wrapper?: string[];
}

export class Bench {
  readonly folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rea-')));
  /** Stands for the user's own home, with every XDG variable pointing into it. */
  readonly realHome = this.make('real');
  private readonly temporary = this.make('t');
  private readonly children: ChildProcess[] = [];

  path(name: string): string {
    return path.join(this.folder, name);
  }

  make(name: string, files: Record<string, string | Buffer> = {}): string {
    fs.mkdirSync(this.path(name), { recursive: true });
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(`${name}/${file}`)), { recursive: true });
      fs.writeFileSync(this.path(`${name}/${file}`), content, { mode: content.includes('#!/bin/sh') ? 0o755 : 0o644 });
    }
    return this.path(name);
  }

  start(words: string[], { env, cwd = this.folder, wrapper = [] }: CallOptions = {}) {
    const marker = `REA_TEST_${randomBytes(8).toString('hex')}`;
    const homeBefore = scanHome(this.realHome);
    const [command = '', ...rest] = [...wrapper, process.execPath, path.join(PACKAGE_ROOT, 'bin/run.js'), ...words];
    const child = spawn(command, rest, { cwd, env: { ...this.variables(), [marker]: '1', ...env } });
    this.children.push(child);
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    const finished = once(child, 'close').then(([status]) => {
      const all = output.stdout + output.stderr;
      expect(
        processTable().filter(({ pid }) => hasVariable(pid, marker)),
        `processes left\n${all}`,
      ).to.be.empty;
      expect(fs.readdirSync(this.temporary), 'temporary files left').to.be.empty;
      expect(scanHome(this.realHome), 'the real home').to.deep.equal(homeBefore);
      return { status: status as number, ...output, all };
    });
    const said = async (pattern: RegExp) => {
      await waitFor(() => pattern.test(output.stderr) || child.exitCode !== null, TEST_LIMIT_MS);
      expect(output.stderr).to.match(pattern);
      return pattern.exec(output.stderr) as RegExpExecArray;
    };
    return { child, finished, said };
  }

  /** Runs a command that must end with `status`. */
  async rea(status: number, words: string[], options?: CallOptions) {
    const { child, finished } = this.start(words, options);
    child.stdin.end();
    const result = await finished;
    expect(result.status, result.all).to.equal(status);
    return result;
  }

  /** The same, giving what it printed as JSON. */
  async json(status: number, words: string[], options?: CallOptions) {
    return JSON.parse((await this.rea(status, [...words, '--format', 'json'], options)).stdout);
  }

  /** A file's text at each checkpoint of a capture. */
  versions(capture: string, file: string) {
    const stored = readCapture(this.path(capture));
    return Object.fromEntries(
      stored.checkpoints.map(({ name, files }) => [
        name,
        files[file] && readContent(stored, file, files[file]).toString(),
      ]),
    );
  }

  async close(): Promise<void> {
    const running = this.children.filter((child) => child.kill('SIGTERM'));
    await Promise.all(running.map((child) => once(child, 'close')));
    fs.rmSync(this.folder, { recursive: true, force: true });
  }

  private variables(): NodeJS.ProcessEnv {
    return {
      PATH: process.env.PATH,
      LANG: 'C.UTF-8',
      HOME: this.realHome,
      TMPDIR: this.temporary,
      XDG_CONFIG_HOME: `${this.realHome}/.config`,
      XDG_DATA_HOME: `${this.realHome}/.local/share`,
      XDG_CACHE_HOME: `${this.realHome}/.cache`,
      XDG_RUNTIME_DIR: this.realHome,
      INKSCAPE_PROFILE_DIR: `${this.realHome}/.inkscape`,
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.realHome}/bus`,
    };
  }
}

/** Gives each test of the enclosing suite a bench of its own. */
export function useBench(): () => Bench {
  let bench: Bench;
  beforeEach(() => void (bench = new Bench()));
  afterEach(() => bench.close());
  return () => bench;
}

/** A shell command that waits until the focused window's title holds `text`. */
export function untilFocused(text: string): string {
  return `until xdotool getwindowfocus getwindowname 2>/dev/null | grep -qF -- '${text}'; do sleep 0.1; done`;
}

/** A shell command that adds `text` at the end of a document and saves it. */
export function appendAndSave(text: string): string {
  return `xdotool key ctrl+End && xdotool type -- '${text}' && xdotool key ctrl+s`;
}
