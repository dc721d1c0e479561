import readline from 'node:readline';
import { Flags } from '@oclif/core';
import { DEFAULT_WINDOW_TIMEOUT_SECONDS, type LiveOptions } from '../desktop/live-options.js';
import type { Environment } from '../kernel/index.js';
import { ReaCommand } from './rea-command.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const liveFlags = {
  'virtual-display': Flags.boolean({ summary: 'Run the application under Xvfb, with a window manager.' }),
  'window-timeout': Flags.integer({
    min: 1,
    default: DEFAULT_WINDOW_TIMEOUT_SECONDS,
    helpValue: 'SECONDS',
    summary: 'How long the application may take to show a window.',
  }),
};

interface LiveFlags {
  'virtual-display': boolean;
  'window-timeout': number;
}

/** Runs `work` with Ctrl+C as its signal, so that it can stop what it started. */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const interrupt = (): void => controller.abort();
  for (const signal of SIGNALS) process.on(signal, interrupt);
  // A closed terminal must not end rea before it has cleaned up.
  process.stderr.on('error', () => undefined);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

/** A command that starts an application, and connects the work to the terminal. */
export abstract class LiveCommand extends ReaCommand {
  /** Its progress holds instructions and saves, so it is shown even when stderr is no terminal. */
  protected override async environment(): Promise<Environment> {
    const progress = this.host?.progress ?? ((message: string) => void process.stderr.write(`${message}\n`));
    return { ...(await super.environment()), progress };
  }

  /** Runs `work` with Ctrl+C as its signal, and with the typed lines if a person takes part. */
  protected async live<Result>(
    flags: LiveFlags,
    withPerson: boolean,
    work: (options: LiveOptions) => Promise<Result>,
  ): Promise<Result> {
    const settings = { virtualDisplay: flags['virtual-display'], windowTimeoutSeconds: flags['window-timeout'] };
    const { host } = this;
    if (host) return work({ ...settings, ...host.options, signal: host.signal, onOutput: host.progress });
    const terminal = withPerson ? readline.createInterface({ input: process.stdin, terminal: false }) : undefined;
    try {
      return await interruptible((signal) =>
        work({
          ...settings,
          // Asked for at once, so that lines typed early are kept.
          input: terminal?.[Symbol.asyncIterator](),
          onOutput: (text) => void process.stderr.write(text),
          signal,
        }),
      );
    } finally {
      terminal?.close();
    }
  }
}
