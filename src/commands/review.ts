import { Args, Flags } from '@oclif/core';
import { positionals } from '../cli/flags.js';
import { ReaCommand } from '../cli/rea-command.js';
import { renderReview } from '../cli/render-review.js';
import { reviewAttempts } from '../workflows/review.js';

export default class Review extends ReaCommand {
  static override summary = 'Group attempts by what they did, with those most worth a look first.';
  static override examples = ['<%= config.bin %> review bundle runs --html review.html'];
  static override strict = false;
  static override args = {
    bundle: Args.string({ required: true, description: 'A bundle with a task.' }),
    home: Args.string({ required: true, description: 'One or more homes, kept runs, or folders of kept runs.' }),
  };
  static override flags = {
    html: Flags.string({ helpValue: 'FILE', summary: 'Also write a page with pictures, on which to mark the groups.' }),
  };

  async run(): Promise<void> {
    const { args, flags, raw } = await this.parse(Review);
    const options = { bundle: args.bundle, homes: positionals(raw).slice(1), html: flags.html };
    const outcome = await reviewAttempts(await this.environment(), options);
    this.report({
      ...outcome,
      operation: 'review_desktop_application_task',
      predicateType: 'rea.desktop-application-task-review',
      text: () => renderReview(outcome.result),
    });
  }
}
