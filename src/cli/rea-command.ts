import { Command, Errors, Flags } from '@oclif/core';
import { createEnvironment } from '../composition-root.js';
import { readSettings } from '../extend/read-settings.js';
import { EXIT, ReaError, Refusal, type Environment, type Outcome } from '../kernel/index.js';
import { stringifyJson } from '../toolkit/text/json-text.js';
import { printable } from './wording.js';
import type { CaptureOptions } from '../workflows/capture.js';
import type { RunOptions } from '../workflows/run.js';

const EVIDENCE_VERSION = 1;
const everywhere = { helpGroup: 'GLOBAL', multiple: true, multipleNonGreedy: true } as const;

type ExtensionFlags = Partial<Record<'profile' | 'plugin' | 'lexicon', string[]>>;

/** What a command has to say, for a program and for a person. */
export interface Report<Result> extends Outcome<Result> {
  operation: string;
  predicateType: string;
  text(): string;
  /** An attempt failed its checks, or an audit found a fault. */
  failed?: boolean;
}

/** A program that runs a command for someone else, in place of the terminal. */
export interface Host {
  extensions: ExtensionFlags;
  progress: (message: string) => void;
  report: (report: Report<unknown>) => void;
  signal: AbortSignal;
  /** What only a program can give a workflow. */
  options?: Pick<CaptureOptions, 'operator'> & Pick<RunOptions, 'attach'>;
}

/** Prints Evidence or text, and gives each way of ending its exit status. */
export abstract class ReaCommand extends Command {
  static override baseFlags = {
    format: Flags.option({
      options: ['text', 'json'] as const,
      default: 'text',
      helpGroup: 'GLOBAL',
      summary: 'Print for a person, or as JSON Evidence.',
    })(),
    profile: Flags.string({ ...everywhere, helpValue: 'DIR', summary: 'Use a profile, by its folder or npm package.' }),
    plugin: Flags.string({ ...everywhere, helpValue: 'MODULE', summary: 'Load a plugin, by its path or npm package.' }),
    lexicon: Flags.string({ ...everywhere, helpValue: 'FILE', summary: 'Read prompts with these words too.' }),
  };

  host: Host | undefined;

  /** With what the flags name, then what the `.rearc` files do. */
  protected async environment(): Promise<Environment> {
    const {
      profile = [],
      plugin = [],
      lexicon = [],
    } = (await this.parse(this.constructor as typeof ReaCommand)).flags as ExtensionFlags;
    const { profiles, plugins, lexicons, limits, warnings } = readSettings();
    for (const warning of warnings) process.stderr.write(`Warning: ${printable(warning)}\n`);
    const hosts = this.host?.extensions ?? {};
    return createEnvironment({
      profiles: [...profile, ...(hosts.profile ?? []), ...profiles],
      plugins: [...plugin, ...(hosts.plugin ?? []), ...plugins],
      lexicons: [...lexicon, ...(hosts.lexicon ?? []), ...lexicons],
      limits,
      progress: this.host?.progress ?? showProgress,
    });
  }

  /** The flags that make another process load what this one was told to. */
  protected extensionWords(flags: ExtensionFlags): string[] {
    return (['profile', 'plugin', 'lexicon'] as const).flatMap((kind) =>
      [...(flags[kind] ?? []), ...(this.host?.extensions[kind] ?? [])].map((one) => `--${kind}=${one}`),
    );
  }

  protected report<Result>(report: Report<Result>): void {
    if (this.host) return this.host.report(report);
    print(this.wantsJson() ? stringifyJson(evidenceOf(report), 2) : textOf(report));
    // `this.exit` would cut piped output short.
    process.exitCode = report.failed ? EXIT.failed : EXIT.done;
  }

  protected override catch(thrown: Error): Promise<void> {
    if (thrown instanceof Errors.ExitError) throw thrown;
    const { code, message, exitStatus } = asReaError(thrown);
    if (this.wantsJson())
      print(
        JSON.stringify({ schema_version: EVIDENCE_VERSION, code, message, error: { code, message } }, undefined, 2),
      );
    else process.stderr.write(`Error: ${message}\n`);
    process.exitCode = exitStatus;
    return Promise.resolve();
  }

  /** Read from the raw words, since an error in the other flags must be JSON too. */
  private wantsJson(): boolean {
    return this.argv.some(
      (word, index) => word === '--format=json' || (word === '--format' && this.argv[index + 1] === 'json'),
    );
  }
}

export function evidenceOf<Result>({ operation, predicateType, result, limitations }: Report<Result>): object {
  return {
    schema_version: EVIDENCE_VERSION,
    operation,
    predicate_type: predicateType,
    normalized_result: result,
    limitations,
  };
}

export function textOf<Result>(report: Report<Result>): string {
  return [report.text(), ...report.limitations.map((limitation) => `Note: ${limitation}`)].join('\n');
}

export function asReaError(error: Error): ReaError {
  if (error instanceof ReaError) return error;
  if (error instanceof Errors.CLIError) return new Refusal('usage', error.message);
  if ('syscall' in error)
    return new ReaError('system_error', `${error.message}. Check the path, its permissions and the free space.`);
  return new ReaError(
    'internal_error',
    `rea failed unexpectedly. Please report this:\n${error.stack ?? error.message}`,
  );
}

function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

function showProgress(message: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${message}\n`);
}
