import { Args, Flags } from '@oclif/core';
import { checkpointFlags, noProfilesFlag } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderExport } from '../cli/render-export.js';
import { GUARD_LEVELS } from '../kernel/index.js';
import { exportBundle } from '../workflows/export.js';

export default class Export extends ReaCommand {
  static override summary = 'Validate a task against its capture, then write a bundle.';
  static override description =
    'The task must fail on the seed and pass on the end. With no task, the bundle holds the application alone.';
  static override hiddenAliases = ['export-desktop-application'];
  static override examples = [
    '<%= config.bin %> export capture bundle --task task.json',
    '<%= config.bin %> export capture bundle --prompt "Add buy milk to my list." --task-name add-milk',
  ];
  static override args = {
    capture: Args.string({ required: true, description: 'The capture to export.' }),
    bundle: Args.string({ required: true, description: 'The new folder to write.' }),
  };
  static override flags = {
    task: Flags.string({ helpValue: 'FILE', summary: 'The task file.' }),
    prompt: Flags.string({
      helpValue: 'TEXT',
      summary: "Export this prompt with the draft's checks and guards, unedited.",
    }),
    'task-name': Flags.string({ helpValue: 'NAME', summary: 'The name of the task that --prompt makes.' }),
    guard: Flags.option({
      options: GUARD_LEVELS,
      summary:
        "With content, an attempt that loses only appearance passes. By default the task's guard, or everything.",
    })(),
    strict: Flags.boolean({ summary: 'Refuse a task in which the quick audit finds a fault.' }),
    ...checkpointFlags,
    ...noProfilesFlag,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Export);
    const outcome = await exportBundle(await this.environment(), {
      ...args,
      task: flags.task,
      guard: flags.guard,
      strict: flags.strict,
      prompt: flags.prompt,
      taskName: flags['task-name'],
      seedCheckpoint: flags['seed-checkpoint'],
      endCheckpoint: flags['end-checkpoint'],
      noProfiles: flags['no-profiles'],
    });
    this.report({
      ...outcome,
      operation: 'export_desktop_application',
      predicateType: 'rea.desktop-application-export',
      text: () => renderExport(outcome.result),
    });
  }
}
