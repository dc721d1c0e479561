import { Args, Flags } from '@oclif/core';
import { ReaCommand } from '../cli/rea-command.js';
import { renderRefine } from '../cli/render-refine.js';
import { refineBundle } from '../workflows/refine.js';

const homes = { multiple: true, multipleNonGreedy: true, helpValue: 'HOME' } as const;

export default class Refine extends ReaCommand {
  static override summary = 'Keep labelled attempts in a bundle, and mend its task to grade them so.';
  static override examples = ['<%= config.bin %> refine bundle --right runs/run-3 --wrong runs/run-7'];
  static override args = { bundle: Args.string({ required: true, description: 'The bundle to change in place.' }) };
  static override flags = {
    right: Flags.string({ ...homes, summary: 'An attempt that must pass.' }),
    wrong: Flags.string({ ...homes, summary: 'An attempt that must fail.' }),
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Refine);
    const outcome = await refineBundle(await this.environment(), { ...args, right: flags.right, wrong: flags.wrong });
    this.report({
      ...outcome,
      operation: 'refine_desktop_application_task',
      predicateType: 'rea.desktop-application-task-refinement',
      text: () => renderRefine(outcome.result),
    });
  }
}
