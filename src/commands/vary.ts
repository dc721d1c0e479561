import { Args, Flags } from '@oclif/core';
import { LiveCommand, liveFlags } from '../cli/live-command.js';
import { renderVary } from '../cli/render-vary.js';
import { varyBundle } from '../workflows/vary.js';

export default class Vary extends LiveCommand {
  static override summary = 'Make a bundle for each row of values, by replaying a recording with them.';
  static override description = 'After an interruption, the same command goes on where it stopped.';
  static override examples = ['<%= config.bin %> vary bundle variants --values prices.csv --jobs 2'];
  static override args = {
    bundle: Args.string({ required: true, description: 'A bundle whose capture recorded the keys and clicks.' }),
    folder: Args.string({ required: true, description: 'The folder for the new bundles.' }),
  };
  static override flags = {
    values: Flags.string({
      required: true,
      helpValue: 'CSV',
      summary:
        'The values as the prompt gives them, then a row for each variant. A column "seed" names other seed homes.',
    }),
    jobs: Flags.integer({ min: 1, default: 1, helpValue: 'N', summary: 'How many variants are made at once.' }),
    'window-timeout': liveFlags['window-timeout'],
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Vary);
    const environment = await this.environment();
    const outcome = await this.live({ ...flags, 'virtual-display': true }, false, (live) =>
      varyBundle(environment, { ...live, ...args, values: flags.values, jobs: flags.jobs }),
    );
    this.report({
      ...outcome,
      operation: 'vary_desktop_application_task',
      predicateType: 'rea.desktop-application-task-variants',
      text: () => renderVary(outcome.result),
      failed: outcome.result.variants.some(({ status }) => status === 'refused'),
    });
  }
}
