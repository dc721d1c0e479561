import { Args } from '@oclif/core';
import { positionals } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderVerify } from '../cli/render-verify.js';
import { verifyHomes } from '../workflows/verify.js';

export default class Verify extends ReaCommand {
  static override summary = "Grade saved home folders against a bundle's task.";
  static override description = 'It exits with 0 when every home passes, and with 1 when any fails.';
  static override examples = ['<%= config.bin %> verify bundle attempts/*'];
  static override usage = 'verify BUNDLE HOME... [--format text|json]';
  static override strict = false;
  static override args = {
    bundle: Args.string({ required: true, description: 'The bundle that holds the task.' }),
    home: Args.string({ required: true, description: 'One or more home folders that attempts left.' }),
  };

  async run(): Promise<void> {
    const { args, raw } = await this.parse(Verify);
    const homes = positionals(raw).slice(1);
    const outcome = await verifyHomes(await this.environment(), { bundle: args.bundle, homes });
    this.report({
      ...outcome,
      operation: 'verify_desktop_application_task',
      predicateType: 'rea.desktop-application-task-verdicts',
      text: () => renderVerify(outcome.result),
      failed: outcome.result.homes.some(({ passed }) => !passed),
    });
  }
}
