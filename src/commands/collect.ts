import { Args, Flags } from '@oclif/core';
import { positionals } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderCollect } from '../cli/render-collect.js';
import { collectBundles } from '../workflows/collect.js';

export default class Collect extends ReaCommand {
  static override summary = 'Join bundles into a task set for a runner.';
  static override examples = [
    '<%= config.bin %> collect office-tasks bundles/*',
    '<%= config.bin %> collect office-tasks bundles/* --target cua-bench --registry "$(git remote get-url origin)"',
  ];
  static override usage =
    'collect DATASET BUNDLE... [--target NAME] [--image REFERENCE] [--press-save] [--registry GIT_URL [--dataset-version VERSION]]';
  static override strict = false;
  static override args = {
    dataset: Args.string({ required: true, description: 'The new folder to write.' }),
    bundle: Args.string({ required: true, description: 'One or more bundles, each with a task.' }),
  };
  static override flags = {
    target: Flags.string({
      helpValue: 'NAME',
      summary: "agent-env (the default), cua-bench, harbor, osworld, or a plugin's exporter.",
    }),
    image: Flags.string({
      helpValue: 'REFERENCE',
      summary:
        "For cua-bench: the name that you give the image built from the set's Dockerfile. Every task then runs in it.",
    }),
    'press-save': Flags.boolean({
      summary: 'For osworld: press Ctrl+S for the agent before grading, as its own tasks do. That raises solve rates.',
    }),
    registry: Flags.string({
      helpValue: 'GIT_URL',
      summary:
        "Also write cua-bench's or Harbor's index, pinned to the set's commit. A new set is committed in a repository of its own.",
    }),
    'dataset-version': Flags.string({
      helpValue: 'VERSION',
      dependsOn: ['registry'],
      summary: "The set's version in that index. By default 1.0.",
    }),
  };

  async run(): Promise<void> {
    const { args, flags, raw } = await this.parse(Collect);
    const outcome = await collectBundles(await this.environment(), {
      dataset: args.dataset,
      bundles: positionals(raw).slice(1),
      target: flags.target,
      image: flags.image,
      pressSave: flags['press-save'],
      registry: flags.registry,
      datasetVersion: flags['dataset-version'],
    });
    this.report({
      ...outcome,
      operation: 'collect_task_set',
      predicateType: 'rea.task-set',
      text: () => renderCollect(outcome.result),
    });
  }
}
