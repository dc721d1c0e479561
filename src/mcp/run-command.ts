import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Command, Config } from '@oclif/core';
import type { Host, ReaCommand, Report } from '../cli/rea-command.js';
import type { CommandOptions, Input } from './command-options.js';

/** One of rea's commands, as its tool runs it. */
export interface Runnable {
  command: Command.Class;
  options: CommandOptions;
  config: Config;
}

/** Runs a command in this process, and returns the report that it would have printed. */
export async function runCommand(
  { command, options, config }: Runnable,
  input: Input,
  host: Omit<Host, 'report'>,
): Promise<Report<unknown>> {
  let scratch: string | undefined;
  const fileOf = (name: string, text: string): string => {
    scratch ??= fs.mkdtempSync(path.join(os.tmpdir(), 'rea-mcp-'));
    fs.writeFileSync(path.join(scratch, name), text);
    return path.join(scratch, name);
  };
  // oclif would look for a missing argument in the standard input, which carries the protocol.
  for (const arg of Object.values(command.args ?? {})) arg.ignoreStdin = true;
  try {
    const Made = command as unknown as new (words: string[], config: Config) => ReaCommand;
    const running = new Made(options.words(input, fileOf), config);
    let report: Report<unknown> | undefined;
    running.host = { ...host, report: (given) => (report = given) };
    await running.run();
    if (!report) throw new Error(`The command ${command.id} reported nothing.`);
    return report;
  } finally {
    if (scratch) fs.rmSync(scratch, { recursive: true, force: true });
  }
}
