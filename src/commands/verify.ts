import { Args, Flags } from '@oclif/core';
import { positionals } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderVerify } from '../cli/render-verify.js';
import { verifyInShares } from '../cli/verify-in-shares.js';
import { verifyHomes } from '../workflows/verify.js';

export default class Verify extends ReaCommand {
  static override summary = "Grade saved home folders against a bundle's task.";
  static override description = 'It exits with 0 when every home passes, and with 1 when any fails.';
  static override examples = ['<%= config.bin %> verify bundle attempts/*'];
  static override usage = 'verify BUNDLE HOME... [--verbose] [--jobs N] [--format text|json]';
  static override strict = false;
  static override args = {
    bundle: Args.string({ required: true, description: 'The bundle that holds the task.' }),
    home: Args.string({ required: true, description: 'One or more home folders that attempts left.' }),
  };
  static override flags = {
    verbose: Flags.boolean({ summary: 'Also print pointers, and the except entries that would allow a change.' }),
    jobs: Flags.integer({ min: 1, default: 1, helpValue: 'N', summary: 'Grade in this many processes at once.' }),
  };

  async run(): Promise<void> {
    const { args, flags, raw } = await this.parse(Verify);
    const homes = positionals(raw).slice(1);
    const environment = await this.environment();
    const options = { bundle: args.bundle, homes };
    const extensions = (['profile', 'plugin', 'lexicon'] as const).flatMap((kind) =>
      [...(flags[kind] ?? []), ...(this.host?.extensions[kind] ?? [])].map((one) => `--${kind}=${one}`),
    );
    const outcome = await (flags.jobs > 1 && homes.length > 1
      ? verifyInShares({
          ...options,
          jobs: flags.jobs,
          flags: extensions,
          progress: (message) => environment.progress(message),
        })
      : verifyHomes(environment, options));
    this.report({
      ...outcome,
      operation: 'verify_desktop_application_task',
      predicateType: 'rea.desktop-application-task-verdicts',
      text: () => renderVerify(outcome.result, flags.verbose),
      failed: outcome.result.homes.some(({ passed }) => !passed),
    });
  }
}
