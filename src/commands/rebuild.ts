import { Args, Flags } from '@oclif/core';
import { positionals } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderRebuild } from '../cli/render-rebuild.js';
import { EXIT } from '../kernel/index.js';
import { rebuildBundles } from '../workflows/rebuild.js';

export default class Rebuild extends ReaCommand {
  static override summary = "Export bundles again in place, with today's profiles and verifier.";
  static override description =
    'Each keeps its own capture and task, edits to rea/task.json included. A bundle whose task is now refused is left as it was, the others go on, and the exit status is 2.';
  static override examples = ['<%= config.bin %> rebuild bundles/* --check'];
  static override strict = false;
  static override args = { bundle: Args.string({ required: true, description: 'One or more bundles.' }) };
  static override flags = { check: Flags.boolean({ summary: 'Only report which bundles would change.' }) };

  async run(): Promise<void> {
    const { raw, flags } = await this.parse(Rebuild);
    const outcome = await rebuildBundles(await this.environment(), { bundles: positionals(raw), check: flags.check });
    this.report({
      ...outcome,
      operation: 'rebuild_bundles',
      predicateType: 'rea.bundle-rebuild',
      text: () => renderRebuild(outcome.result),
    });
    if (outcome.result.bundles.some(({ status }) => status === 'refused')) process.exitCode = EXIT.refused;
  }
}
