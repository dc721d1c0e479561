import { Args, Flags } from '@oclif/core';
import { checkpointFlags, noProfilesFlag } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderAudit } from '../cli/render-audit.js';
import { auditTask } from '../workflows/audit.js';

const homes = { helpValue: 'HOME', multiple: true, multipleNonGreedy: true } as const;

export default class Audit extends ReaCommand {
  static override summary = 'Try a task on generated wrong and equivalent states.';
  static override description =
    'It runs no model, and an application only with --render. Each finding says what was changed and how to mend the task. Exits 1 if there is one.';
  static override examples = [
    '<%= config.bin %> audit bundle',
    '<%= config.bin %> audit capture --task task.json',
    '<%= config.bin %> audit capture --task task.json --wrong runs/3/home --html review.html',
  ];
  static override args = {
    capture: Args.string({ required: true, description: 'The capture that the task was written for, or a bundle.' }),
  };
  static override flags = {
    task: Flags.string({ helpValue: 'FILE', summary: 'The task file.' }),
    prompt: Flags.string({ helpValue: 'TEXT', summary: "Audit this prompt's draft, unedited." }),
    right: Flags.string({ ...homes, summary: 'A real attempt that must be accepted.' }),
    wrong: Flags.string({ ...homes, summary: 'A real attempt that must be rejected.' }),
    html: Flags.string({ helpValue: 'FILE', summary: 'Write a self-contained page for review.' }),
    render: Flags.boolean({ summary: 'Have the application draw the states, as a second opinion.' }),
    ...checkpointFlags,
    ...noProfilesFlag,
  };

  async run(): Promise<void> {
    const { args, flags } = await this.parse(Audit);
    const outcome = await auditTask(await this.environment(), {
      ...args,
      task: flags.task,
      prompt: flags.prompt,
      right: flags.right,
      wrong: flags.wrong,
      html: flags.html,
      render: flags.render,
      seedCheckpoint: flags['seed-checkpoint'],
      endCheckpoint: flags['end-checkpoint'],
      noProfiles: flags['no-profiles'],
    });
    this.report({
      ...outcome,
      operation: 'audit_desktop_application_task',
      predicateType: 'rea.desktop-application-task-audit',
      text: () => renderAudit(outcome.result),
      failed: outcome.result.findings.length > 0,
    });
  }
}
