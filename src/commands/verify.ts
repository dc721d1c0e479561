import { Args, Flags } from '@oclif/core';
import { jobsFlag, positionals } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderVerify } from '../cli/render-verify.js';
import { inShares } from '../cli/in-shares.js';
import { verifyHomes, type VerifyResult } from '../workflows/verify.js';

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
    ...jobsFlag,
  };

  async run(): Promise<void> {
    const { args, flags, raw } = await this.parse(Verify);
    const homes = positionals(raw).slice(1);
    const environment = await this.environment();
    const options = { bundle: args.bundle, homes };
    const shares = { ...options, words: ['verify', ...this.extensionWords(flags)], jobs: flags.jobs };
    const outcome = await (flags.jobs > 1 && homes.length > 1
      ? inShares<VerifyResult>(environment, shares).then(({ result, limitations }) => ({
          result: { ...result[0]!, homes: result.flatMap((share) => share.homes) },
          limitations,
        }))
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
