import { Args, Flags } from '@oclif/core';
import { checkpointFlags, noProfilesFlag, draftViewFlag } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderDraft } from '../cli/render-draft.js';
import { describeCapture } from '../workflows/describe.js';

export default class Describe extends ReaCommand {
  static override summary = 'Say what a capture changed, and draft a task from it.';
  static override description =
    'The checks ask whether the edit was made, and the guards whether all else was left alone.';
  static override hiddenAliases = ['describe-desktop-application-task'];
  static override examples = [
    '<%= config.bin %> describe capture --prompt "Add buy milk to my list." --write-task task.json',
    '<%= config.bin %> describe capture --view raw --format json',
  ];
  static override args = { capture: Args.string({ required: true, description: 'The capture to describe.' }) };
  static override flags = {
    prompt: Flags.string({
      helpValue: 'TEXT',
      summary: 'What the user asks for. It tells the draft what is left free.',
    }),
    'write-task': Flags.string({ helpValue: 'FILE', summary: 'Write the task and its guards to a new file, to edit.' }),
    parts: Flags.boolean({ summary: 'Draft a composite task, with a part for each step between the checkpoints.' }),
    ...draftViewFlag,
    ...checkpointFlags,
    ...noProfilesFlag,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Describe);
    const environment = await this.environment();
    const options = {
      capture: args.capture,
      prompt: flags.prompt,
      view: flags.view,
      parts: flags.parts,
      writeTask: flags['write-task'],
      seedCheckpoint: flags['seed-checkpoint'],
      endCheckpoint: flags['end-checkpoint'],
      noProfiles: flags['no-profiles'],
    };
    const outcome = await describeCapture(environment, options);
    this.report({
      ...outcome,
      operation: 'describe_desktop_application_task',
      predicateType: 'rea.desktop-application-task-draft',
      text: () => renderDraft(environment.registry, outcome.result, options),
    });
  }
}
